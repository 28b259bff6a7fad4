package org.dataless.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dataless.classifier.Label;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.labels.LabelSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs docs/corpus.md on a made-up corpus whose shares are known, with its answers filled in. */
class CorpusWalkTest {
  private static final List<String> WORDS =
      List.of(
          "rocket orbit planet astronaut telescope comet galaxy moon satellite launch",
          "oven recipe butter onion simmer sauce bake garlic soup flour",
          "striker goal referee league football penalty coach stadium match team");

  @TempDir Path folder;
  private final Map<String, Integer> topics = new LinkedHashMap<>();
  private List<String> names = List.of("space", "cooking", "none");

  @BeforeEach
  void writeCorpus() throws IOException {
    Random random = new Random(1);
    while (topics.size() < 600) {
      int topic = topics.size() < 300 ? 0 : topics.size() < 420 ? 1 : 2;
      String[] words = WORDS.get(topic).split(" ", -1);
      topics.putIfAbsent(
          random.ints(6, 0, words.length).mapToObj(i -> words[i]).collect(Collectors.joining(" ")),
          topic);
    }
    Files.writeString(folder.resolve("corpus.csv"), "text\n" + String.join("\n", topics.keySet()));
    Files.writeString(folder.resolve("labels.tsv"), "space\trockets\ncooking\tfood\n");
  }

  private Run run(String command) {
    return Run.of(
        Stream.of(command.split(" ", -1))
            .map(word -> word.contains(".") ? folder.resolve(word) : word)
            .toArray());
  }

  private List<Document> read(String file) {
    return Corpus.readAll(
        folder.resolve(file), new FieldChoice(List.of("text"), null, null, false));
  }

  /** Fills in one row of every {@code step}. */
  private void fillIn(String sheet, int step) throws IOException {
    List<Document> rows = read(sheet);
    List<String> lines = new ArrayList<>(Files.readAllLines(folder.resolve(sheet)));
    for (int i = 0; i < rows.size(); i += step) {
      lines.set(i + 1, lines.get(i + 1) + names.get(topics.get(rows.get(i).text())));
    }
    Files.write(folder.resolve(sheet), lines);
  }

  @Test
  void thePagesCommandsLeadFromAnIncompleteCodebookToTheTrueShares() throws IOException {
    for (var command :
        Pattern.compile("(?m)^\\./dataless (.*)")
            .matcher(Files.readString(Path.of("../docs/corpus.md")))
            .results()
            .toList()) {
      Run run = run(command.group(1));
      assertThat(run.exit()).as(run.err()).isZero();
      String output = command.group(1).replaceAll(".*--output (\\S+).*", "$1");
      if (output.equals("labels.yaml")) {
        names = LabelSet.read(folder.resolve(output)).stream().map(Label::name).toList();
        assertThat(names)
            .hasSize(3)
            .startsWith("space", "cooking")
            .last()
            .asString()
            .containsIgnoringCase("football");
      } else if (!output.equals("shares.csv")) {
        fillIn(output, output.equals("round1.csv") ? 2 : 1);
      }
    }
    assertThat(read("round2.csv"))
        .extracting(Document::text)
        .hasSize(50)
        .doesNotContainAnyElementsOf(read("round1.csv").stream().map(Document::text).toList());
    assertThat(Files.readAllLines(folder.resolve("shares.csv")).subList(1, 4))
        .zipSatisfy(
            List.of(0.5, 0.3, 0.2),
            (line, truth) ->
                assertThat(truth)
                    .isBetween(
                        Double.valueOf(line.split(",", -1)[2]),
                        Double.valueOf(line.split(",", -1)[3])));
    assertThat(run("discover --labels labels.yaml corpus.csv").err()).contains("cover the corpus");
    assertThat(run("classify --labels labels.yaml corpus.csv").err()).doesNotContain("discover");
  }

  @Test
  void classifySaysThatALargePartFitsNoLabel() {
    assertThat(run("classify --labels labels.tsv corpus.csv").err())
        .contains("About 30% of the texts", "dataless discover");
  }

  @ParameterizedTest
  @ValueSource(strings = {"found.yaml", "found.json", "found.tsv", "found.csv", "found.xlsx"})
  void aDiscoveredLabelFileKeepsWhatWasGiven(String file) throws IOException {
    Path given =
        Files.writeString(
            folder.resolve("given.yaml"),
            "science:\n'no: space':\n  description: [rockets, the moon]\n  example: a comet\n  exclude: food\n  threshold: 0.1\n  parent: science\n");
    assertThat(
            run("discover --labels given.yaml --topics 2 --output " + file + " corpus.csv").exit())
        .isZero();
    assertThat(LabelSet.read(folder.resolve(file)))
        .hasSize(4)
        .startsWith(LabelSet.read(given).toArray(Label[]::new));
  }

  @Test
  void withoutLabelsItFindsTheTopicsOnAnyNumberOfThreads() {
    String found = run("discover corpus.csv").out();
    assertThat(
            found
                .lines()
                .filter(line -> line.contains("% of the texts"))
                .map(line -> line.substring(2, 4)))
        .containsExactly("50", "30", "20");
    assertThat(run("discover --threads 1 corpus.csv").out()).isEqualTo(found);
  }

  @Test
  void onlyARandomSampleCorrectsTheShares() throws IOException {
    String shares = "shares --labels labels.tsv corpus.csv";
    assertThat(run(shares).err()).contains("raw counts");
    run("review --labels labels.tsv --output hard.csv corpus.csv");
    fillIn("hard.csv", 1);
    assertThat(run(shares + " --answers hard.csv").err()).contains("no random sample");
    assertThat(run("review --labels labels.tsv --output hard.csv corpus.csv").err())
        .contains("holds answers");
    run("review --labels labels.tsv --random --output gaps.csv corpus.csv");
    fillIn("gaps.csv", 3);
    assertThat(run(shares + " --answers gaps.csv").err()).contains("have no answer");
    Files.write(
        folder.resolve("picked.tsv"),
        Stream.concat(
                Stream.of("text\tlabel"),
                topics.keySet().stream().skip(500).map(text -> text + "\tnone"))
            .toList());
    assertThat(run(shares + " --answers picked.tsv").err()).contains("mean confidence");
    run("review --labels labels.tsv --random --seed 2 --output sample.csv corpus.csv");
    fillIn("sample.csv", 1);
    assertThat(run(shares + " --answers sample.csv --examples sample.csv").err())
        .contains("also the examples");
    Run corrected = run(shares + " --answers sample.csv");
    assertThat(corrected.json())
        .filteredOn(share -> share.path("label").isNull())
        .singleElement()
        .satisfies(
            none ->
                assertThat(0.3)
                    .isBetween(none.path("low").asDouble(), none.path("high").asDouble()));
  }
}

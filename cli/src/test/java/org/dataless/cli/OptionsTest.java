package org.dataless.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dataless.cli.Run.TOPICS;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dataless.pipeline.options.ClassifierOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The options of a classifier, as the commands offer them. */
class OptionsTest {
  private static final String ROCKET = "--text=The rocket carried astronauts to the moon.";

  @TempDir Path folder;

  @Test
  void everyOptionIsInTheHelpAndTheManual() throws IOException {
    List<String> flags = ClassifierOption.all().stream().map(ClassifierOption::flag).toList();
    assertThat(Run.of("classify", "--help").out()).contains(flags);
    assertThat(Files.readString(Path.of("../docs/cli.md"))).contains(flags);
  }

  @Test
  void rawLetsALinkCount() throws IOException {
    String text = "--text=Bread https://rocket.example/moon/orbit/astronauts";
    assertThat(Run.of("classify", TOPICS, text).field("label")).containsExactly("food");
    assertThat(Run.of("classify", TOPICS, text, "--raw").field("label")).containsExactly("space");
  }

  @Test
  void aGlossaryGivesATermItsMeaningAndIsNeverReplaced() throws IOException {
    Path terms =
        Files.writeString(folder.resolve("terms.csv"), "term,definition\nZorbix,our moon rocket\n");
    Run run = Run.of("classify", TOPICS, "--glossary", terms, "--text=Zorbix");
    assertThat(run.field("label")).containsExactly("space");
    assertThat(run.err()).contains("terms.csv");
    assertThat(Run.of("classify", TOPICS, "--glossary", terms, ROCKET, "-o", terms).err())
        .contains("is an input");
  }

  @Test
  void aLabelsUnknownWordMatchesItselfAndIsNamedOnce() throws IOException {
    Run run = Run.of("classify", "--label=qzxvk", "--label=cars", "--text=My qzxvk broke");
    assertThat(run.field("label")).containsExactly("qzxvk");
    assertThat(run.err()).containsOnlyOnce("qzxvk");
  }

  @Test
  void anEncoderWithoutItsModuleIsRefusedWithTheRemedy() {
    Run run = Run.of("classify", TOPICS, ROCKET, "--encoder", folder);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("dataless-encoder.jar");
  }

  @Test
  void minConfidenceRejectsJustAboveTheConfidence() throws IOException {
    double sure =
        Run.of("classify", TOPICS, "--text=orbit of the ball")
            .json()
            .get(0)
            .get("confidence")
            .asDouble();
    for (double least : new double[] {sure * 0.999, (1 + sure) / 2}) {
      JsonNode line =
          Run.of("classify", TOPICS, "--text=orbit of the ball", "--min-confidence=" + least)
              .json()
              .get(0);
      assertThat(line.get("label").isNull()).isEqualTo(least > sure);
    }
  }

  @Test
  void otherTakesWhatFitsNoLabelAndIsARightAnswer() throws IOException {
    String table = "text,label\nA rocket in orbit,space\nPlease sign the divorce papers,Rest\n";
    assertThat(Run.piping(table, "classify", TOPICS, "--other=rest").field("label"))
        .containsExactly("space", "rest");
    assertThat(
            Run.piping(table, "evaluate", TOPICS, "--other=rest", "--format=jsonl")
                .field("accuracy"))
        .containsExactly("1.0");
  }

  @Test
  void answersSharpenTheConfidenceThatIsSaved() throws IOException {
    Path saved = folder.resolve("saved");
    String wrong = "text,label\n" + "A rocket in orbit,food\nBread and soup,space\n".repeat(50);
    Run.piping(wrong, "evaluate", TOPICS, "--save", saved);
    double before = Run.of("classify", TOPICS, ROCKET).json().get(0).get("confidence").asDouble();
    assertThat(
            Run.of("classify", "--classifier", saved, ROCKET)
                .json()
                .get(0)
                .get("confidence")
                .asDouble())
        .isLessThan(before - 0.2);
  }

  @Test
  void eventsPointAtTheirWordsInTheDocument() throws IOException {
    String text = "The weather is fine. Rebels attacked the town.";
    List<JsonNode> lines =
        Run.piping(text, "classify", "--label=attack", "--events", "--sentences").json();
    assertThat(lines.get(0).get("events").toString()).isEqualTo("[]");
    assertThat(lines.get(1).at("/events/0").toString())
        .startsWith(
            "{\"label\":\"attack\",\"start\":28,\"end\":36,\"text\":\"attacked\",\"score\":");
    assertThat(
            Run.piping(
                    text, "classify", "--label=attack", "--events", "--sentences", "--format=csv")
                .out())
        .contains("attack: attacked [28-36]");
    assertThat(Run.of("labels", "--label=attack", "--events").out())
        .containsPattern("triggers: .*assault");
  }

  @Test
  void evaluateScoresTheTriggersThatTheAnswersMark() throws IOException {
    String line =
        "{'text': 'It was late. Rebels attacked the town.', 'labels': ['attack'], 'triggers': [{'label': 'attack', 'start': %s, 'end': %s}]}\n"
            .replace('\'', '"');
    Run run =
        Run.piping(
            line.formatted(20, 28) + line.formatted(0, 2),
            "evaluate",
            "--label=attack",
            "--events",
            "--sentences",
            "--format=jsonl");
    assertThat(run.field("micro_f1")).containsExactly("1.0");
    assertThat(run.field("trigger_f1")).containsExactly("0.5");
  }

  @Test
  void aTextsLanguageIsFoundOrGiven() throws IOException {
    String german = "--text=Die Rakete hat die Umlaufbahn um den Mond erreicht.";
    Run found = Run.of("classify", TOPICS, german, ROCKET);
    assertThat(found.field("label")).containsExactly("space", "space");
    assertThat(found.field("language")).containsExactly("de", "");
    assertThat(Run.of("classify", TOPICS, "--text=pain", "--language=fr").field("label"))
        .containsExactly("food");
  }

  @Test
  void packWritesAPackForAWordList() throws IOException {
    Path words =
        Files.writeString(folder.resolve("sv.tsv"), "raket\trocket\nbröd\tbread\nmåne\tmoon\n");
    Run run = Run.of("pack", "--language=sv", "--output", folder.resolve("packs"), words);
    assertThat(run.err()).contains("3 of 3 rows");
    assertThat(folder.resolve("packs/sv.bin")).isNotEmptyFile();
  }

  @Test
  void everyAssignedLabelIsExplained() throws IOException {
    JsonNode line =
        Run.of(
                "classify",
                "--label=space",
                "--label=cooking",
                "--multi-label",
                "--min-score=-1",
                "--explain",
                ROCKET)
            .json()
            .get(0);
    assertThat(line.get("explanations"))
        .map(one -> one.get("label").asText())
        .containsExactly("space", "cooking");
  }

  @Test
  void aTableListsTheWordsAgainstALabel() {
    String text = "--text=rocket orbit moon planet astronaut satellite comet, and garlic bread";
    assertThat(Run.of("classify", TOPICS, "--explain", "--format=table", text).out())
        .containsPattern("words: .*(garlic|bread) -0\\.");
  }
}

package org.dataless.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dataless.cli.Run.EXAMPLES;
import static org.dataless.cli.Run.NEWS;
import static org.dataless.cli.Run.TOPICS;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.index.EsaModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassifyCommandTest {
  private static final String ROCKET = "The rocket carried astronauts to the moon.";

  @TempDir Path folder;

  @Test
  void givesTheLibrarysAnswer() throws IOException {
    JsonNode line =
        Run.of("classify", "--label", "space", "--label", "autos=cars", "--text", ROCKET)
            .json()
            .get(0);
    try (EsaModel model = EsaModel.starter()) {
      Prediction expected =
          Classifier.builder(model).label("space").label("autos", "cars").build().classify(ROCKET);
      assertThat(line.get("label").asText()).isEqualTo(expected.label()).isEqualTo("space");
      assertThat(line.at("/scores/space").floatValue()).isEqualTo(expected.score().floatValue());
      assertThat(line.fieldNames())
          .toIterable()
          .containsExactly("id", "label", "confidence", "labels", "scores");
      assertThat(line.get("confidence").floatValue()).isEqualTo(expected.confidence().floatValue());
    }
  }

  @Test
  void saysThatItIsPreparingOnlyWhenTheLabelsAreMany() throws IOException {
    Path labels =
        Files.write(
            folder.resolve("labels.tsv"),
            IntStream.range(0, 5000).mapToObj(i -> "L" + i + "\tspace travel").toList());
    assertThat(Run.of("classify", "--labels", labels, "--text", ROCKET).err())
        .contains("Preparing 5,000 labels");
    assertThat(Run.of("classify", TOPICS, "--text", ROCKET).err()).doesNotContain("Preparing");
  }

  @Test
  void noEvidenceHasAReasonButIsNoFailure() throws IOException {
    Run run = Run.piping("qzxv wkjq\n\n" + ROCKET, "classify", TOPICS);
    assertThat(run.field("label")).containsExactly("null", "null", "space");
    assertThat(run.field("reason").get(0)).startsWith("no evidence");
    assertThat(run.exit()).isZero();
  }

  @Test
  void aBadRecordIsReportedAndTheOutputIsStillPublished() throws IOException {
    Path in = Files.writeString(folder.resolve("a.jsonl"), "{\"text\": \"moon\"}\n{oops\n");
    Run run = Run.of("classify", TOPICS, in, "--output", folder.resolve("out.jsonl"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("a.jsonl line 2: bad JSON", "1 of 2 records");
    List<String> lines = Files.readAllLines(folder.resolve("out.jsonl"));
    assertThat(lines).hasSize(2).last().asString().contains("\"label\":null", "a.jsonl line 2");
  }

  @Test
  void outputIsTheSameForAnyThreadCount() throws IOException {
    String many = Files.readString(Path.of(NEWS)).replace("id,text,label\n", "").repeat(100);
    Run one = Run.piping(many, "classify", TOPICS, "--threads=1");
    assertThat(one.json()).hasSize(1600);
    assertThat(Run.piping(many, "classify", TOPICS, "--threads=5")).isEqualTo(one);
  }

  @Test
  void sentencesAndTheirWordsHaveOffsetsInTheDocument() throws IOException {
    String text = "The team won the match. " + ROCKET;
    JsonNode second =
        Run.of("classify", TOPICS, "--sentences", "--explain", "--text", text).json().get(1);
    assertThat(text.substring(second.get("start").asInt(), second.get("end").asInt()))
        .isEqualTo(ROCKET);
    JsonNode word = second.at("/explanation/words/0");
    assertThat(text.substring(word.at("/spans/0/0").asInt(), word.at("/spans/0/1").asInt()))
        .isEqualTo(word.get("word").asText());
    double sum = second.at("/explanation/other_words").asDouble();
    for (JsonNode share : second.at("/explanation/words")) {
      sum += share.get("share").asDouble();
    }
    assertThat(sum).isCloseTo(second.at("/scores/space").asDouble(), within(1e-4));
  }

  @Test
  void aHierarchyGivesTheWholePath() throws IOException {
    Run run = Run.piping(ROCKET, "classify", TOPICS, "--hierarchy", EXAMPLES + "hierarchy.tsv");
    assertThat(run.json().get(0).get("path"))
        .map(JsonNode::asText)
        .containsExactly("science", "space");
  }

  @Test
  void whatIsLearntFromAPipeCanBeSavedAndAppliedAgain() throws IOException {
    Path saved = folder.resolve("news.classifier");
    String news = Files.readString(Path.of(NEWS));
    Run taught = Run.piping(news, "classify", TOPICS, "--self-train", "--save", saved);
    assertThat(taught.err()).contains("Self-training on 16 of 16 texts", "Nothing was learnt");
    assertThat(taught.json()).hasSize(16);
    assertThat(Run.of("classify", "--classifier", saved, NEWS).out()).isEqualTo(taught.out());
  }

  @Test
  void aRunSaysOnceWhatItReadAndWhatItIgnored() {
    assertThat(Run.of("classify", "--label=space", "--label=food", "--self-train", NEWS).err())
        .containsOnlyOnce("news.csv")
        .contains("16", "label");
  }

  @Test
  void headerAndNoHeaderSettleADoubtfulFirstRow() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "Great pizza\n" + ROCKET + "\n");
    assertThat(Run.of("classify", TOPICS, file, "--header").field("label"))
        .containsExactly("space");
    assertThat(Run.of("classify", TOPICS, file, "--no-header").field("label"))
        .containsExactly("food", "space");
  }

  @Test
  void labelFieldNamesTheAnswersOfTheExamples() throws IOException {
    Path examples =
        Files.writeString(
            folder.resolve("a.csv"),
            "text,label,team\nrockets in orbit,x,blue\nbread and soup,y,red\n");
    assertThat(
            Run.piping(ROCKET, "classify", "--examples", examples, "--label-field=team")
                .field("label"))
        .containsExactly("blue");
  }

  @Test
  void aDamagedClassifierIsRefused() throws IOException {
    Path saved = folder.resolve("topics.classifier");
    assertThat(Run.of("classify", TOPICS, "--save", saved).exit()).isZero();
    byte[] whole = Files.readAllBytes(saved);
    byte[] flipped = whole.clone();
    flipped[whole.length / 2] ^= 1;
    for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, whole.length / 2), new byte[0])) {
      Run run = Run.piping(ROCKET, "classify", "--classifier", Files.write(saved, damaged));
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.out()).isEmpty();
      assertThat(run.err()).contains("topics.classifier").hasLineCount(1);
    }
  }

  @Test
  void aBadLabelIsNamedWithItsFileAndLine() throws IOException {
    Path labels = folder.resolve("labels.tsv");
    assertThat(Run.of("classify", "--labels", Files.writeString(labels, "cars\n???\n")).err())
        .contains("labels.tsv line 2: ", "???");
    assertThat(Run.of("classify", "--labels", Files.writeString(labels, "cars\nmoon\ncars")).err())
        .contains("labels.tsv line 1 and ", "labels.tsv line 3: ");
    Files.writeString(labels, "cars\nkids' toys\t???\n");
    assertThat(Run.of("classify", "--labels", labels).err()).contains("labels.tsv line 2: ");
    Files.writeString(labels, "cars\tmoon\nmoon\tcars\n");
    assertThat(Run.of("classify", "--hierarchy", labels).err()).contains("labels.tsv: ", "cycle");
    assertThat(
            Run.of("classify", TOPICS, "--hierarchy", Files.writeString(labels, "a\tsprot")).err())
        .contains("labels.tsv line 1: there is no label 'sprot'");
  }
}

package org.dataless.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.Prediction;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecondOpinionTest {
  private static final EsaModel MODEL = EsaModel.starter();
  private static final String SURE = "Football is the best of all sports.";
  private static final String UNSURE = "It went on for longer than we had hoped.";

  @TempDir Path folder;

  private final List<String> asked = new ArrayList<>();

  /** An encoder that is a function of the test's. */
  private record Stub(Function<String, float[]> vector) implements TextEncoder {
    @Override
    public String name() {
      return "stub";
    }

    @Override
    public String id() {
      return "stub";
    }

    @Override
    public boolean isMultilingual() {
      return false;
    }

    @Override
    public List<float[]> encode(List<String> texts, int threads) {
      return texts.stream().map(vector).toList();
    }
  }

  private static Classifier.Builder topics() {
    return Classifier.builder(MODEL).label("sports").label("finance").label("food").threads(1);
  }

  private List<String> askedAt(double effort, String... texts) {
    Stub watched = new Stub(text -> new float[] {asked.add(text) ? 1 : 0});
    Classifier classifier = topics().stage(SecondOpinion.stage(watched, effort)).build();
    asked.clear();
    classifier.classify(List.of(texts));
    return asked;
  }

  private static byte[] save(Classifier classifier) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    classifier.save(bytes);
    return bytes.toByteArray();
  }

  @Test
  void theEffortDecidesWhichTextsTheEncoderReads() {
    assertThat(askedAt(0, SURE, UNSURE)).isEmpty();
    assertThat(askedAt(0.5, SURE, UNSURE)).containsExactly(UNSURE);
    assertThat(askedAt(1, SURE, UNSURE)).containsExactly(SURE, UNSURE);
  }

  @Test
  void anEnglishEncoderIsNotAskedAboutAnotherLanguage() {
    assertThat(askedAt(1, "Die Mannschaft hat das Spiel in der letzten Minute gewonnen", UNSURE))
        .containsExactly(UNSURE);
  }

  @Test
  void theEncoderReadsOnlyTheWritersOwnWords() {
    assertThat(
            askedAt(
                1,
                "<div class=\"post\"><p>What a goal!</p></div>",
                "What a goal! https://example.com/index.php?source=feed",
                "What a goal!\n\n> The invoice is overdue.\n-- \nAnn Smith, Accounts"))
        .containsExactly("What a goal!", "What a goal!", "What a goal!");
  }

  @Test
  void theEncoderDecidesWhereTheMethodIsUnsureAndItsShareIsExplained() {
    for (String label : List.of("sports", "finance", "food")) {
      Stub biased =
          new Stub(
              text ->
                  text.equals(UNSURE) || text.contains(label)
                      ? new float[] {1, 0}
                      : new float[] {0, 1});
      Classifier classifier =
          topics().stage(SecondOpinion.stage(biased, 0.5)).explain(true).build();
      Prediction prediction = classifier.classify(UNSURE);
      double score = prediction.scores().get(label);
      assertThat(prediction.label()).isEqualTo(label);
      assertThat(prediction.explanation().parts().get("encoder"))
          .isCloseTo(score - topics().build().classify(UNSURE).scores().get(label), within(1e-4));
      assertThat(classifier.classify(SURE).scores())
          .isEqualTo(topics().build().classify(SURE).scores());
    }
  }

  @Test
  void anExampleGetsItsOwnLabelEvenWhereAnotherLabelsMeanIsCloser() {
    Map<String, Double> angles = Map.of("wide", 0.0, "left", -0.5, "right", 0.5, "narrow", 0.9);
    Stub circle =
        new Stub(
            text -> {
              Double angle = angles.get(text.replaceAll("This is about |\\.", ""));
              return angle == null
                  ? new float[2]
                  : new float[] {(float) Math.cos(angle), (float) Math.sin(angle)};
            });
    CentredEncoder encoder = new CentredEncoder(circle);
    List<Label> labels =
        List.of(Label.of("wide").withExamples(List.of("left", "right")), Label.of("narrow"));
    float[] similarities =
        new LabelVectors(encoder, labels, 1)
            .similarities(encoder.encode(List.of("right"), 1).get(0));
    assertThat(similarities[0]).isGreaterThan(similarities[1]);
  }

  @Test
  void aResultDependsNeitherOnTheOtherTextsNorOnTheThreads() {
    Classifier classifier =
        topics()
            .label(Label.of("weather").withExamples(List.of("Will it rain?", "It is cold")))
            .stage(SecondOpinion.stage(MiniLm.ENCODER, 1))
            .threads(2)
            .build();
    List<String> texts = IntStream.range(0, 70).mapToObj(i -> "It took " + i + " days").toList();
    List<Prediction> together = classifier.classify(texts);
    for (int i : new int[] {0, 33, 69}) {
      assertThat(classifier.classify(texts.get(i))).isEqualTo(together.get(i));
    }
  }

  @Test
  void aSelfTrainedClassifierIsSavedWithItsEncoderAndOpensItAgain() throws IOException {
    String export = TinyExport.write(folder.resolve("here")).toString();
    List<String> words = List.of("goal", "loan", "soup", "match", "shares", "bread");
    List<String> corpus =
        IntStream.range(0, 240).mapToObj(i -> "a " + words.get(i % 6) + " on day " + i).toList();
    Classifier classifier = topics().encoder(export).encoderEffort(1).build().selfTrain(corpus);
    assertThat(classifier.isSelfTrained()).isTrue();
    Prediction expected = classifier.classify(UNSURE);
    assertThat(expected).isNotEqualTo(topics().build().selfTrain(corpus).classify(UNSURE));

    byte[] saved = save(classifier);
    assertThat(Classifier.load(MODEL, saved, "saved").build().classify(UNSURE)).isEqualTo(expected);
    String copy = TinyExport.write(folder.resolve("there")).toString();
    assertThat(Classifier.load(MODEL, saved, "saved").encoder(copy).build().classify(UNSURE))
        .isEqualTo(expected);
  }

  @Test
  void aSavedClassifierRefusesAnotherEncoder() throws IOException {
    Path export = TinyExport.write(folder.resolve("saved"));
    byte[] saved = save(topics().encoder(export.toString()).build());
    Files.writeString(
        TinyExport.write(folder.resolve("other")).resolve("sentence_bert_config.json"),
        "{\"max_seq_length\": 9}");
    assertThatThrownBy(
            Classifier.load(MODEL, saved, "saved").encoder(folder.resolve("other").toString())
                ::build)
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(export.toString(), "other weights or settings");
  }

  @Test
  void anEffortNeedsAnEncoderAndARange() {
    assertThatThrownBy(topics().encoderEffort(1)::build).hasMessageContaining("no encoder");
    assertThatThrownBy(topics().encoder("x").encoderEffort(Double.NaN)::build)
        .hasMessageContaining("from 0 to 1");
  }
}

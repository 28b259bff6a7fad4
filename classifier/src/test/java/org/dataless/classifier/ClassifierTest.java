package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassifierTest {
  @ParameterizedTest
  @EnumSource
  void everyMethodLabelsAndAccountsForItsScore(Method method) {
    Classifier classifier = Topics.builder().method(method).explain(true).build();
    assertThat(classifier.classify(Topics.CARS).label()).isEqualTo("autos");
    Prediction prediction = classifier.classify(Topics.SPACE);
    assertThat(prediction.labels()).containsExactly("space");
    Explanation.WordShare first = prediction.explanation().words().get(0);
    assertThat(first.word()).isIn("orbit", "moon");
    Explanation.Span span = first.spans().get(0);
    assertThat(Topics.SPACE.substring(span.start(), span.end()))
        .isEqualToIgnoringCase(first.word());
    for (String text :
        List.of(Topics.SPACE, "orbit", Topics.CARS + String.join(" ", Topics.corpus(0, 9, 2)))) {
      Topics.assertAddsUp(classifier.classify(text));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aTextWithoutEvidenceGetsNoLabel(Method method) {
    Classifier classifier = Topics.builder().method(method).explain(true).build();
    for (String text :
        List.of(
            "",
            " \n",
            "?!…",
            "xqzvkjw pfffgrt zzkqx",
            "Minä en aja tänään autolla, koska se on rikki ja hän on kotona")) {
      Prediction prediction = classifier.classify(text);
      assertThat(prediction.label()).isNull();
      assertThat(prediction.scores()).isEmpty();
      assertThat(prediction.reason()).startsWith("no evidence");
    }
  }

  @ParameterizedTest
  @EnumSource
  void theOnlyEvidenceCountsAfterFiveThousandDistinctWords(Method method) {
    String noise =
        IntStream.range(0, 5000).mapToObj(i -> "zq" + i + "xk").collect(Collectors.joining(" "));
    assertThat(Topics.builder().method(method).build().classify(noise + " \"cars\":(*)").label())
        .isEqualTo("autos");
  }

  @ParameterizedTest
  @EnumSource(names = {"BLEND", "COSINE", "HUNGARIAN", "MAX", "WINDOW", "NGRAM"})
  void aTextAgainstItselfScoresOne(Method method) {
    Similarity similarity = Similarity.builder(Topics.MODEL).method(method).build();
    assertThat(similarity.between(Topics.SPACE, Topics.SPACE)).isCloseTo(1, within(1e-4));
    assertThat(similarity.between(Topics.SPACE, Topics.CARS)).isLessThan(0.5);
    assertThat(similarity.between(Topics.SPACE, "xqzvkjw")).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "comp.sys.mac.hardware, My Macintosh will not read the new hard disk",
    "Sci/Tech, Researchers unveil a faster microchip",
    "AddToPlaylist, put this song on my jazz list",
    "cancel_order, I no longer want the purchase so call it off",
    "motorcycles, my motorcycel is brokn",
    "Questions about illness. Symptoms and treatment belong here too., which antibiotic helps a sore throat"
  })
  void labelsWorkAsPeopleWriteThem(String label, String text) {
    assertThat(Topics.builder().label(label).build().classify(text).label()).isEqualTo(label);
  }

  @Test
  void aParallelStreamKeepsItsOrder() {
    Classifier classifier = Topics.builder().build();
    List<String> texts = Topics.corpus(5000, 5000, 3000);
    assertThat(classifier.classify(texts.stream()).parallel().toList())
        .isEqualTo(classifier.classify(texts));
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NEGATIVE_INFINITY, -1e300, Double.NaN})
  void aMeasureThatRejectsEveryLabelGivesNone(double score) {
    assertThat(
            Topics.builder().measure((text, label) -> score).build().classify(Topics.SPACE).label())
        .isNull();
  }

  @Test
  void aResultDependsNeitherOnTheBatchNorOnTheThreads() {
    List<String> texts = Topics.corpus(100, 100, 100);
    List<Prediction> alone =
        texts.stream().limit(5).map(t -> Topics.builder().build().classify(t)).toList();
    List<Prediction> batch = Topics.builder().threads(3).build().classify(texts);
    assertThat(batch.subList(0, 5)).isEqualTo(alone);
    assertThat(Topics.builder().threads(1).build().classify(texts.stream())).isEqualTo(batch);
  }

  @Test
  void anEndlessStreamIsClassifiedLazily() {
    assertThat(
            Topics.builder()
                .build()
                .classify(Stream.generate(() -> "rocket"))
                .limit(2)
                .map(Prediction::label))
        .containsExactly("space", "space");
  }

  @Test
  void scoresStayInRangeAndAlikeForShortAndLongTexts() {
    Classifier classifier = Topics.builder().build();
    double sentence = classifier.classify(Topics.SPACE).score();
    assertThat(classifier.classify(Topics.SPACE.repeat(5000)).score())
        .isCloseTo(sentence, within(0.1));
    assertThat(classifier.classify(String.join(" ", Topics.corpus(50))).score())
        .isCloseTo(sentence, within(0.25))
        .isLessThan(1);
  }

  @Test
  void thresholdsRejectAndSeveralLabelsCanPass() {
    Prediction both =
        Topics.builder()
            .multiLabel(true)
            .minScore(0.1)
            .top(1)
            .build()
            .classify(Topics.SPACE + Topics.CARS);
    assertThat(both.labels())
        .containsExactlyInAnyOrder("space", "autos")
        .first()
        .isEqualTo(both.label());
    assertThat(both.scores().keySet()).containsExactlyElementsOf(both.labels());
    assertThat(
            Topics.builder()
                .multiLabel(true)
                .build()
                .classify("The committee met on Monday.")
                .labels())
        .isEmpty();

    Prediction rejected = Topics.builder().minScore(0.99).build().classify(Topics.SPACE);
    assertThat(rejected.label()).isNull();
    assertThat(rejected.scores()).hasSize(3);
    assertThat(rejected.reason()).contains("threshold");
    Classifier.Builder noSpace = Topics.builder().threshold("space", Double.POSITIVE_INFINITY);
    assertThat(noSpace.build().classify(Topics.SPACE + Topics.SPACE + " cars").label()).isNull();
    assertThat(noSpace.minScore(0).build().classify(Topics.SPACE + Topics.CARS).label())
        .isEqualTo("autos");
  }

  @Test
  void aSingleLabelCanBeTagged() {
    Classifier classifier =
        Classifier.builder(Topics.MODEL).label("space", "orbit moon").multiLabel(true).build();
    assertThat(classifier.classify(Topics.SPACE).label()).isEqualTo("space");
    assertThat(classifier.classify(Topics.CARS).label()).isNull();
  }

  @Test
  void aThousandLabelsListTheirBestInOrder() {
    Classifier.Builder builder = Classifier.builder(Topics.MODEL).label("rocket astronauts");
    IntStream.range(5000, 6000)
        .forEach(row -> builder.label(ModelFiles.of(Topics.MODEL).words().word(row)));
    List<String> all =
        List.copyOf(
            builder.top(Integer.MAX_VALUE).build().classify(Topics.SPACE).scores().keySet());
    assertThat(all).hasSize(1001).startsWith("rocket astronauts");
    assertThat(builder.top(5).build().classify(Topics.SPACE).scores().keySet())
        .containsExactlyElementsOf(all.subList(0, 5));
  }

  @Test
  void examplesTeachSmallWordsAndAreExplained() {
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .label(
                Label.of("intent_1")
                    .withExamples(
                        List.of(
                            "turn on the lamp",
                            "switch the heater on",
                            "put the tv on",
                            "kitchen lights on")))
            .label(
                Label.of("intent_2")
                    .withExamples(
                        List.of(
                            "turn off the fan",
                            "switch the radio off",
                            "shut off the oven",
                            "power off my laptop")))
            .explain(true)
            .build();
    assertThat(classifier.classify("turn on the fan").label()).isEqualTo("intent_1");
    assertThat(classifier.classify("please turn off the lamp").label()).isEqualTo("intent_2");
    Topics.assertAddsUp(classifier.classify("please turn off the lamp"));
  }

  @Test
  void underThePapersMethodsTheClosestDescriptionCounts() {
    Classifier.Builder builder =
        Classifier.builder(Topics.MODEL).method(Method.COSINE).explain(true);
    Prediction prediction =
        builder
            .label("either", "cars", "orbit moon")
            .label("one", "orbit moon")
            .build()
            .classify(Topics.SPACE);
    assertThat(prediction.scores().get("either")).isEqualTo(prediction.scores().get("one"));
    Topics.assertAddsUp(prediction);
  }

  @Test
  void aMeasureOfYourOwnDecides() {
    Measure cosine =
        (text, label) -> Densification.compare(Method.COSINE, text, label, (a, b) -> 0);
    assertThat(Topics.builder().measure(cosine).build().classify(Topics.SPACE).score())
        .isCloseTo(
            Topics.builder().method(Method.COSINE).build().classify(Topics.SPACE).score(),
            within(1e-5));
  }

  @Test
  void badLabelsAndSettingsAreNamed() {
    assertThatThrownBy(Topics.builder().label("odd", "-- ...")::build)
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("'odd'", "-- ...");
    assertThatThrownBy(Topics.builder().label("space")::build)
        .hasMessageContaining("Two labels are named 'space'");
    assertThatThrownBy(Classifier.builder(Topics.MODEL)::build).hasMessageContaining("0 labels");
    assertThatThrownBy(() -> Topics.builder().gamma(1.5)).hasMessageContaining("from 0 to 1");
    assertThatThrownBy(() -> Method.parse("cos")).hasMessageContaining("max-symmetric");
  }

  @Test
  void inspectionShowsConceptsUnknownWordsAndNearTwins() {
    LabelReport report =
        Classifier.inspect(
                Topics.MODEL,
                List.of(
                    Label.of("a", "mötorcycle xqzvkjw"),
                    Label.of("motorcycles"),
                    Label.of("opera")))
            .get(0);
    assertThat(report.concepts()).anyMatch(title -> title.contains("Motorcycle"));
    assertThat(report.unknownWords()).containsExactly("xqzvkjw");
    assertThat(report.corrections()).containsEntry("mötorcycle", "motorcycle");
    assertThat(report.alike()).containsOnlyKeys("motorcycles");
  }

  @Test
  void closingTheModelStopsOtherThreadsWithAnException() throws InterruptedException {
    EsaModel model = EsaModel.starter();
    Classifier classifier =
        Classifier.builder(model).label("space").label("cars").method(Method.MAX).build();
    CountDownLatch running = new CountDownLatch(20);
    CompletableFuture<Void> other =
        CompletableFuture.runAsync(
            () -> {
              while (classifier.classify(Topics.CARS).label().equals("cars")) {
                running.countDown();
              }
            });
    running.await();
    model.close();
    assertThatThrownBy(other::join).hasRootCauseMessage("The model is closed");
    assertThatThrownBy(() -> model.concepts("moon")).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void theSentencesOfASignatureGetNoLabelUnlessRaw() {
    String mail = "My car needs tires.\n\nKind regards,\n\nMoon Orbit Society";

    assertThat(Topics.builder().build().classifySentences(mail))
        .map(sentence -> sentence.prediction().label())
        .containsExactly("autos", null, null);
    assertThat(
            Topics.builder().raw(true).build().classifySentences(mail).get(2).prediction().label())
        .isEqualTo("space");
  }

  @Test
  void progressCountsEachLabelOnce() {
    List<Integer> heard = new ArrayList<>();
    Classifier classifier = Topics.builder().threads(1).progress(heard::add).build();

    assertThat(heard)
        .isEqualTo(IntStream.rangeClosed(1, classifier.labels().size()).boxed().toList());
  }

  @Test
  void sentencesKeepTheirOffsets() {
    String document =
        "Notes\n\n  Dr. J. Ride flew into orbit,\nfar from the U.S. Navy. Cars need tires!\n- bake bread\n1. Stir it";
    List<Sentence> sentences = Topics.builder().build().classifySentences(document);
    assertThat(sentences)
        .map(sentence -> document.substring(sentence.start(), sentence.end()))
        .containsExactly(
            "Notes",
            "Dr. J. Ride flew into orbit,\nfar from the U.S. Navy.",
            "Cars need tires!",
            "- bake bread",
            "1. Stir it");
    assertThat(sentences.subList(1, 4))
        .map(s -> s.prediction().label())
        .containsExactly("space", "autos", "cooking");
  }
}

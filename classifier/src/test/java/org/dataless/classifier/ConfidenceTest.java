package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.decision.Logistic;
import org.dataless.classifier.evaluation.ConfidenceCurve;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ConfidenceTest {
  private static final String VAGUE = "People talked about it on the way home.";

  @ParameterizedTest
  @EnumSource
  void aClearTextIsSurerThanATieAndTheChancesAddUp(Method method) {
    Classifier classifier = Topics.builder().method(method).build();
    double clear = classifier.classify(Topics.SPACE).confidence();
    Classifier twins = classifier.toBuilder().label("twin", "orbit moon").build();
    assertThat(clear).isBetween(0.7, 1.0);
    assertThat(twins.classify(Topics.SPACE).confidence()).isLessThanOrEqualTo(0.5);
    Map<String, Double> chances = classifier.probabilities(Topics.SPACE);
    assertThat(chances).hasSize(3).containsEntry("space", clear);
    assertThat(List.copyOf(chances.values())).isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(chances.values().stream().mapToDouble(chance -> chance).sum())
        .isCloseTo(1, within(1e-6));
  }

  @Test
  void aLeadAmongScoresThatChanceCouldGiveIsNotTrusted() {
    Classifier classifier =
        Classifier.builder(Topics.MODEL)
            .label("delivery")
            .label("football")
            .label("astronomy")
            .build();
    assertThat(classifier.classify("Jane Doe").confidence()).isLessThan(0.65);
    assertThat(classifier.classify("The striker scored a goal").confidence()).isGreaterThan(0.9);
  }

  @Test
  void theLeastConfidenceWithholdsDoubtfulLabelsAndKeepsTheirScores() {
    Classifier careful = Topics.savedAndLoaded(Topics.builder().minConfidence(0.8).build());
    assertThat(careful.classify(Topics.SPACE).label()).isEqualTo("space");
    Prediction doubtful = careful.classify(VAGUE);
    assertThat(doubtful.label()).isNull();
    assertThat(doubtful.confidence()).isNull();
    assertThat(doubtful.scores()).isEqualTo(Topics.builder().build().classify(VAGUE).scores());
    assertThatThrownBy(() -> Topics.builder().minConfidence(80)).hasMessageContaining("0 to 1");
  }

  @Test
  void answersCorrectTheConfidenceOfEachLabelAndAreSaved() {
    // By these answers, "space" is right one time in four, and "autos" always.
    List<String> texts = Topics.corpus(400, 400);
    List<List<String>> right = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      right.add(List.of(i >= 400 ? "autos" : i % 4 == 0 ? "space" : "cooking"));
    }
    Classifier calibrated = Topics.savedAndLoaded(Topics.builder().build().calibrate(texts, right));
    assertThat(calibrated.classify(texts.get(1)).confidence()).isCloseTo(0.25, within(0.08));
    assertThat(calibrated.classify(texts.get(401)).confidence()).isGreaterThan(0.9);
    assertThat(
            calibrated.toBuilder().minScore(0).top(1).build().classify(texts.get(1)).confidence())
        .isLessThan(0.4);
    assertThat(calibrated.toBuilder().label("opera").build().classify(texts.get(1)).confidence())
        .isGreaterThan(0.7);
  }

  @Test
  void vectorsTrainedOnAFewArticlesGiveLittleMoreThanAGuess(@TempDir Path copy) throws IOException {
    Path tiny = Path.of("src/test/resources/released/1f0ab09/model");
    for (String name : ModelFiles.fileNames()) {
      Files.copy(tiny.resolve(name), copy.resolve(name));
    }
    List<Double> confidences = new ArrayList<>();
    for (String vectors : List.of("imported.bin", "word2vec, CBOW on the sources")) {
      Map<String, String> manifest = new LinkedHashMap<>(EsaModel.open(tiny).manifest());
      manifest.put("vectors", vectors);
      Manifest.write(copy, manifest);
      try (EsaModel model = EsaModel.open(copy)) {
        confidences.add(
            Classifier.builder(model)
                .label("orbit")
                .label("cars")
                .build()
                .classify("orbit")
                .confidence());
      }
    }
    assertThat(confidences.get(0)).isGreaterThan(0.8);
    assertThat(confidences.get(1)).isBetween(0.5, 0.55);
  }

  @Test
  void theRegressionFindsTheRatesOfTwoGroups() {
    List<Logistic.Observation> cases =
        List.of(
            new Logistic.Observation(new double[] {1, 0}, true, 1),
            new Logistic.Observation(new double[] {1, 0}, false, 3),
            new Logistic.Observation(new double[] {1, 1}, true, 9),
            new Logistic.Observation(new double[] {1, 1}, false, 1));
    assertThat(Logistic.fit(cases, new double[] {8, 8}, new double[] {1e-9, 1e-9}))
        .containsExactly(new double[] {Math.log(1.0 / 3), Math.log(27)}, within(1e-5));
  }

  @Test
  void theCalibrationErrorIsTheMeanGapOverTenEqualBins() {
    // Ten texts at 0.9 of which six are right, thirty at 0.5 of which half are, and ten unlabelled.
    Evaluation.Builder tally = Evaluation.builder();
    for (int i = 0; i < 40; i++) {
      tally.add(
          List.of((i < 10 ? i < 6 : i % 2 == 0) ? "a" : "b"),
          new Prediction(
              List.of("a"),
              Map.of(),
              List.of(),
              i < 10 ? 0.9 : 0.5,
              1,
              false,
              List.of(),
              List.of(),
              null,
              null));
      if (i < 10) {
        tally.add(List.of("a"), Prediction.none("no evidence"));
      }
    }
    ConfidenceCurve curve = tally.build().confidence();
    assertThat(curve.calibrationError()).isCloseTo(0.25 * 0.3, within(1e-9));
    assertThat(curve.accuracyByCoverage())
        .map(ConfidenceCurve.Point::coverage)
        .containsExactly(0.2, 0.8);
    assertThat(curve.accuracyByCoverage())
        .map(ConfidenceCurve.Point::accuracy)
        .containsExactly(0.6, 0.525);
  }
}

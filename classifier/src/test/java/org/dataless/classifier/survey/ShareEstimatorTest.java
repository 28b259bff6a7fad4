package org.dataless.classifier.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShareEstimatorTest {
  private static final List<String> A = List.of("a");
  private static final List<String> B = List.of("b");

  private static ShareEstimator corpus(int a, int b) {
    ShareEstimator estimator = new ShareEstimator(List.of("a", "b"));
    IntStream.range(0, a + b).forEach(i -> estimator.add(i < a ? A : B));
    return estimator;
  }

  private static void answer(
      ShareEstimator estimator, int count, List<String> assigned, List<String> right) {
    IntStream.range(0, count).forEach(i -> estimator.answer(assigned, right));
  }

  /** On paper: λ = (0.4 − 0.4 × 0.5) / 0.25 = 0.8, and 0.4 + 0.8 × (0.7 − 0.5) = 0.56. */
  @Test
  void theSamplesShareMovesByWhatTheClassifierFindsInTheCorpus() {
    ShareEstimator estimator = corpus(7000, 3000);
    answer(estimator, 40, A, A);
    answer(estimator, 10, A, B);
    answer(estimator, 50, B, B);
    assertThat(estimator.shares().get(0).share()).isCloseTo(0.56, within(1e-9));
    assertThat(estimator.shares().get(0).rawShare()).isEqualTo(0.7);
    assertThat(estimator.shares().get(1).share()).isCloseTo(0.44, within(1e-9));
  }

  /** Wilson's interval for 10 of 100 is 0.0552 to 0.1744. */
  @Test
  void aUselessClassifierLeavesWilsonsInterval() {
    ShareEstimator estimator = corpus(1_000_000, 0);
    answer(estimator, 90, A, A);
    answer(estimator, 10, A, B);
    assertThat(estimator.shares().get(1).low()).isCloseTo(0.0552, within(1e-4));
    assertThat(estimator.shares().get(1).high()).isCloseTo(0.1744, within(1e-4));
  }

  @Test
  void intervalsCoverTheTruthAlthoughTheClassifierIsBiased() {
    List<Integer> texts = IntStream.range(0, 3000).boxed().toList();
    int covered = 0;
    for (int seed = 0; seed < 400; seed++) {
      // A fifth of the texts are truly a, and the classifier says so of two fifths.
      ShareEstimator estimator = corpus(1200, 1800);
      RandomSample.of(texts, 200, seed)
          .forEach(i -> estimator.answer(i < 1200 ? A : B, i < 600 ? A : B));
      Share a = estimator.shares().get(1);
      covered += a.low() <= 0.2 && 0.2 <= a.high() ? 1 : 0;
    }
    assertThat(covered).isBetween(372, 396);
  }
}

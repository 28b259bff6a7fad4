package org.dataless.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dataless.classifier.Label;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.blend.BlendWeights;
import org.junit.jupiter.api.Test;

class ProtocolTest {
  private static final Task TASK =
      new Task(
          "test",
          List.of(Label.of("a"), Label.of("b"), Label.of("c")),
          List.of(text("a"), text("b"), text("c")));

  private static final List<Prediction> PREDICTIONS =
      List.of(
          TASK.prediction(new float[] {0.99f, 0.95f, 0.92f}),
          TASK.prediction(new float[] {0.1f, 0.8f, 0.2f}),
          Prediction.none("no evidence"));

  private static Task.Text text(String label) {
    return new Task.Text("", List.of(label));
  }

  @Test
  void countsEveryPairOfATextAndALabel() {
    // One true positive, two false ones, two misses, and four true negatives.
    Task.PairCounts counts = TASK.countPairs(PREDICTIONS, 0.9);
    assertThat(counts.positives().precision()).isCloseTo(1 / 3.0, within(1e-9));
    assertThat(counts.positives().recall()).isCloseTo(1 / 3.0, within(1e-9));
    assertThat(counts.accuracy()).isCloseTo(5 / 9.0, within(1e-9));
  }

  @Test
  void noEvidenceCountsAsWrong() {
    assertThat(TASK.accuracy(PREDICTIONS)).isCloseTo(200 / 3.0, within(1e-9));
  }

  @Test
  void aSkewedSampleHasOneClassAtFourFifths() {
    Task even = TASK.with(IntStream.range(0, 120).mapToObj(i -> TASK.items().get(i % 3)).toList());
    Task skewed = SelfTraining.skewed(even, new Random(1));
    assertThat(skewed.items()).hasSize(50);
    assertThat(TASK.labels()).anyMatch(label -> skewed.among(label.name()).items().size() == 40);
  }

  @Test
  void theAblationZeroesOneWeightAlone() throws ReflectiveOperationException {
    BlendWeights recipe = Ablation.without("words");
    assertThat(recipe.words()).isZero();
    assertThat(recipe.concepts()).isEqualTo(BlendWeights.DEFAULT.concepts());
  }
}

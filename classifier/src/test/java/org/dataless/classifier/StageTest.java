package org.dataless.classifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class StageTest {
  private final AtomicInteger preparations = new AtomicInteger();

  /** Adds 2 to the label that a text names in square brackets. */
  private final Stage brackets =
      new Stage() {
        @Override
        public String name() {
          return "brackets";
        }

        @Override
        public Rescorer prepare(List<Label> labels, int threads) {
          preparations.incrementAndGet();
          return batch -> {
            for (ScoredText text : batch) {
              for (int i = 0; i < labels.size(); i++) {
                text.scores()[i] += text.text().contains("[" + labels.get(i).name() + "]") ? 2 : 0;
              }
            }
          };
        }
      };

  @Test
  void aStageSeesTheTextAndGetsItsOwnPartInTheExplanation() {
    Classifier classifier = Topics.builder().stage(brackets).explain(true).build();
    List<Prediction> predictions =
        classifier.classify(List.of(Topics.SPACE, "", Topics.SPACE + " [cooking]"));
    assertThat(predictions).extracting(Prediction::label).containsExactly("space", null, "cooking");
    assertThat(predictions.get(2).explanation().parts().get("brackets")).isCloseTo(2, within(1e-6));
    Topics.assertAddsUp(predictions.get(2));
    Topics.assertAddsUp(
        classifier.selfTrain(Topics.corpus(50, 50, 50)).classify(Topics.CARS + " [autos]"));
  }

  @Test
  void onlyOtherLabelsOrAnotherMethodArePreparedAgain() {
    Classifier classifier = Topics.builder().stage(brackets).build();
    Classifier changed =
        classifier.toBuilder().top(1).explain(true).threshold("space", 9).minScore(0).build();
    assertThat(changed.classify(Topics.SPACE).label()).isNotEqualTo("space");
    assertThat(preparations).hasValue(1);
    classifier.toBuilder().label("music").build();
    classifier.toBuilder().method(Method.COSINE).build();
    assertThat(preparations).hasValue(3);
  }

  @Test
  void aSavedClassifierNeedsItsStageAgain() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Topics.builder().stage(brackets).build().save(bytes);
    Classifier.Builder loaded = Classifier.load(Topics.MODEL, bytes.toByteArray(), "saved");
    assertThatThrownBy(loaded::build).hasMessageContaining("saved with brackets");
    assertThat(loaded.stage(brackets).build().classify("A moon [autos]").label())
        .isEqualTo("autos");
  }
}

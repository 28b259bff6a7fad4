package org.dataless.classifier.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TriggerEvaluationTest {
  private static Event event(String label, int start, int end, double score) {
    return new Event(label, start, end, "", score);
  }

  @Test
  void aTriggerIsCorrectOnceIfItOverlapsOneOfItsType() {
    TriggerEvaluation result =
        new TriggerEvaluation()
            .add(
                List.of(event("a", 0, 9, 1), event("b", 10, 14, 1)),
                List.of(
                    event("a", 0, 4, 0.9),
                    event("a", 5, 9, 0.5),
                    event("b", 14, 18, 0.5),
                    event("c", 10, 14, 0.5)));
    assertThat(result.precision()).isEqualTo(1 / 4.0);
    assertThat(result.recall()).isEqualTo(1 / 2.0);
    assertThat(result.f1()).isEqualTo(2 / 6.0);
    assertThat(result.onTrigger()).isEqualTo(1 / 2.0);
  }
}

package org.dataless.classifier.decision;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SignalsTest {
  @Test
  void aLabelWhoseRivalsAreAllMaskedHasTheOddsOfALabelAlone() {
    float[] masked = {0.4f, Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY};
    double alone = Signals.of(new float[] {0.4f}, 0, 1, 10, Reliability.USUAL)[1];

    assertThat(Signals.of(masked, 0, 1, 10, Reliability.USUAL)[1]).isFinite().isEqualTo(alone);
  }
}

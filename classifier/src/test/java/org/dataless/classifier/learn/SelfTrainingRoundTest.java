package org.dataless.classifier.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class SelfTrainingRoundTest {
  @Test
  void theCheapLogarithmAgreesWithTheLibrarys() {
    for (float x = 1; x < 1e9f; x *= 1.013f) {
      assertThat((double) SelfTrainingRound.log(x)).isCloseTo(Math.log(x), within(2e-5));
    }
  }
}

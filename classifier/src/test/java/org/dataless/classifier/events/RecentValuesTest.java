package org.dataless.classifier.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecentValuesTest {
  @Test
  void keysThatFillAQuarterOfItAreAllKept() {
    RecentValues<Integer> recent = new RecentValues<>(RecentValues.budget() / 1024);
    // Keys this far apart would share the slot that their last bits give.
    IntStream.range(0, 256).forEach(i -> recent.put(1024L * i, i));

    IntStream.range(0, 256).forEach(i -> assertThat(recent.get(1024L * i)).isEqualTo(i));
  }

  @Test
  void whenItIsFullAKeyHasItsOwnValueOrNone() {
    RecentValues<Integer> recent = new RecentValues<>(RecentValues.budget() / 16);
    for (int key = 0; key < 500; key++) {
      recent.put(key, key);
      assertThat(recent.get(key)).isEqualTo(key);
      assertThat(recent.get(key / 2)).isIn(null, key / 2);
    }
  }
}

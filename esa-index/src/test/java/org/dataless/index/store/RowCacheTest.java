package org.dataless.index.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RowCacheTest {
  private static final int IDS = 50;
  private static final int WIDTH = 70;

  @Property(seed = "1", tries = 100)
  void sumsAndDotProductsAreTheSameHoweverLittleIsKept(
      @ForAll @IntRange(max = 8000) int budget, @ForAll long seed) {
    Random random = new Random(seed);
    byte[][] rows = new byte[IDS][WIDTH];
    Arrays.stream(rows).forEach(random::nextBytes);
    RowCache cache =
        new RowCache(
            IDS,
            WIDTH,
            budget,
            (id, units) -> {
              System.arraycopy(rows[id], 0, units, 0, WIDTH);
              return id / 64f;
            });
    int[] ids = random.ints(random.nextInt(120), 0, IDS).toArray();
    float[] weights = new float[Math.max(ids.length, WIDTH)];
    IntStream.range(0, weights.length).forEach(i -> weights[i] = random.nextFloat() - 0.5f);
    float[] vector = Arrays.copyOf(weights, WIDTH);

    float[] expectedSum = new float[WIDTH];
    float[] expectedDots = new float[ids.length];
    for (int i = 0; i < ids.length; i++) {
      for (int d = 0; d < WIDTH; d++) {
        expectedSum[d] += ids[i] / 64f * weights[i] * rows[ids[i]][d];
        expectedDots[i] += ids[i] / 64f * vector[d] * rows[ids[i]][d];
      }
    }
    float[] sum = new float[WIDTH];
    cache.addTo(sum, ids, weights, ids.length);

    assertThat(sum).containsExactly(expectedSum);
    assertThat(cache.dots(vector, ids)).containsExactly(expectedDots, within(0.02f));
  }
}

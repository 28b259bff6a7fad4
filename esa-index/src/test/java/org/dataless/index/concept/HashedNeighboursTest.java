package org.dataless.index.concept;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dataless.index.kernel.Vectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HashedNeighboursTest {
  @ParameterizedTest
  @ValueSource(floats = {0.6f, 0.85f, 0.999f})
  void nearlyEveryPairOfBruteForceIsFoundOnceAndNoOther(float gamma) {
    Random random = new Random(1);
    List<float[]> units = new ArrayList<>(List.of(new float[32]));
    while (units.size() < 2000) {
      // A near copy of an earlier vector, at any distance, or an exact one.
      float[] vector = units.get(random.nextInt(units.size())).clone();
      double noise = Math.max(0, 0.25 * random.nextDouble() - 0.01);
      for (int d = 0; d < vector.length; d++) {
        vector[d] += (float) (noise * random.nextGaussian());
      }
      Vectors.normalize(vector);
      units.add(vector);
    }
    Iterator<Neighbours> lists = HashedNeighbours.of(units, gamma, units.size(), 3);
    int exact = 0;
    int found = 0;
    for (int id = 0; id < units.size(); id++) {
      int own = id;
      List<Integer> close =
          IntStream.range(0, units.size())
              .filter(
                  other -> other != own && Vectors.dot(units.get(own), units.get(other)) >= gamma)
              .boxed()
              .toList();
      Neighbours list = lists.next();
      assertThat(IntStream.range(0, list.size()).map(list::concept))
          .doesNotHaveDuplicates()
          .isSubsetOf(close);
      exact += close.size();
      found += list.size();
    }
    assertThat(exact).isGreaterThan(100);
    assertThat(found).isGreaterThanOrEqualTo((int) (0.98 * exact));
  }
}

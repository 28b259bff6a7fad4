package org.dataless.index.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class KernelsTest {
  private final Kernels scalar = new ScalarKernels();

  private static float[] floats(Random random, int length) {
    float[] values = new float[length];
    for (int i = 0; i < length; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }

  @Test
  void simdIsChosenWhenItsModuleIsThere() {
    assertThat(Kernels.BEST.name()).isEqualTo("simd");
  }

  @Property(seed = "1", tries = 300)
  void simdGivesTheScalarBitsOnAwkwardLengths(
      @ForAll @IntRange(max = 150) int length, @ForAll long seed) {
    Random random = new Random(seed);
    float[] x = floats(random, length + 3);
    byte[][] bytes = new byte[3][length + 8];
    Arrays.stream(bytes).forEach(random::nextBytes);
    float[][] rows = new float[random.nextInt(6)][];
    Arrays.setAll(rows, r -> floats(random, length));
    float[] weights = floats(random, rows.length);
    float[] expected = floats(random, length);
    float[] actual = expected.clone();
    for (Kernels kernels : List.of(scalar, Kernels.BEST)) {
      float[] sum = kernels.equals(scalar) ? expected : actual;
      kernels.addScaled(sum, length / 3, 0.37f, x, 3, length - length / 3);
      kernels.addRows(sum, new float[] {-0.011f, 0.3f, 7}, bytes, 2);
      kernels.addRows(sum, weights, rows, rows.length);
    }
    assertThat(actual).containsExactly(expected);
  }

  @Property(seed = "2", tries = 200)
  void dotProductsMatchAPlainSum(@ForAll @IntRange(max = 150) int length, @ForAll long seed) {
    Random random = new Random(seed);
    float[] a = floats(random, length);
    float[] b = floats(random, length);
    float expected = (float) IntStream.range(0, length).mapToDouble(i -> a[i] * b[i]).sum();
    assertThat(scalar.dot(a, 0, b, 0, length)).isCloseTo(expected, within(1e-4f));
    assertThat(Kernels.BEST.dot(a, 0, b, 0, length)).isCloseTo(expected, within(1e-4f));
    int[] whole = random.ints(length, -50_000, 50_000).toArray();
    byte[] bytes = new byte[length + 8];
    random.nextBytes(bytes);
    assertThat(Kernels.BEST.dot(whole, bytes))
        .isEqualTo(scalar.dot(whole, bytes))
        .isEqualTo(IntStream.range(0, length).map(i -> whole[i] * bytes[i]).sum());
    assertThat(Vectors.dot(a, b)).isCloseTo(expected, within(1e-4f));
    assertThat(new ColumnMatrix(List.of(a, b), length).dots(a)[1])
        .isCloseTo(expected, within(1e-4f));
  }

  @Property(seed = "5", tries = 40)
  void aBatchOfDotProductsHasTheBitsOfPlainSums(
      @ForAll @IntRange(max = 600) int columns, @ForAll long seed) {
    Random random = new Random(seed);
    List<float[]> fixed = Stream.generate(() -> floats(random, 9)).limit(columns).toList();
    float[][] batch =
        Stream.generate(() -> floats(random, 9)).limit(random.nextInt(11)).toArray(float[][]::new);

    float[][] expected = new float[batch.length][ColumnMatrix.padded(columns)];
    for (int i = 0; i < batch.length; i++) {
      for (int column = 0; column < columns; column++) {
        for (int d = 0; d < 9; d++) {
          expected[i][column] += batch[i][d] * fixed.get(column)[d];
        }
      }
    }
    assertThat(new ColumnMatrix(fixed, 9).dots(batch)).isDeepEqualTo(expected);
  }

  @Property(seed = "3", tries = 50)
  void whiteningTwiceSolvesTheRidgeSystem(
      @ForAll @IntRange(min = 1, max = 20) int dimension, @ForAll long seed) {
    Random random = new Random(seed);
    List<float[]> vectors =
        Stream.generate(() -> floats(random, dimension)).limit(random.nextInt(90)).toList();
    float[] x = floats(random, dimension);
    Whitener whitener = new Whitener(vectors, dimension, 2);
    float[] solution = whitener.pullBack(whitener.whiten(x));
    float[] inPlace = x.clone();
    whitener.solveInPlace(List.of(inPlace));
    assertThat(inPlace).containsExactly(solution);
    float[] product = new float[dimension];
    Vectors.add(product, 2, solution);
    vectors.forEach(vector -> Vectors.add(product, Vectors.dot(vector, solution), vector));
    assertThat(product).containsExactly(x, within(1e-3f));
  }

  @Property(seed = "4", tries = 300)
  void rankingAgreesWithAFullSort(@ForAll @IntRange(max = 80) int keep, @ForAll long seed) {
    Random random = new Random(seed);
    double[] weights = random.ints(random.nextInt(120), -9, 9).mapToDouble(i -> i * 1e37).toArray();
    TopK ranked = new TopK();
    IntStream.range(0, weights.length).forEach(id -> ranked.add(id, (float) weights[id]));
    float[] floats = new float[weights.length];
    IntStream.range(0, weights.length).forEach(id -> floats[id] = (float) weights[id]);
    assertThat(ranked.keep(keep).sort().ids())
        .containsExactly(TopK.best(floats, keep))
        .containsExactly(
            IntStream.range(0, weights.length)
                .boxed()
                .sorted(Comparator.comparingDouble(id -> -weights[id]))
                .limit(keep)
                .mapToInt(id -> id)
                .toArray());
  }
}

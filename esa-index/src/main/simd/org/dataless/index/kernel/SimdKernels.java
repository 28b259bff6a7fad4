package org.dataless.index.kernel;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.B2F;
import static jdk.incubator.vector.VectorOperators.B2I;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. Loads are all {@code fromArray}, the same on JDK 17 and 25.
 *
 * <p>No method here takes or returns a vector. Inside a large caller the JIT stops inlining such a
 * method, and then allocates every vector that passes through it.
 */
final class SimdKernels implements Kernels {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final int LANES = FLOATS.length();
  private static final VectorSpecies<Byte> BYTES =
      LANES >= 16 ? ByteVector.SPECIES_128 : ByteVector.SPECIES_64;

  SimdKernels() {
    if (LANES < 4) {
      throw new UnsupportedOperationException("This CPU would only emulate vectors");
    }
  }

  @Override
  public float dot(float[] a, int aFrom, float[] b, int bFrom, int length) {
    FloatVector sums = FloatVector.zero(FLOATS);
    int i = 0;
    for (; i <= length - LANES; i += LANES) {
      sums = sums.add(fromArray(FLOATS, a, aFrom + i).mul(fromArray(FLOATS, b, bFrom + i)));
    }
    float sum = sums.reduceLanes(VectorOperators.ADD);
    for (; i < length; i++) {
      sum += a[aFrom + i] * b[bFrom + i];
    }
    return sum;
  }

  @Override
  public int dot(int[] a, byte[] b) {
    IntVector sums = IntVector.zero(INTS);
    int i = 0;
    for (; BYTES.length() == LANES && i <= a.length - LANES; i += LANES) {
      sums =
          sums.add(
              ((IntVector) ByteVector.fromArray(BYTES, b, i).convertShape(B2I, INTS, 0))
                  .mul(IntVector.fromArray(INTS, a, i)));
    }
    int sum = sums.reduceLanes(VectorOperators.ADD);
    for (; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  @Override
  public void addScaled(float[] sum, int sumFrom, float weight, float[] x, int xFrom, int length) {
    int i = 0;
    for (; i <= length - LANES; i += LANES) {
      fromArray(FLOATS, x, xFrom + i)
          .mul(weight)
          .add(fromArray(FLOATS, sum, sumFrom + i))
          .intoArray(sum, sumFrom + i);
    }
    for (; i < length; i++) {
      sum[sumFrom + i] += weight * x[xFrom + i];
    }
  }

  @Override
  public void addRows(float[] sum, float[] weights, byte[][] rows, int count) {
    int i = 0;
    // With four lanes there is no byte vector short enough to widen in one step.
    for (; BYTES.length() == LANES && i <= sum.length - 2 * LANES; i += 2 * LANES) {
      addTwoVectors(sum, i, weights, rows, count);
    }
    for (; BYTES.length() == LANES && i <= sum.length - LANES; i += LANES) {
      addOneVector(sum, i, weights, rows, count);
    }
    for (int r = 0; r < count && i < sum.length; r++) {
      for (int j = i; j < sum.length; j++) {
        sum[j] += weights[r] * rows[r][j];
      }
    }
  }

  private static void addTwoVectors(float[] sum, int i, float[] weights, byte[][] rows, int count) {
    FloatVector a = fromArray(FLOATS, sum, i);
    FloatVector b = fromArray(FLOATS, sum, i + LANES);
    for (int r = 0; r < count; r++) {
      byte[] row = rows[r];
      FloatVector weight = FloatVector.broadcast(FLOATS, weights[r]);
      a =
          a.add(
              ((FloatVector) ByteVector.fromArray(BYTES, row, i).convertShape(B2F, FLOATS, 0))
                  .mul(weight));
      b =
          b.add(
              ((FloatVector)
                      ByteVector.fromArray(BYTES, row, i + LANES).convertShape(B2F, FLOATS, 0))
                  .mul(weight));
    }
    a.intoArray(sum, i);
    b.intoArray(sum, i + LANES);
  }

  private static void addOneVector(float[] sum, int i, float[] weights, byte[][] rows, int count) {
    FloatVector a = fromArray(FLOATS, sum, i);
    for (int r = 0; r < count; r++) {
      byte[] row = rows[r];
      a =
          a.add(
              ((FloatVector) ByteVector.fromArray(BYTES, row, i).convertShape(B2F, FLOATS, 0))
                  .mul(weights[r]));
    }
    a.intoArray(sum, i);
  }

  @Override
  public void addRows(float[] sum, float[] weights, float[][] rows, int count) {
    int i = 0;
    for (; i <= sum.length - 4 * LANES; i += 4 * LANES) {
      addFourVectors(sum, i, weights, rows, count);
    }
    for (; i <= sum.length - 2 * LANES; i += 2 * LANES) {
      addTwoVectors(sum, i, weights, rows, count);
    }
    for (; i <= sum.length - LANES; i += LANES) {
      addOneVector(sum, i, weights, rows, count);
    }
    for (; i < sum.length; i++) {
      float value = sum[i];
      for (int r = 0; r < count; r++) {
        value += weights[r] * rows[r][i];
      }
      sum[i] = value;
    }
  }

  private static void addFourVectors(
      float[] sum, int i, float[] weights, float[][] rows, int count) {
    FloatVector a = fromArray(FLOATS, sum, i);
    FloatVector b = fromArray(FLOATS, sum, i + LANES);
    FloatVector c = fromArray(FLOATS, sum, i + 2 * LANES);
    FloatVector d = fromArray(FLOATS, sum, i + 3 * LANES);
    for (int r = 0; r < count; r++) {
      float[] row = rows[r];
      FloatVector weight = FloatVector.broadcast(FLOATS, weights[r]);
      a = a.add(fromArray(FLOATS, row, i).mul(weight));
      b = b.add(fromArray(FLOATS, row, i + LANES).mul(weight));
      c = c.add(fromArray(FLOATS, row, i + 2 * LANES).mul(weight));
      d = d.add(fromArray(FLOATS, row, i + 3 * LANES).mul(weight));
    }
    a.intoArray(sum, i);
    b.intoArray(sum, i + LANES);
    c.intoArray(sum, i + 2 * LANES);
    d.intoArray(sum, i + 3 * LANES);
  }

  private static void addTwoVectors(
      float[] sum, int i, float[] weights, float[][] rows, int count) {
    FloatVector a = fromArray(FLOATS, sum, i);
    FloatVector b = fromArray(FLOATS, sum, i + LANES);
    for (int r = 0; r < count; r++) {
      FloatVector weight = FloatVector.broadcast(FLOATS, weights[r]);
      a = a.add(fromArray(FLOATS, rows[r], i).mul(weight));
      b = b.add(fromArray(FLOATS, rows[r], i + LANES).mul(weight));
    }
    a.intoArray(sum, i);
    b.intoArray(sum, i + LANES);
  }

  private static void addOneVector(float[] sum, int i, float[] weights, float[][] rows, int count) {
    FloatVector a = fromArray(FLOATS, sum, i);
    for (int r = 0; r < count; r++) {
      a = a.add(fromArray(FLOATS, rows[r], i).mul(weights[r]));
    }
    a.intoArray(sum, i);
  }

  @Override
  public void addRowsToFour(float[][] sums, float[][] weights, float[][] rows) {
    if (sums[0].length % LANES != 0) {
      Kernels.super.addRowsToFour(sums, weights, rows);
      return;
    }
    for (int i = 0; i < sums[0].length; i += LANES) {
      addToFourSums(sums, i, weights, rows);
    }
  }

  private static void addToFourSums(float[][] sums, int i, float[][] weights, float[][] rows) {
    FloatVector a = fromArray(FLOATS, sums[0], i);
    FloatVector b = fromArray(FLOATS, sums[1], i);
    FloatVector c = fromArray(FLOATS, sums[2], i);
    FloatVector d = fromArray(FLOATS, sums[3], i);
    for (int r = 0; r < rows.length; r++) {
      FloatVector row = fromArray(FLOATS, rows[r], i);
      a = a.add(row.mul(weights[0][r]));
      b = b.add(row.mul(weights[1][r]));
      c = c.add(row.mul(weights[2][r]));
      d = d.add(row.mul(weights[3][r]));
    }
    a.intoArray(sums[0], i);
    b.intoArray(sums[1], i);
    c.intoArray(sums[2], i);
    d.intoArray(sums[3], i);
  }

  @Override
  public String name() {
    return "simd";
  }
}

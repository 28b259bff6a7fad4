package org.dataless.index.kernel;

/**
 * The inner loops. {@link #BEST} uses SIMD when the JVM was started with {@code --add-modules
 * jdk.incubator.vector}, and a scalar twin otherwise.
 *
 * <p>Every method but the dot product of floats gives the same bits in both, because no sum of
 * floats crosses lanes and no multiply is fused. Scoring uses only those, so a label never depends
 * on the CPU or the JVM.
 */
public interface Kernels {
  /** The fastest implementation that this JVM can run. */
  Kernels BEST = choose();

  /** Returns the dot product of two slices. Its last bits depend on the implementation. */
  float dot(float[] a, int aFrom, float[] b, int bFrom, int length);

  /** Returns the dot product over the length of {@code a}. */
  int dot(int[] a, byte[] b);

  /** Adds {@code weight} times a slice of {@code x} to a slice of {@code sum}. */
  void addScaled(float[] sum, int sumFrom, float weight, float[] x, int xFrom, int length);

  /** Adds {@code weights[r] * rows[r][i]} to each {@code sum[i]}, for r from 0 up to count. */
  void addRows(float[] sum, float[] weights, float[][] rows, int count);

  /** As above, with rows of bytes, which may be longer than the sum. */
  void addRows(float[] sum, float[] weights, byte[][] rows, int count);

  /** {@link #addRows(float[], float[], float[][], int)} for four sums, which read the rows once. */
  default void addRowsToFour(float[][] sums, float[][] weights, float[][] rows) {
    for (int i = 0; i < 4; i++) {
      addRows(sums[i], weights[i], rows, rows.length);
    }
  }

  /** Returns "simd" or "scalar". */
  String name();

  private static Kernels choose() {
    if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
      return new ScalarKernels();
    }
    try {
      Class<?> simd = Class.forName(Kernels.class.getPackageName() + ".SimdKernels");
      return (Kernels) simd.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException | LinkageError e) {
      // The incubating API may change in a later JDK, and narrow CPUs decline it.
      return new ScalarKernels();
    }
  }
}

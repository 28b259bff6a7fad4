package org.dataless.index.kernel;

/** Plain loops, shaped so that the JIT can vectorise the ones over whole arrays. */
final class ScalarKernels implements Kernels {
  @Override
  public float dot(float[] a, int aFrom, float[] b, int bFrom, int length) {
    float even = 0;
    float odd = 0;
    int i = 0;
    for (; i + 1 < length; i += 2) {
      even += a[aFrom + i] * b[bFrom + i];
      odd += a[aFrom + i + 1] * b[bFrom + i + 1];
    }
    return even + odd + (i < length ? a[aFrom + i] * b[bFrom + i] : 0);
  }

  @Override
  public int dot(int[] a, byte[] b) {
    int sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  @Override
  public void addScaled(float[] sum, int sumFrom, float weight, float[] x, int xFrom, int length) {
    for (int i = 0; i < length; i++) {
      sum[sumFrom + i] += weight * x[xFrom + i];
    }
  }

  @Override
  public void addRows(float[] sum, float[] weights, byte[][] rows, int count) {
    for (int r = 0; r < count; r++) {
      addBytes(sum, weights[r], rows[r]);
    }
  }

  private static void addBytes(float[] sum, float weight, byte[] x) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += weight * x[i];
    }
  }

  @Override
  public void addRows(float[] sum, float[] weights, float[][] rows, int count) {
    int r = 0;
    for (; r + 1 < count; r += 2) {
      addTwo(sum, weights[r], rows[r], weights[r + 1], rows[r + 1]);
    }
    if (r < count) {
      addScaled(sum, 0, weights[r], rows[r], 0, sum.length);
    }
  }

  private static void addTwo(float[] sum, float u, float[] a, float v, float[] b) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = sum[i] + u * a[i] + v * b[i];
    }
  }

  @Override
  public String name() {
    return "scalar";
  }
}

package org.dataless.index.kernel;

/** Dense vector arithmetic whose result is the same on every CPU and JVM. */
public final class Vectors {
  private Vectors() {}

  /** Returns the dot product over the length of {@code a}. */
  public static float dot(float[] a, float[] b) {
    float s0 = 0;
    float s1 = 0;
    float s2 = 0;
    float s3 = 0;
    int i = 0;
    for (; i + 3 < a.length; i += 4) {
      s0 += a[i] * b[i];
      s1 += a[i + 1] * b[i + 1];
      s2 += a[i + 2] * b[i + 2];
      s3 += a[i + 3] * b[i + 3];
    }
    for (; i < a.length; i++) {
      s0 += a[i] * b[i];
    }
    return (s0 + s1) + (s2 + s3);
  }

  /** Returns the Euclidean length. */
  public static float norm(float[] vector) {
    return (float) Math.sqrt(dot(vector, vector));
  }

  /** Scales a vector to length 1, unless it is zero, and returns its former length. */
  public static float normalize(float[] vector) {
    float norm = norm(vector);
    if (norm > 0) {
      scale(vector, 1 / norm);
    }
    return norm;
  }

  /** Returns the index of the first highest of the first {@code length} values, or 0 for none. */
  public static int indexOfMax(float[] values, int length) {
    int best = 0;
    float highest = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < length; i++) {
      if (values[i] > highest) {
        highest = values[i];
        best = i;
      }
    }
    return best;
  }

  /** Returns the largest absolute value. */
  public static float largest(float[] vector) {
    float largest = 0;
    for (float value : vector) {
      largest = Math.max(largest, Math.abs(value));
    }
    return largest;
  }

  /** Multiplies each element by a factor. */
  public static void scale(float[] vector, float factor) {
    for (int i = 0; i < vector.length; i++) {
      vector[i] *= factor;
    }
  }

  /** Adds {@code weight * x[i]} to each {@code sum[i]}. */
  public static void add(float[] sum, float weight, float[] x) {
    Kernels.BEST.addScaled(sum, 0, weight, x, 0, sum.length);
  }
}

package org.dataless.index.kernel;

import java.util.List;

/** Fixed vectors, stored transposed so that one pass takes a vector's dot product with them all. */
public final class ColumnMatrix {
  private static final int WIDEST_LANES = 16;

  private final float[][] rows;
  private final int width;

  /** Copies vectors of the given dimension. */
  public ColumnMatrix(List<float[]> vectors, int dimension) {
    width = padded(vectors.size());
    rows = new float[dimension][width];
    for (int column = 0; column < vectors.size(); column++) {
      float[] vector = vectors.get(column);
      for (int d = 0; d < dimension; d++) {
        rows[d][column] = vector[d];
      }
    }
  }

  /** Rounds a length up so that the kernels have no scalar tail. */
  public static int padded(int length) {
    return (length + WIDEST_LANES - 1) / WIDEST_LANES * WIDEST_LANES;
  }

  /** Returns the dot product with each vector, in order, followed by padding zeros. */
  public float[] dots(float[] vector) {
    float[] dots = new float[width];
    Kernels.BEST.addRows(dots, vector, rows, rows.length);
    return dots;
  }
}

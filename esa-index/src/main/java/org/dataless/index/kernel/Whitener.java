package org.dataless.index.kernel;

import java.util.Arrays;
import java.util.List;

/**
 * Shrinks the directions that a set of vectors has in common. With S the sum of their outer
 * products plus a ridge, and S = L Lᵀ its Cholesky factorisation, it multiplies by L⁻¹ or by L⁻ᵀ.
 */
public final class Whitener {
  private static final int BATCH = 64;

  private final int dimension;
  private final ColumnMatrix inverseRows;
  private final ColumnMatrix inverseColumns;

  /** Factorises the vectors' scatter, with a positive {@code ridge} added to its diagonal. */
  public Whitener(List<float[]> vectors, int dimension, double ridge) {
    float[][] scatter = scatter(vectors, dimension);
    // Gaussian elimination on [S | I], each pivot row over its root, leaves [Lᵀ | L⁻¹].
    float[][] inverse = new float[dimension][dimension];
    for (int d = 0; d < dimension; d++) {
      scatter[d][d] += (float) ridge;
      inverse[d][d] = 1;
    }
    for (int pivot = 0; pivot < dimension; pivot++) {
      float scale = (float) (1 / Math.sqrt(Math.max(scatter[pivot][pivot], ridge)));
      Vectors.scale(scatter[pivot], scale);
      Vectors.scale(inverse[pivot], scale);
      for (int row = pivot + 1; row < dimension; row++) {
        float factor = -scatter[pivot][row];
        Kernels.BEST.addScaled(scatter[row], row, factor, scatter[pivot], row, dimension - row);
        Kernels.BEST.addScaled(inverse[row], 0, factor, inverse[pivot], 0, pivot + 1);
      }
    }
    float[][] transposed = new float[dimension][dimension];
    for (int row = 0; row < dimension; row++) {
      for (int column = 0; column <= row; column++) {
        transposed[column][row] = inverse[row][column];
      }
    }
    this.dimension = dimension;
    inverseRows = new ColumnMatrix(List.of(inverse), dimension);
    inverseColumns = new ColumnMatrix(List.of(transposed), dimension);
  }

  /** Returns the sum of the vectors' outer products. */
  public static float[][] scatter(List<float[]> vectors, int dimension) {
    float[][] scatter = new float[dimension][dimension];
    float[][] batch = new float[BATCH][];
    float[] weights = new float[batch.length];
    for (int from = 0; from < vectors.size(); from += batch.length) {
      int count = Math.min(batch.length, vectors.size() - from);
      vectors.subList(from, from + count).toArray(batch);
      for (int d = 0; d < dimension; d++) {
        for (int i = 0; i < count; i++) {
          weights[i] = batch[i][d];
        }
        Kernels.BEST.addRows(scatter[d], weights, batch, count);
      }
    }
    return scatter;
  }

  /** Returns L⁻¹ x. */
  public float[] whiten(float[] x) {
    return Arrays.copyOf(inverseRows.dots(x), dimension);
  }

  /** Returns L⁻ᵀ w, whose dot product with any x is that of w with {@code whiten(x)}. */
  public float[] pullBack(float[] w) {
    return Arrays.copyOf(inverseColumns.dots(w), dimension);
  }

  /** Replaces each x by S⁻¹ x, which is {@link #pullBack} of {@link #whiten}. */
  public void solveInPlace(List<float[]> vectors) {
    for (int from = 0; from < vectors.size(); from += BATCH) {
      float[][] batch =
          vectors.subList(from, Math.min(vectors.size(), from + BATCH)).toArray(float[][]::new);
      float[][] solved = inverseColumns.dots(inverseRows.dots(batch));
      for (int i = 0; i < batch.length; i++) {
        System.arraycopy(solved[i], 0, batch[i], 0, dimension);
      }
    }
  }
}

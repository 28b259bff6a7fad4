package org.dataless.index.kernel;

import java.util.Arrays;
import java.util.List;

/** Fixed vectors, stored transposed so that one pass takes a vector's dot product with them all. */
public final class ColumnMatrix {
  private static final int WIDEST_LANES = 16;

  /** The columns in a panel, which stays in the cache while a batch of vectors passes over it. */
  private static final int PANEL = 256;

  /** By panel, dimension and column. */
  private final float[][][] panels;

  private final int width;

  /** Copies vectors of the given dimension. */
  public ColumnMatrix(List<float[]> vectors, int dimension) {
    width = padded(vectors.size());
    panels = new float[(width + PANEL - 1) / PANEL][][];
    Arrays.setAll(panels, panel -> new float[dimension][widthOf(panel)]);
    for (int column = 0; column < vectors.size(); column++) {
      float[] vector = vectors.get(column);
      float[][] panel = panels[column / PANEL];
      for (int d = 0; d < dimension; d++) {
        panel[d][column % PANEL] = vector[d];
      }
    }
  }

  /** Rounds a length up so that the kernels have no scalar tail. */
  public static int padded(int length) {
    return (length + WIDEST_LANES - 1) / WIDEST_LANES * WIDEST_LANES;
  }

  private int widthOf(int panel) {
    return Math.min(PANEL, width - panel * PANEL);
  }

  /** Returns the dot product with each vector, in order, followed by padding zeros. */
  public float[] dots(float[] vector) {
    return dots(new float[][] {vector})[0];
  }

  /** Returns the {@link #dots(float[])} of several vectors, to the bit, in far less time. */
  public float[][] dots(float[][] vectors) {
    if (panels.length == 1) {
      return dots(vectors, 0);
    }
    float[][] dots = new float[vectors.length][width];
    for (int panel = 0; panel < panels.length; panel++) {
      float[][] parts = dots(vectors, panel);
      for (int i = 0; i < parts.length; i++) {
        System.arraycopy(parts[i], 0, dots[i], panel * PANEL, parts[i].length);
      }
    }
    return dots;
  }

  private float[][] dots(float[][] vectors, int panel) {
    float[][] dots = new float[vectors.length][];
    for (int i = 0; i < dots.length; i++) {
      dots[i] = new float[widthOf(panel)];
    }
    int done = 0;
    for (; done + 4 <= dots.length; done += 4) {
      Kernels.BEST.addRowsToFour(
          Arrays.copyOfRange(dots, done, done + 4),
          Arrays.copyOfRange(vectors, done, done + 4),
          panels[panel]);
    }
    for (; done < dots.length; done++) {
      Kernels.BEST.addRows(dots[done], vectors[done], panels[panel], panels[panel].length);
    }
    return dots;
  }
}

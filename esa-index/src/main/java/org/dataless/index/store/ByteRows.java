package org.dataless.index.store;

import java.io.IOException;
import org.apache.lucene.store.IndexOutput;

/** Dense vectors at a byte an element. Layout of a row: {@code float} unit, {@code byte[]}. */
public final class ByteRows {
  /** Rows are summed twice as fast from the heap as from the file, so this much is kept there. */
  private static final long CACHED_BYTES = 32L << 20;

  private final int dimension;
  private final RowCache cache;

  ByteRows(CheckedFile file, long start, int count, int dimension) {
    this.dimension = dimension;
    cache =
        new RowCache(
            count,
            dimension,
            CACHED_BYTES,
            (row, units) -> {
              long at = start + (4L + dimension) * row;
              file.getBytes(at + 4, units, dimension);
              return file.getFloat(at);
            });
  }

  static void write(IndexOutput out, float[] vector) throws IOException {
    byte[] units = new byte[vector.length];
    CheckedFile.writeFloat(out, quantize(vector, units));
    out.writeBytes(units, units.length);
  }

  /** Rounds a vector to whole {@code units}, which start as zeros, and returns the size of one. */
  public static float quantize(float[] vector, byte[] units) {
    float largest = 0;
    for (float value : vector) {
      largest = Math.max(largest, Math.abs(value));
    }
    float unit = largest / 127;
    for (int i = 0; i < vector.length && unit > 0; i++) {
      units[i] = (byte) Math.round(vector[i] / unit);
    }
    return unit;
  }

  /** Adds {@code weight} times a row to {@code sum}. */
  public void addTo(float[] sum, int row, float weight) {
    addTo(sum, new int[] {row}, new float[] {weight}, 1);
  }

  /**
   * Adds {@code weights[i]} times row {@code rows[i]} to {@code sum}, for the first {@code count}.
   */
  public void addTo(float[] sum, int[] rows, float[] weights, int count) {
    cache.addTo(sum, rows, weights, count);
  }

  /** Returns a copy of one row. */
  public float[] get(int row) {
    float[] vector = new float[dimension];
    addTo(vector, row, 1);
    return vector;
  }
}

package org.dataless.index.store;

import java.io.IOException;
import org.apache.lucene.store.IndexOutput;
import org.dataless.index.kernel.Kernels;

/** Dense vectors at a byte an element. Layout of a row: {@code float} unit, {@code byte[]}. */
public final class ByteRows {
  private static final int FETCHED_AT_ONCE = 32;

  /** Room for fetched rows, which would otherwise be most of what a short text allocates. */
  private static final ThreadLocal<byte[][]> FETCHED =
      ThreadLocal.withInitial(() -> new byte[1][0]);

  private final CheckedFile file;
  private final long start;
  private final int dimension;

  ByteRows(CheckedFile file, long start, int dimension) {
    this.file = file;
    this.start = start;
    this.dimension = dimension;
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
   * All the rows are fetched before any is added, so that their cache misses overlap.
   */
  public void addTo(float[] sum, int[] rows, float[] weights, int count) {
    if (FETCHED.get()[0].length < dimension) {
      FETCHED.set(new byte[FETCHED_AT_ONCE][dimension]);
    }
    byte[][] fetched = FETCHED.get();
    float[] factors = new float[Math.min(count, FETCHED_AT_ONCE)];
    for (int from = 0; from < count; from += FETCHED_AT_ONCE) {
      int size = Math.min(FETCHED_AT_ONCE, count - from);
      for (int i = 0; i < size; i++) {
        factors[i] = weights[from + i] * file.getFloat(position(rows[from + i]));
        file.prefetch(position(rows[from + i]) + 4, fetched[i], dimension);
      }
      for (int i = 0; i < size; i++) {
        file.getBytes(position(rows[from + i]) + 4, fetched[i], dimension);
      }
      Kernels.BEST.addRows(sum, factors, fetched, size);
    }
  }

  /** Returns a copy of one row. */
  public float[] get(int row) {
    float[] vector = new float[dimension];
    addTo(vector, row, 1);
    return vector;
  }

  private long position(int row) {
    return start + (4L + dimension) * row;
  }
}

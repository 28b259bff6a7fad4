package org.dataless.index.store;

import java.io.IOException;
import org.apache.lucene.store.IndexOutput;
import org.dataless.index.kernel.Vectors;

/** Dense vectors at a byte an element. Layout of a row: {@code float} unit, {@code byte[]}. */
public final class ByteRows {
  /** Rows are summed twice as fast from the heap as from the file, so this much is kept there. */
  private static final long CACHED_BYTES = 32L << 20;

  private ByteRows() {}

  /** Opens {@code count} rows of a file. */
  static RowCache read(CheckedFile file, long start, int count, int dimension) {
    return new RowCache(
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
    float unit = Vectors.largest(vector) / 127;
    for (int i = 0; i < vector.length && unit > 0; i++) {
      units[i] = (byte) Math.round(vector[i] / unit);
    }
    return unit;
  }
}

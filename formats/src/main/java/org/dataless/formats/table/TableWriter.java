package org.dataless.formats.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.dataless.formats.record.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Writes a table in batches of rows. A cell is null, a String, a Number, a Boolean or a {@link
 * Cell}, and text always stays text. Nothing is written before the first rows or the end.
 */
public interface TableWriter {
  /** Writes rows after those before. */
  void write(List<List<@Nullable Object>> rows) throws IOException;

  /**
   * Does the part of {@link #write} that any thread may do at any time, and returns the rest, which
   * must be run in the rows' order.
   */
  default Runnable prepare(List<List<@Nullable Object>> rows) {
    return () -> {
      try {
        write(rows);
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
    };
  }

  /** Completes the table, and leaves its stream open. */
  void finish() throws IOException;
}

package org.dataless.pipeline.input;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records of one file. Each input format is one implementation. */
interface Part {
  /** Returns the next record, or null after the last. */
  @Nullable Entry next() throws IOException;

  /**
   * Returns the names of the records' fields; none if a record is only a text. Of a file, unlike a
   * pipe, it may use up the records.
   */
  default List<String> columns() {
    return List.of();
  }
}

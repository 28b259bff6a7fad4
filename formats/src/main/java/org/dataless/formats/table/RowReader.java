package org.dataless.formats.table;

import java.io.IOException;
import java.util.List;
import org.dataless.formats.record.Column;
import org.jspecify.annotations.Nullable;

/** The rows of a table in some format. */
public interface RowReader {
  /** Returns the next row that is not empty, or null after the last. */
  @Nullable Row next() throws IOException;

  /** Returns the columns, if the file states them apart from its rows; else null. */
  default @Nullable List<Column> schema() {
    return null;
  }

  /** Returns the same rows from the start, if their cells can have types; else null. */
  default @Nullable RowReader typedAgain() throws IOException {
    return null;
  }

  /** Says which part of the file is read, if there was a choice; or "". */
  default String layout() {
    return "";
  }
}

package org.dataless.formats.record;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The records of one file. An input format implements this, and is listed in the catalog. */
public interface RecordReader {
  /** Returns the next record, or null after the last. */
  @Nullable RawRecord next() throws IOException;

  /** Returns the names of the first records' fields; none if a record is only a text. */
  default List<String> names() {
    return List.of();
  }

  /** Returns the fields of the first records. */
  default List<Map<String, String>> sample() {
    return List.of();
  }

  /**
   * Returns the columns of a table that could hold every record.
   *
   * @param typed whether their types are wanted, which may cost a pass over the file
   */
  default List<Column> columns(boolean typed) throws IOException {
    return Column.texts(names());
  }

  /** Says what was found out about the file's layout, such as where its header is; or "". */
  default String layout() {
    return "";
  }

  /** Returns the reader of a file that is one record. */
  static RecordReader of(RawRecord only) {
    Queue<RawRecord> left = new ArrayDeque<>(List.of(only));
    return left::poll;
  }
}

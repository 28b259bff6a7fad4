package org.dataless.pipeline.input;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Some records in a row, not yet parsed. Any thread may parse them. */
public final class Batch {
  private final List<Supplier<Document>> records;
  private final long position;

  Batch(List<Supplier<Document>> records, long position) {
    this.records = records;
    this.position = position;
  }

  /** Parses the records. */
  public List<Document> documents() {
    return IntStream.range(0, size()).mapToObj(this::document).toList();
  }

  /** Parses one record. */
  public Document document(int index) {
    return records.get(index).get().checkEncoding();
  }

  /** Returns the number of records. */
  public int size() {
    return records.size();
  }

  /** Returns how far reading had come, out of {@link Corpus#size}. */
  public long position() {
    return position;
  }
}

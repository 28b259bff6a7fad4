package org.dataless.index.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.store.IndexOutput;

/**
 * Numbered strings, at the end of a file's body. Layout: the UTF-8 bytes, {@code int[count + 1]}
 * offsets into them, {@code int count}.
 */
public final class StringTable {
  private final CheckedFile file;
  private final int count;
  private final long offsets;
  private final long start;

  public StringTable(CheckedFile file) {
    this.file = file;
    count = file.getInt(file.end() - 4);
    offsets = file.end() - 4 - 4L * (count + 1);
    start = offsets - file.getInt(offsets + 4L * count);
  }

  public static void write(IndexOutput out, List<String> strings) throws IOException {
    int[] offsets = new int[strings.size() + 1];
    for (int i = 0; i < strings.size(); i++) {
      byte[] bytes = strings.get(i).getBytes(UTF_8);
      out.writeBytes(bytes, bytes.length);
      offsets[i + 1] = Math.addExact(offsets[i], bytes.length);
    }
    for (int offset : offsets) {
      out.writeInt(offset);
    }
    out.writeInt(strings.size());
  }

  /** Returns the number of strings. */
  public int size() {
    return count;
  }

  /** Returns one string. */
  public String get(int index) {
    long entry = offsets + 4L * Objects.checkIndex(index, count);
    int from = file.getInt(entry);
    byte[] bytes = new byte[file.getInt(entry + 4) - from];
    file.getBytes(start + from, bytes, bytes.length);
    return new String(bytes, UTF_8);
  }

  /** Returns the table's first position, which is where the rest of the body ends. */
  public long start() {
    return start;
  }
}

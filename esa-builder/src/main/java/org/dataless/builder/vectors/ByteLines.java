package org.dataless.builder.vectors;

import java.io.IOException;
import java.io.InputStream;
import org.apache.lucene.util.BytesRefBuilder;

/** A cursor over a stream's lines, as bytes, that refuses a line too long to be meant as one. */
final class ByteLines {
  private final InputStream in;
  private final int longest;
  private final byte[] buffer = new byte[1 << 16];
  private final BytesRefBuilder line = new BytesRefBuilder();
  private int position;
  private int limit;

  /** Places the cursor before the first line. */
  ByteLines(InputStream in, int longest) {
    this.in = in;
    this.longest = longest;
  }

  /** Moves to the next line, and returns false if there is none. */
  boolean next() throws IOException {
    line.clear();

    while (true) {
      if (position == limit) {
        position = 0;
        limit = Math.max(0, in.read(buffer));
        if (limit == 0) {

          return line.length() > 0;
        }
      }
      int end = position;
      while (end < limit && buffer[end] != '\n') {
        end++;
      }
      line.append(buffer, position, end - position);
      if (line.length() > longest) {
        throw new IOException("a line is longer than the limit of " + longest + " bytes");
      }
      position = Math.min(end + 1, limit);
      if (end < limit) {
        return true;
      }
    }
  }

  /** Returns an array that starts with the line, without its line feed. It is reused. */
  byte[] bytes() {
    return line.bytes();
  }

  /** Returns the line's length. */
  int length() {
    return line.length();
  }
}

package org.dataless.formats;

import java.io.IOException;
import java.io.InputStream;
import org.apache.lucene.util.BytesRefBuilder;

/** A cursor over a stream's lines, as bytes, that refuses a line too long to be meant as one. */
public final class Lines {
  private final InputStream in;
  private final int longest;
  private final byte[] buffer = new byte[1 << 16];
  private final BytesRefBuilder line = new BytesRefBuilder();
  private int position;
  private int limit;
  private long number;

  /** Places the cursor before the first line. */
  public Lines(InputStream in, int longest) {
    this.in = in;
    this.longest = longest;
  }

  /** Moves to the next line, and returns false if there is none. */
  public boolean next() throws IOException {
    line.clear();
    number++;
    while (true) {
      if (position == limit) {
        position = 0;
        limit = Math.max(0, in.read(buffer));
        if (limit == 0) {
          number -= line.length() == 0 ? 1 : 0;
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
  public byte[] bytes() {
    return line.bytes();
  }

  /** Returns the line's length. */
  public int length() {
    return line.length();
  }

  /** Returns the line's number, counted from 1. */
  public long number() {
    return number;
  }
}

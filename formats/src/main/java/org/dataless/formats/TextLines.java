package org.dataless.formats;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.dataless.index.analysis.Lexicon;
import org.jspecify.annotations.Nullable;

/** Reads lines as {@link java.io.BufferedReader} does, but never holds one past the limit. */
public final class TextLines {
  /** The most characters in one record. */
  public static final int LONGEST = Lexicon.LONGEST_TEXT;

  /** How messages state the limit. */
  public static final String TOO_LONG = "longer than the limit of " + LONGEST + " characters";

  /** A line that opens or closes a block of code in Markdown. */
  public static final Pattern FENCE = Pattern.compile("(?m)^```+ ?\\w* *$");

  private final Reader reader;
  private final boolean pipe;
  private final char[] buffer = new char[1 << 15];
  private String chunk = "";
  private int position;
  private int nextReturn;
  private int nextFeed;
  private boolean afterReturn;
  private long number;

  /** A line passed the limit, and has been skipped. */
  public static final class TooLongException extends IOException {
    private static final long serialVersionUID = 1L;
  }

  /** Reads a text. The writer of a {@code pipe} may wait for an answer to each line. */
  public TextLines(Reader reader, boolean pipe) {
    this.reader = reader;
    this.pipe = pipe;
  }

  /** Returns the number of the last line read, counting from 1. */
  public long number() {
    return number;
  }

  /** Returns whether a whole line that is not blank is at hand. */
  public boolean isReady() {
    int start = position;
    while (start < chunk.length() && chunk.charAt(start) <= ' ') {
      start++;
    }
    return !pipe || chunk.indexOf('\n', start) >= 0;
  }

  /** Returns the next line without its ending, or null after the last. */
  public @Nullable String next() throws IOException {
    StringBuilder pieces = null;
    long length = 0;
    while (position < chunk.length() || fill()) {
      if (afterReturn) {
        afterReturn = false;
        position += chunk.charAt(position) == '\n' ? 1 : 0;
        continue;
      }
      int start = position;
      int end = lineEnd();
      boolean complete = end < chunk.length();
      position = complete ? end + 1 : end;
      afterReturn = complete && end == nextReturn;
      if (complete && length == 0) {
        number++;
        return chunk.substring(start, end);
      }
      length += end - start;
      if (length > LONGEST) {
        pieces = null;
      } else {
        pieces =
            (pieces == null ? new StringBuilder() : pieces).append(chunk.substring(start, end));
      }
      if (complete) {
        break;
      }
    }
    if (length == 0) {
      return null;
    }
    number++;
    if (pieces == null) {
      throw new TooLongException();
    }
    return pieces.toString();
  }

  // String.indexOf is vectorised, and this runs on one thread for all the workers.
  private int lineEnd() {
    if (nextReturn < position) {
      nextReturn = indexOrEnd('\r');
    }
    if (nextFeed < position) {
      nextFeed = indexOrEnd('\n');
    }
    return Math.min(nextReturn, nextFeed);
  }

  private int indexOrEnd(char c) {
    int index = chunk.indexOf(c, position);
    return index < 0 ? chunk.length() : index;
  }

  private boolean fill() throws IOException {
    int count = reader.read(buffer);
    if (count < 0) {
      return false;
    }
    chunk = new String(buffer, 0, count);
    position = 0;
    nextReturn = -1;
    nextFeed = -1;
    return position < count || fill();
  }
}

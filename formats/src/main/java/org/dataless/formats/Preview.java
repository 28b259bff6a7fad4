package org.dataless.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.function.Predicate;
import org.apache.commons.io.input.BrokenInputStream;
import org.jspecify.annotations.Nullable;

/** The first 128 KB of a file. Of a pipe it is what has arrived, up to the end of a line. */
public final class Preview {
  private static final int LONGEST = 1 << 17;
  private static final int CHECKED_FOR_CONTROLS = 2000;

  private final InputStream rest;
  private final boolean pipe;
  private byte[] head = new byte[1 << 12];
  private int length;
  private boolean ended;
  private @Nullable IOException failure;
  private String text = "";
  private boolean marked;
  private boolean needsMark;

  Preview(InputStream in, boolean pipe) throws IOException {
    rest = in;
    this.pipe = pipe;
    readWhile(start -> start.isBlank() || !start.matches("(?s).*[\\r\\n]\0?"));
  }

  /** Returns the text. */
  public String text() {
    return text;
  }

  /** Returns whether this is all that there is. */
  public boolean isWhole() {
    return ended;
  }

  /** Returns whether the first bytes are these, given a character for each. */
  public boolean startsWith(String signature) {
    return new String(head, 0, Math.min(length, signature.length()), ISO_8859_1).equals(signature);
  }

  /** Returns the first line that is not blank, stripped. */
  public String firstLine() {
    return text.lines().filter(line -> !line.isBlank()).findFirst().orElse("").strip();
  }

  /** Returns the text, without a last line that may be cut. */
  public String firstLines() {
    int end = text.lastIndexOf('\n');
    return ended || end < 0 ? text : text.substring(0, end);
  }

  /** Returns whether a program that opens this file as meant would need a mark to read UTF-8. */
  public boolean needsMark() {
    return needsMark;
  }

  boolean isMarked() {
    return marked;
  }

  boolean isText() {
    // Random bytes are one tenth controls. Text has a stray one, and the escapes of colours.
    String start = text.substring(0, Math.min(text.length(), CHECKED_FOR_CONTROLS));
    long controls =
        start.chars().filter(c -> c < ' ' && c != 0x1B && !Character.isWhitespace(c)).count();
    return !start.startsWith("%PDF-") && controls <= 2 + start.length() / 50;
  }

  /** Returns all the file's bytes, once. */
  InputStream bytes() {
    return new SequenceInputStream(
        new ByteArrayInputStream(head, 0, length),
        failure == null ? rest : new BrokenInputStream(failure));
  }

  void readWhile(Predicate<String> incomplete) throws IOException {
    int before = length;
    while (length < LONGEST
        && !ended
        && failure == null
        && (!pipe
            || rest.available() > 0
            || incomplete.test(new String(head, 0, length, ISO_8859_1)))) {
      if (length == head.length) {
        head = Arrays.copyOf(head, length * 2);
      }
      try {
        int count = rest.read(head, length, head.length - length);
        ended = count < 0;
        length += Math.max(count, 0);
      } catch (IOException damaged) {
        if (length == 0) {
          throw damaged;
        }
        // The records before the damage are still read.
        failure = damaged;
      }
    }
    if (length > before) {
      TextDecoder decoder = TextDecoder.of(head, length);
      text = decoder.readAll();
      marked = decoder.isMarked();
      needsMark = decoder.isMarkedOrLegacy();
    }
  }
}

package org.dataless.builder.vectors;

import com.fasterxml.jackson.core.io.NumberInput;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Lines of a word and its numbers. A word can hold spaces, so the numbers count from the end. */
final class TextRows implements VectorRows {
  private static final int LONGEST_NUMBER = 64;

  private final ByteLines lines;
  private final int[] starts;
  private final int[] ends;
  private final char[] digits = new char[LONGEST_NUMBER];
  private int wordLength;

  TextRows(InputStream in, int dimension) {
    lines = new ByteLines(in, LONGEST_WORD + LONGEST_NUMBER * dimension);
    starts = new int[dimension];
    ends = new int[dimension];
  }

  /** Returns how many numbers end a line, after at least one field for the word. */
  static int countNumbers(String line) {
    String[] fields = line.strip().split("[ \t]+", -1);
    int count = 0;
    while (count < fields.length - 1) {
      char[] field = fields[fields.length - 1 - count].toCharArray();
      if (Float.isNaN(parse(field, field.length))) {
        break;
      }
      count++;
    }
    return count;
  }

  @Override
  public boolean next() throws IOException {
    int at = 0;
    while (at == 0) {
      if (!lines.next()) {
        return false;
      }
      at = skipSpace(lines.length());
    }
    byte[] line = lines.bytes();
    for (int i = starts.length - 1; i >= 0; i--) {
      ends[i] = at;
      while (at > 0 && !isSpace(line[at - 1])) {
        at--;
      }
      starts[i] = at;
      at = skipSpace(at);
    }
    wordLength = at;
    return true;
  }

  private int skipSpace(int end) {
    while (end > 0 && isSpace(lines.bytes()[end - 1])) {
      end--;
    }
    return end;
  }

  private static boolean isSpace(byte b) {
    return b == ' ' || b == '\t' || b == '\r';
  }

  @Override
  public byte[] word() {
    return lines.bytes();
  }

  @Override
  public int wordLength() {
    return wordLength;
  }

  @Override
  public void read(float[] vector) {
    Arrays.fill(vector, Float.NaN);
    byte[] line = lines.bytes();
    for (int i = 0; i < vector.length && ends[i] - starts[i] <= LONGEST_NUMBER; i++) {
      for (int at = starts[i]; at < ends[i]; at++) {
        digits[at - starts[i]] = (char) (line[at] & 0xFF);
      }
      vector[i] = parse(digits, ends[i] - starts[i]);
    }
  }

  private static float parse(char[] text, int length) {
    try {
      return NumberInput.parseFloat(text, 0, length, true);
    } catch (NumberFormatException e) {
      return Float.NaN;
    }
  }
}

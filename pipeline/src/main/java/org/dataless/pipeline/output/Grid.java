package org.dataless.pipeline.output;

import java.util.List;

/** Lines up a small table for a person. */
public final class Grid {
  private Grid() {}

  /** Returns rows with their first {@code names} columns flush left, and the others flush right. */
  public static String of(List<List<String>> rows, int names) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        line.append(pad(row.get(i), i < names ? widths[i] : -widths[i])).append("  ");
      }
      text.append(Printable.line(line.toString()).stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /** Pads text on the right to a width, or on the left if the width is negative. */
  static String pad(String text, int width) {
    String spaces = " ".repeat(Math.max(0, Math.abs(width) - text.length()));
    return width < 0 ? spaces + text : text + spaces;
  }
}

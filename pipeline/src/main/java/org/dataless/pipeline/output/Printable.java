package org.dataless.pipeline.output;

/** Makes users' text safe to show: no character of it can move a cursor or reorder a line. */
public final class Printable {
  private static final char REPLACEMENT = '\uFFFD';

  private Printable() {}

  /** Returns text on one line, with a space for each break and a mark for each other control. */
  public static String line(String text) {
    return replace(text, false);
  }

  /** Returns text with its tabs and line feeds, and a mark for each other control. */
  static String lines(String text) {
    return replace(text, true);
  }

  /** Returns the start of a text on one line, of at most {@code width} characters. */
  public static String excerpt(String text, int width) {
    StringBuilder start = new StringBuilder();
    for (int i = 0; i < text.length() && start.length() <= width; i++) {
      char c = text.charAt(i);
      if (!Character.isWhitespace(c)) {
        boolean follows = !start.isEmpty() && Character.isWhitespace(text.charAt(i - 1));
        start.append(follows ? " " : "").append(c);
      }
    }
    if (start.length() > width) {
      start.setLength(width - (Character.isLowSurrogate(start.charAt(width - 1)) ? 2 : 1));
      start.append('…');
    }
    return line(start.toString());
  }

  static boolean isControl(int c) {
    return Character.isISOControl(c)
        || (c >= 0x202A && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }

  private static String replace(String text, boolean keepBreaks) {
    char[] safe = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isControl(c) && !(keepBreaks && (c == '\n' || c == '\t'))) {
        safe = safe == null ? text.toCharArray() : safe;
        safe[i] = Character.isWhitespace(c) ? ' ' : REPLACEMENT;
      }
    }
    return safe == null ? text : new String(safe);
  }
}

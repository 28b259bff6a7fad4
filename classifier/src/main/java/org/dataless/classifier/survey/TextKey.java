package org.dataless.classifier.survey;

/**
 * Recognises a text after a round trip through a spreadsheet, which may change its spacing or cut
 * it.
 */
public final class TextKey {
  private static final int LONGEST = 1000;

  private TextKey() {}

  /** Returns a hash of the start of a text, without its white space and apostrophes. */
  public static long of(String text) {
    long hash = 0;
    for (int i = 0, kept = 0; i < text.length() && kept < LONGEST; i++) {
      char c = text.charAt(i);
      if (c != '\'' && !Character.isSpaceChar(c) && !Character.isISOControl(c)) {
        hash = (hash ^ c) * 0x9E3779B97F4A7C15L;
        kept++;
      }
    }
    return hash;
  }
}

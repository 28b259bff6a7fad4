package org.dataless.index.analysis;

/** Puts the words that cleaning kept together again, for a reader that needs running text. */
final class OwnWords {
  private static final String PUNCTUATION = ".,;:!?";

  private OwnWords() {}

  /** Returns the words of full weight as they are written, with the punctuation between them. */
  static String of(WordList words) {
    float full = 0;
    for (int i = 0; i < words.size(); i++) {
      full = Math.max(full, Math.min(1, words.weight(i)));
    }
    StringBuilder out = new StringBuilder();
    int done = 0;
    for (int i = 0; i < words.size(); i++) {
      if (words.weight(i) >= full && words.end(i) > done) {
        appendGap(out, words.text(), done, words.start(i));
        // The pairs of characters of a script without spaces overlap.
        out.append(
            words.start(i) < done ? words.text().substring(done, words.end(i)) : words.written(i));
        done = words.end(i);
      }
    }
    appendGap(out, words.text(), done, words.text().length());
    return out.toString().strip();
  }

  /** A gap with a letter or digit in it is what cleaning took out, after any punctuation. */
  private static void appendGap(StringBuilder out, String text, int from, int to) {
    int at = from;
    while (at < to && !Character.isLetterOrDigit(text.charAt(at))) {
      at++;
    }
    if (at >= to) {
      out.append(text, from, at);
      return;
    }
    for (at = from; PUNCTUATION.indexOf(text.charAt(at)) >= 0; at++) {
      out.append(text.charAt(at));
    }
    out.append(' ');
  }
}

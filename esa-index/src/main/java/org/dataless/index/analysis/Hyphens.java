package org.dataless.index.analysis;

import java.util.function.LongPredicate;

/**
 * Joins the two halves of a word that a hyphen has parted. Each method takes a cursor on the first
 * half, and either adds the whole word and returns its end, or returns -1.
 */
final class Hyphens {
  /** The most spaces and line ends between the halves of a broken word. */
  private static final int LONGEST_BREAK = 12;

  private final Lexicon lexicon;
  private final LongPredicate userWords;
  private final WordList words;
  private final String text;

  Hyphens(Lexicon lexicon, LongPredicate userWords, WordList words) {
    this.lexicon = lexicon;
    this.userWords = userWords;
    this.words = words;
    text = words.text();
  }

  /** Joins "GPT-4" if the user has written "GPT4". */
  int joinNumber(Words cursor) {
    int hyphen = cursor.end();
    Words number = new Words(text);
    if (!Character.isLetter(text.charAt(hyphen - 1)) || !number.readAt(hyphen + 1)) {
      return -1;
    }
    String word = cursor.word() + number.word();
    if (!userWords.test(Words.hash(word))) {
      return -1;
    }
    words.add(cursor.start(), number.end(), word);
    return number.end();
  }

  /** Joins "vacci-" and "nation". A hyphen at a line's end may also be the one of "well-known". */
  int mendBreak(Words cursor) {
    int hyphen = cursor.end();
    int at = hyphen + 1;
    boolean newLine = false;
    for (; at < text.length() && text.charAt(at) <= ' ' && at - hyphen < LONGEST_BREAK; at++) {
      newLine |= text.charAt(at) == '\n' || text.charAt(at) == '\r';
    }
    Words second = new Words(text);
    if (at == text.length()
        || !Character.isLetter(text.charAt(hyphen - 1))
        || !Character.isLetter(text.charAt(at))
        || !second.readAt(at)) {
      return -1;
    }
    String word = cursor.word() + second.word();
    boolean sameCase =
        Character.isLowerCase(text.charAt(at)) || Character.isUpperCase(text.charAt(hyphen - 1));
    boolean fragments = !isWord(cursor.hash()) && !isWord(second.hash());
    boolean mend =
        text.charAt(hyphen) == '\u00AD'
            || (sameCase && (isWord(Words.hash(word)) || (newLine && (fragments || isTerm(word)))));
    if (!mend || word.length() > Words.LONGEST) {
      return -1;
    }
    words.add(cursor.start(), second.end(), word);
    return second.end();
  }

  private boolean isWord(long hash) {
    return lexicon.row(hash) >= 0 || userWords.test(hash);
  }

  private boolean isTerm(String word) {
    String stem = lexicon.stem(word);
    return stem != null && lexicon.termOf(stem) >= 0;
  }
}

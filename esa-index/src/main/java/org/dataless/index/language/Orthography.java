package org.dataless.index.language;

import java.text.BreakIterator;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Pattern;

/** Where a language's words end and how they lose their capitals, as Lucene's analyzers have it. */
public enum Orthography {
  /** The rules of most languages. */
  STANDARD,

  /** A dot between letters, as in "col·legi", is part of the word. */
  CATALAN,

  /** The small letter before the capital of "nAthair" and "tUisce" is not part of the word. */
  IRISH,

  /** A zero-width non-joiner ends a word. */
  PERSIAN,

  /** Words are found with the JDK's dictionary. */
  THAI,

  /** "I" is the capital of "ı", and "İ" that of "i". */
  TURKISH;

  private static final Pattern IRISH_PREFIX = Pattern.compile("^[nt](?=[AEIOUÁÉÍÓÚ])");

  /** Returns whether a character's script is written without spaces between words. */
  public static boolean isUnspaced(int c) {
    if (c < 0x0E00) {
      return false;
    } else if (isCommonIdeograph(c)) {
      return true;
    }
    return switch (Character.UnicodeScript.of(c)) {
      case HAN, HIRAGANA, KATAKANA, HANGUL, THAI, LAO, KHMER, MYANMAR -> true;
      default -> c == 'ー';
    };
  }

  /**
   * Returns whether a character is in the main block of Chinese, which has one form and no case.
   */
  public static boolean isCommonIdeograph(int c) {
    return c >= 0x4E00 && c <= 0x9FA5;
  }

  /** Returns whether a character joins two letters here, given whether it does so as a rule. */
  public boolean joins(char c, boolean asRule) {
    return asRule ? this != PERSIAN || c != '\u200C' : this == CATALAN && c == '·';
  }

  /** Returns a word in a form that the standard rules put in the right lower case. */
  public String respell(String word) {
    return switch (this) {
      case TURKISH -> word.replace("I\u0307", "i").replace('İ', 'i').replace('I', 'ı');
      case IRISH -> IRISH_PREFIX.matcher(word).replaceFirst("");
      default -> word;
    };
  }

  /** Returns whether a word that begins with this character ends at one of {@link #boundaries}. */
  public boolean usesDictionary(int c) {
    return this == THAI && Character.UnicodeScript.of(c) == Character.UnicodeScript.THAI;
  }

  /** Returns the offsets at which the dictionary ends a text's words. */
  public BitSet boundaries(String text) {
    BreakIterator breaks = BreakIterator.getWordInstance(Locale.forLanguageTag("th"));
    breaks.setText(text);
    BitSet ends = new BitSet(text.length() + 1);
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      ends.set(end);
    }
    return ends;
  }
}

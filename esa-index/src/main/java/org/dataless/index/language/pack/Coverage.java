package org.dataless.index.language.pack;

import org.dataless.index.analysis.WordList;
import org.dataless.index.language.pack.LanguagePack.Source;

/**
 * How much of a text a pack knows. A language without a profile, such as Afrikaans, looks most like
 * one with a pack, and only this tells them apart.
 *
 * @param words the words that were looked up, without names that the pack lacks
 * @param missed how many of them it lacks; one that is guessed or English counts in part
 * @param english how many of those are common English words
 */
record Coverage(int words, double missed, int english) {
  // A pack may miss this share of the words. Past a few words, misses and misfit are also added up.
  private static final double MOST_MISSED = 0.45;
  private static final double FEW_MISSED = 2;
  private static final double MISFIT_OF_MISSING_ALL = 6;
  private static final double MOST_MISFIT = 2.6;

  /** Rows are in order of frequency. */
  static final int FIRST_RARE_ROW = 12_000;

  /** A shorter word is often spelt the same in two languages by chance. */
  private static final int SHORTEST_TELLING = 5;

  private static final double PARTLY = 0.44;

  /** Looks up one word in every {@code step}. */
  static Coverage of(LanguagePack pack, WordList text, int step) {
    int words = 0;
    double missed = 0;
    int english = 0;
    for (int word = 0; word < text.size(); word += step) {
      int first = text.text().codePointAt(text.start(word));
      if (Character.isLetter(first)) {
        Source source = pack.source(text, word);
        if (source == Source.LISTED) {
          words++;
        } else if (word == 0 || !Character.isUpperCase(first)) {
          words++;
          missed += source == Source.NONE ? 1 : PARTLY;
          english += Character.isLowerCase(first) && isCommon(text, word) ? 1 : 0;
        }
      }
    }
    return new Coverage(words, missed, english);
  }

  private static boolean isCommon(WordList text, int word) {
    return text.row(word) >= 0
        && text.row(word) < FIRST_RARE_ROW
        && text.end(word) - text.start(word) >= SHORTEST_TELLING;
  }

  /** Returns whether the text is in the pack's language, given how ill its spelling fits that. */
  boolean suffices(double misfit) {
    double share = missed / Math.max(1, words);
    return share <= MOST_MISSED
        && (missed <= FEW_MISSED || misfit + MISFIT_OF_MISSING_ALL * share <= MOST_MISFIT);
  }
}

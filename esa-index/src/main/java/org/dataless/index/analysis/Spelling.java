package org.dataless.index.analysis;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.dataless.index.store.WordTable;

/**
 * Finds the first word of a list that is one slip away from an unknown one: a letter missing,
 * added, wrong, or swapped with the next.
 *
 * <p>A short string of random letters is often one slip from some word. So a short word must be a
 * common one and keep its first letter, and the shortest allow no wrong or added letter.
 */
final class Spelling {
  private static final int SHORTEST = 4;
  private static final int CANDIDATE_ROWS = 30_000;
  private static final int NO_PLACE = -1;

  /** By a word's length: the index in the list from which it is too rare to have been meant. */
  private final IntUnaryOperator limit;

  /**
   * The first word that gives a string when the letter at one place is left out, by the string's
   * hash plus that place; and each whole word, as if the place were {@link #NO_PLACE}.
   */
  private final HashIndex shortened;

  private Spelling(List<String> candidates, IntUnaryOperator limit) {
    this.limit = limit;
    shortened = new HashIndex(candidates.stream().mapToInt(word -> word.length() + 1).sum());
    for (int index = 0; index < candidates.size(); index++) {
      String word = candidates.get(index);
      if (index < limit.applyAsInt(word.length()) && isSpelt(word)) {
        shortened.putIfAbsent(Words.hash(word) + NO_PLACE, index);
        for (int place = 0; word.length() > SHORTEST && place < word.length(); place++) {
          shortened.putIfAbsent(Words.hashWithout(word, place) + place, index);
        }
      }
    }
  }

  /** Corrects to the common rows of a table. */
  static Spelling ofTable(WordTable words) {
    return new Spelling(
        IntStream.range(0, Math.min(words.size(), CANDIDATE_ROWS)).mapToObj(words::word).toList(),
        length -> length <= 5 ? 4000 : length == 6 ? 12_000 : CANDIDATE_ROWS);
  }

  /** Corrects to any word of a list. */
  static Spelling ofList(List<String> words) {
    return new Spelling(words, length -> words.size());
  }

  /** Returns whether a string is long enough to correct, and made of letters. */
  static boolean isSpelt(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (!Character.isLetter(word.charAt(i)) && word.charAt(i) != '\'') {
        return false;
      }
    }
    return word.length() >= SHORTEST;
  }

  /** Returns the index of the word that was probably meant, or -1. */
  int correct(String word) {
    int length = word.length();
    long[] keys = new long[4 * length + 1];
    int[] lengths = new int[keys.length];
    int count = 0;
    long hash = Words.hash(word);
    for (int place = length < 7 ? 1 : 0; place <= length; place++) {
      keys[count] = hash + place; // A letter is missing.
      lengths[count++] = length + 1;
      if (place < length && length > SHORTEST) {
        long without = Words.hashWithout(word, place);
        keys[count] = without + place; // A letter is wrong.
        lengths[count++] = length;
        keys[count] = without + NO_PLACE; // A letter was added.
        lengths[count++] = length - 1;
      }
      if (place + 1 < length) {
        keys[count] = Words.hashSwapped(word, place) + NO_PLACE;
        lengths[count++] = length;
      }
    }
    int[] found = shortened.getAll(keys, count);
    int best = -1;
    for (int i = 0; i < count; i++) {
      if (found[i] >= 0 && found[i] < limit.applyAsInt(lengths[i])) {
        best = best < 0 ? found[i] : Math.min(best, found[i]);
      }
    }
    return best;
  }
}

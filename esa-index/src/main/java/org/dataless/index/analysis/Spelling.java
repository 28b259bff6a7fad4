package org.dataless.index.analysis;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.LongToIntFunction;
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

  /** By a word's length: the index in the list from which it is too rare to have been meant. */
  private final IntUnaryOperator limit;

  private final LongToIntFunction whole;

  /** The first word that gives a string when the letter at one place is left out. */
  private final HashIndex shortened;

  private Spelling(List<String> candidates, LongToIntFunction whole, IntUnaryOperator limit) {
    this.whole = whole;
    this.limit = limit;
    shortened = new HashIndex(candidates.stream().mapToInt(String::length).sum());
    for (int index = 0; index < candidates.size(); index++) {
      String word = candidates.get(index);
      if (word.length() > SHORTEST && index < limit.applyAsInt(word.length()) && isSpelt(word)) {
        for (int place = 0; place < word.length(); place++) {
          shortened.putIfAbsent(Words.hashWithout(word, place) + place, index);
        }
      }
    }
  }

  /** Corrects to the common rows of a table; {@code rows} finds a row by its word's hash. */
  static Spelling ofTable(WordTable words, LongToIntFunction rows) {
    return new Spelling(
        IntStream.range(0, Math.min(words.size(), CANDIDATE_ROWS)).mapToObj(words::word).toList(),
        rows,
        length -> length <= 5 ? 4000 : length == 6 ? 12_000 : CANDIDATE_ROWS);
  }

  /** Corrects to any word of a list; {@code indexes} finds a word in it by its hash. */
  static Spelling ofList(List<String> words, LongToIntFunction indexes) {
    return new Spelling(words, indexes, length -> words.size());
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
    int best = Integer.MAX_VALUE;
    long hash = Words.hash(word);
    for (int place = length < 7 ? 1 : 0; place <= length; place++) {
      best = better(best, shortened.get(hash + place), length + 1);
      if (place < length && length > SHORTEST) {
        long without = Words.hashWithout(word, place);
        best = better(best, shortened.get(without + place), length);
        best = better(best, whole.applyAsInt(without), length - 1);
      }
      if (place + 1 < length) {
        best = better(best, whole.applyAsInt(Words.hashSwapped(word, place)), length);
      }
    }
    return best < Integer.MAX_VALUE ? best : -1;
  }

  private int better(int best, int index, int length) {
    return index >= 0 && index < limit.applyAsInt(length) ? Math.min(best, index) : best;
  }
}

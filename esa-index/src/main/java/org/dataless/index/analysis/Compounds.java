package org.dataless.index.analysis;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.function.LongToIntFunction;

/**
 * Finds where words that are run together part. Each method returns the offset after every part, or
 * no offsets. A {@code rank} gives a word's place by frequency from its hash, or -1.
 */
final class Compounds {
  private static final int[] WHOLE = {};
  private static final int COMMON_ROWS = 12_000;

  /** In a hashtag, a word of one or two letters must be among this many commonest. */
  private static final int COMMON_SHORT_ROWS = 400;

  /** Added to each rank, so that a few very common words do not beat one rarer word. */
  private static final int RANK_OFFSET = 50;

  private Compounds() {}

  /** Splits AddToPlaylist or getHTTPStatus at its capitals, if the parts are mostly words. */
  static int[] humps(String written, LongToIntFunction rank) {
    int length = written.length();
    if (!hasHump(written, 0, length)) {
      return WHOLE;
    }
    IntArrayList ends = new IntArrayList();
    int knownLetters = 0;
    for (int from = 0, to; from < length; from = to) {
      to = humpEnd(written, from, length);
      ends.add(to);
      long hash = Words.hash(Words.normalize(written.substring(from, to)));
      knownLetters += to - from > 1 && rank.applyAsInt(hash) >= 0 ? to - from : 0;
    }
    // Random mixed case, as in encoded data, falls into parts of a letter or two.
    boolean random =
        length < 2.6 * ends.size() || (knownLetters * 3 < length && length < 4 * ends.size());
    return random ? WHOLE : ends.toArray();
  }

  /** Returns whether a capital begins a new part inside a stretch of a text. */
  static boolean hasHump(String text, int start, int end) {
    return humpEnd(text, start, end) < end;
  }

  private static int humpEnd(String text, int from, int end) {
    for (int i = from + 1; i < end; i++) {
      if (Character.isUpperCase(text.charAt(i))
          && (!Character.isUpperCase(text.charAt(i - 1))
              || (i + 2 < end && Character.isLowerCase(text.charAt(i + 1))))) {
        return i;
      }
    }
    return end;
  }

  /** Splits "forsale" into two common words, and "w2" or "windows95" where its digits begin. */
  static int[] halves(String word, LongToIntFunction rank) {
    int[] best = WHOLE;
    int rarest = COMMON_ROWS;
    for (int split = 1; split < word.length(); split++) {
      boolean number =
          Character.isLetter(word.charAt(split - 1)) && Character.isDigit(word.charAt(split));
      if (number || (split >= 3 && word.length() - split >= 4)) {
        int first = rank.applyAsInt(Words.hash(word, 0, split));
        int second = first < 0 ? -1 : rank.applyAsInt(Words.hash(word, split, word.length()));
        if (second >= 0 && Math.max(first, second) < rarest) {
          rarest = Math.max(first, second);
          best = new int[] {split, word.length()};
        }
      }
    }
    return best;
  }

  /** Splits a hashtag into the words that are likeliest under Zipf's law. */
  static int[] segments(String word, LongToIntFunction rank) {
    int length = word.length();
    double[] costs = new double[length + 1];
    int[] ends = new int[length];
    Arrays.fill(costs, 0, length, Double.POSITIVE_INFINITY);
    for (int from = length - 1; from >= 0; from--) {
      for (int to = from + 1; to <= length; to++) {
        double cost = cost(word, from, to, rank) * Math.max(1, costs[to]);
        if (cost < costs[from]) {
          costs[from] = cost;
          ends[from] = to;
        }
      }
    }
    IntArrayList parts = new IntArrayList();
    for (int from = 0; from < length && Double.isFinite(costs[0]); from = ends[from]) {
      parts.add(ends[from]);
    }
    return length < 2.6 * parts.size() ? WHOLE : parts.toArray();
  }

  /** Returns a number that grows as one over the frequency of a part. */
  private static double cost(String word, int from, int to, LongToIntFunction rank) {
    int digits = from;
    while (digits < word.length() && Character.isDigit(word.charAt(digits))) {
      digits++;
    }
    int row = digits == to ? COMMON_SHORT_ROWS - 1 : rank.applyAsInt(Words.hash(word, from, to));
    boolean unlikely = row < 0 || (to - from <= 2 && row >= COMMON_SHORT_ROWS);
    return unlikely ? Double.POSITIVE_INFINITY : 12.0 * (row + RANK_OFFSET);
  }
}

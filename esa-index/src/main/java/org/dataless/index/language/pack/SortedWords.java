package org.dataless.index.language.pack;

import java.util.Collections;
import java.util.List;

/** Finds, among sorted words, one that differs from a given word only in its ending. */
final class SortedWords {
  private static final int LONGEST_ENDING = 4;
  private static final int NEIGHBOURS = 12;

  private SortedWords() {}

  /** Returns the number of characters with which two strings both begin. */
  static int sharedLength(String first, String second) {
    int length = 0;
    int most = Math.min(first.length(), second.length());
    while (length < most && first.charAt(length) == second.charAt(length)) {
      length++;
    }
    return length;
  }

  /**
   * Returns the place of the word with the shortest endings to take off and put on, or -1. The stem
   * that they share has at least {@code shortestStem} characters, and twice as many as each ending.
   */
  static int closest(List<String> sorted, String word, int shortestStem) {
    int place = Collections.binarySearch(sorted, word);
    if (place >= 0) {
      return word.length() >= shortestStem ? place : -1;
    }
    int best = -1;
    int least = Integer.MAX_VALUE;
    for (int stem = word.length(); stem >= shortestStem && best < 0; stem--) {
      int longest = Math.min(LONGEST_ENDING, stem / 2);
      if (word.length() - stem > longest) {
        break;
      }
      String start = word.substring(0, stem);
      int first = Collections.binarySearch(sorted, start);
      first = first < 0 ? -first - 1 : first;
      int last = Math.min(sorted.size(), first + NEIGHBOURS);
      for (int i = first; i < last && sorted.get(i).startsWith(start); i++) {
        int ending = sorted.get(i).length() - stem;
        if (ending <= longest && ending < least && sorted.get(i).indexOf(' ') < 0) {
          best = i;
          least = ending;
        }
      }
    }
    return best;
  }
}

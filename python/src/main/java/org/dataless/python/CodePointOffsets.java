package org.dataless.python;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Turns Java's offsets in a text, which count UTF-16 units, into Python's, which count code points.
 */
final class CodePointOffsets {
  /** Where the second half of each surrogate pair is. */
  private final int[] halves;

  CodePointOffsets(String text) {
    halves =
        IntStream.range(1, text.length())
            .filter(i -> Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
            .toArray();
  }

  int of(int offset) {
    int found = Arrays.binarySearch(halves, offset);
    return offset - (found < 0 ? -found - 1 : found);
  }
}

package org.dataless.pipeline.input;

import org.dataless.formats.record.CellText;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Two texts to compare.
 *
 * @param score how alike people judged them, as the file spells it; empty if it does not say
 * @param place the file and line, for messages
 * @param failure why the row could not be read, starting with its place; else null
 */
public record Pair(
    String first, String second, String score, String place, @Nullable String failure) {

  static Pair failed(String place, String cause) {
    return new Pair("", "", "", place, place + ": " + cause);
  }

  /** Returns the score, and throws if the row is bad or has none. */
  public double judgement() {
    if (failure != null) {
      throw new BadInputException(failure);
    }
    if (first.isEmpty() || second.isEmpty()) {
      throw new BadInputException(place + ": a text is missing");
    }
    return CellText.number(score, place, "score");
  }
}

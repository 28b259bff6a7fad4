package org.dataless.classifier.events;

import java.util.Set;

/**
 * What a word suggests about whether its sentence reports something that happened. "Attacked on
 * Monday" is surer to be an event than "could attack".
 */
enum Factuality {
  NEUTRAL,
  /** A modal verb, a condition or a negation. */
  HEDGE,
  /** A date or a number. */
  DETAIL,
  /** A verb of the present, which tends to state what is generally so. */
  PRESENT;

  private static final Set<String> HEDGES =
      words("would could might must should can will if whether unless not never no cannot");
  private static final Set<String> DETAILS =
      words(
          "monday tuesday wednesday thursday friday saturday sunday yesterday two three four five six seven eight nine ten dozens hundreds thousands january february april june july august september october november december");
  private static final Set<String> PRESENTS = words("is are has have");

  private static Set<String> words(String words) {
    return Set.of(words.split(" ", -1));
  }

  static Factuality of(String word) {
    if (HEDGES.contains(word) || word.endsWith("n't")) {
      return HEDGE;
    } else if (DETAILS.contains(word) || (!word.isEmpty() && Character.isDigit(word.charAt(0)))) {
      return DETAIL;
    }
    return PRESENTS.contains(word) ? PRESENT : NEUTRAL;
  }
}

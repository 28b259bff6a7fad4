package org.dataless.index.events;

import java.util.List;

/**
 * A meaning that can be an event, shared by the words that have it.
 *
 * @param category the number of its lexicographer file in WordNet, such as 38 for verbs of motion
 * @param hypernyms the synsets of which it is a kind
 * @param related the synsets for the same event, as the noun's is for the verb's
 * @param keywords the entries of the first telling words of its definition
 */
public record Synset(
    int category, List<Integer> hypernyms, List<Integer> related, List<Integer> keywords) {
  /** The number of categories. */
  public static final int CATEGORIES = 45;

  private static final int FIRST_VERBS = 29;

  /** Returns whether its words are verbs. Otherwise they are nouns. */
  public boolean isVerb() {
    return category >= FIRST_VERBS;
  }

  /** Returns how surely the meanings of a category are events, from 0 to 1. */
  public static float eventness(int category) {
    return switch (category) {
      case 4, 11, 22 -> 1; // Nouns for acts, events and processes.
      case 19 -> 0.7f; // Natural phenomena.
      case 10, 26 -> 0.5f; // Communications and states.
      case 21 -> 0.3f; // Possessions and their transfer.
      case 42 -> 0.6f; // Verbs of being and having.
      case 44 -> 0; // Participles that serve as adjectives.
      default -> category >= FIRST_VERBS ? 1 : 0;
    };
  }
}

package org.dataless.index.events;

import java.util.ArrayList;
import java.util.List;

/** The regular endings of English, by WordNet's rules of detachment. */
public final class Inflections {
  private static final String[][] NOUN_ENDINGS = {
    {"s", ""},
    {"ses", "s"},
    {"xes", "x"},
    {"zes", "z"},
    {"ches", "ch"},
    {"shes", "sh"},
    {"ies", "y"}
  };
  private static final String[][] VERB_ENDINGS = {
    {"s", ""}, {"ies", "y"}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}
  };
  private static final int SHORTEST_BASE = 2;

  private Inflections() {}

  /** Returns what a word could be the plural of, likeliest first. Few of them are words. */
  public static List<String> nounBases(String word) {
    return detach(word, NOUN_ENDINGS);
  }

  /** Returns the verbs that a word could be a form of, likeliest first. Few of them are words. */
  public static List<String> verbBases(String word) {
    return detach(word, VERB_ENDINGS);
  }

  private static List<String> detach(String word, String[][] endings) {
    List<String> bases = new ArrayList<>();
    for (String[] rule : endings) {
      int kept = word.length() - rule[0].length();
      if (kept >= SHORTEST_BASE && word.endsWith(rule[0]) && !word.endsWith("ss")) {
        bases.add(word.substring(0, kept) + rule[1]);
      }
    }
    return bases;
  }
}

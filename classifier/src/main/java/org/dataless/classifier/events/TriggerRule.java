package org.dataless.classifier.events;

import java.util.List;

/**
 * One way for a word to trigger a type: by being like the head, with words like the arguments near
 * it. "Patch vulnerability" gives the head "patch" with the argument "vulnerability".
 *
 * @param type the type's column
 * @param excludes whether a match speaks against the type
 * @param weight the factor on a match
 * @param parts if the head is a whole phrase, its words; a word that is like only one is no match
 * @param need the share of the score that is lost without any argument
 */
record TriggerRule(
    int type,
    boolean excludes,
    Cue head,
    float weight,
    List<Cue> parts,
    List<Cue> arguments,
    float need) {

  /** Returns the rule that a word triggers a type by itself. */
  static TriggerRule plain(int type, boolean excludes, Cue head, float weight) {
    return new TriggerRule(type, excludes, head, weight, List.of(), List.of(), 0);
  }
}

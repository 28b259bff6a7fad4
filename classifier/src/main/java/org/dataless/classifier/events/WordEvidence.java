package org.dataless.classifier.events;

/**
 * What one lexeme says about the types, wherever it stands.
 *
 * @param matches the rules whose heads it is most like
 * @param topics by type: how much it speaks of the type's subject
 * @param arguments by argument: how much it is like that
 */
@SuppressWarnings("ArrayRecordComponent")
record WordEvidence(Match[] matches, float[] topics, float[] arguments) {
  /**
   * How much a lexeme is like the heads of a group of rules.
   *
   * @param usual the mean over its senses, by part of speech
   * @param best the same for the sense that fits best
   * @param bonus what self-training adds
   */
  record Match(RuleIndex.Group group, PartsOfSpeech usual, PartsOfSpeech best, float bonus) {}
}

package org.dataless.classifier;

import java.util.List;

/**
 * All that a classifier's answers depend on, besides the model. It is what a saved one holds.
 *
 * @param outOfScope examples of texts that fit no label
 * @param stages the ids of the user's own stages
 * @param literalLabels whether it keeps the first release's reading of labels, in which "other" and
 *     "do not include" are only words, parents are not scored, and tags compete
 * @param scoringVersion the {@link #SCORING_VERSION} for which the thresholds were set
 */
record ClassifierState(
    List<Label> labels,
    List<String> outOfScope,
    TextSettings text,
    ScoringSettings settings,
    DecisionRules rules,
    List<String> stages,
    Learning learnt,
    boolean literalLabels,
    int scoringVersion) {
  /** Rises with each release that gives the same text and labels other scores. */
  static final int SCORING_VERSION = 2;

  static final ClassifierState EMPTY =
      new ClassifierState(
          List.of(),
          List.of(),
          TextSettings.DEFAULT,
          ScoringSettings.DEFAULT,
          DecisionRules.DEFAULT,
          List.of(),
          Learning.NOTHING,
          false,
          SCORING_VERSION);

  ClassifierState with(Learning learning) {
    return new ClassifierState(
        labels, outOfScope, text, settings, rules, stages, learning, literalLabels, scoringVersion);
  }

  /** Returns whether it assigns topics by the default method, each scored without the others. */
  boolean tagsTopics() {
    return rules.multiLabel()
        && !rules.events()
        && !literalLabels
        && (settings.method() == Method.BLEND || learnt.selfTraining() != null);
  }

  /** Returns whether it has thresholds that were set for the scores of another release. */
  boolean hasStaleThresholds() {
    return scoringVersion != SCORING_VERSION
        && (rules.minScore() != null
            || labels.stream().anyMatch(label -> label.threshold() != null));
  }

  /** Returns whether it has the columns and first scores that another state has. */
  boolean hasLabelsAndMethodOf(ClassifierState that) {
    return Label.sameButForThresholds(Codebook.of(this).labels(), Codebook.of(that).labels())
        && settings.equals(that.settings)
        && rules.events() == that.rules.events()
        && stages.equals(that.stages);
  }

  /** Returns whether it differs from another state in nothing but thresholds. */
  boolean decidesLike(ClassifierState that) {
    return Label.sameButForThresholds(labels, that.labels)
        && outOfScope.equals(that.outOfScope)
        && text.equals(that.text)
        && settings.equals(that.settings)
        && stages.equals(that.stages)
        && rules
            .withMinScore(null)
            .withMinConfidence(0)
            .equals(that.rules.withMinScore(null).withMinConfidence(0));
  }
}

package org.dataless.classifier;

import java.util.List;
import org.dataless.classifier.learn.LinearModel;
import org.jspecify.annotations.Nullable;

/**
 * All that a classifier's answers depend on, besides the model. It is what a saved one holds.
 *
 * @param stages the ids of the user's own stages
 * @param selfTraining what self-training learnt, if anything
 * @param scoringVersion the {@link #SCORING_VERSION} for which the thresholds were set
 */
record ClassifierState(
    List<Label> labels,
    ScoringSettings settings,
    DecisionRules rules,
    List<String> stages,
    @Nullable LinearModel selfTraining,
    int scoringVersion) {
  /** Rises with each release that gives the same text and labels other scores. */
  static final int SCORING_VERSION = 2;

  static final ClassifierState EMPTY =
      new ClassifierState(
          List.of(),
          ScoringSettings.DEFAULT,
          DecisionRules.DEFAULT,
          List.of(),
          null,
          SCORING_VERSION);

  ClassifierState withSelfTraining(@Nullable LinearModel learnt) {
    return new ClassifierState(labels, settings, rules, stages, learnt, scoringVersion);
  }

  /** Returns whether it has thresholds that were set for the scores of another release. */
  boolean hasStaleThresholds() {
    return scoringVersion != SCORING_VERSION
        && (rules.minScore() != null
            || labels.stream().anyMatch(label -> label.threshold() != null));
  }
}

package org.dataless.classifier;

import java.util.List;
import org.dataless.index.BadInputException;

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

  /**
   * Checks that these settings go together, and with the state that they were changed from.
   *
   * @throws BadInputException if they do not
   */
  void checkAgainst(ClassifierState origin) {
    if (labels.isEmpty() || labels.size() > Classifier.MOST_LABELS) {
      throw new BadInputException(
          "There are %s labels, and there must be from 1 to %s"
              .formatted(labels.size(), Classifier.MOST_LABELS));
    }
    if (rules.events()
        && (settings.method() != Method.BLEND || settings.measure() != null || !stages.isEmpty())) {
      throw new BadInputException(
          "Events are found word by word, so an event tagger takes no method, measure, encoder or other stage");
    }
    if (!stages.containsAll(origin.stages)) {
      throw new BadInputException(
          "This classifier was saved with %s, and needs the same again"
              .formatted(String.join(" and ", origin.stages)));
    }
    if (origin.learnt.isSelfTrained() && !hasLabelsAndMethodOf(origin)) {
      throw new BadInputException(
          "A self-trained classifier keeps its labels, method, stages, concepts and gamma, and whether it tags events. To change"
              + " them, self-train again.");
    }
  }

  /** Returns whether it has the columns and first scores that another state has. */
  private boolean hasLabelsAndMethodOf(ClassifierState that) {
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

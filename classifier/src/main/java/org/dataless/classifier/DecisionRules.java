package org.dataless.classifier;

import org.jspecify.annotations.Nullable;

/** What turns scores into labels. A null {@code minScore} is the default. */
record DecisionRules(
    @Nullable Double minScore,
    double minConfidence,
    @Nullable String other,
    boolean multiLabel,
    boolean events,
    Traversal traversal) {
  static final DecisionRules DEFAULT =
      new DecisionRules(null, 0, null, false, false, Traversal.BOTTOM_UP);

  DecisionRules withMinScore(@Nullable Double score) {
    return new DecisionRules(score, minConfidence, other, multiLabel, events, traversal);
  }

  DecisionRules withMinConfidence(double confidence) {
    return new DecisionRules(minScore, confidence, other, multiLabel, events, traversal);
  }

  DecisionRules withOther(String name) {
    return new DecisionRules(minScore, minConfidence, name, multiLabel, events, traversal);
  }

  DecisionRules withMode(boolean severalLabels, boolean tagsEvents) {
    return new DecisionRules(minScore, minConfidence, other, severalLabels, tagsEvents, traversal);
  }

  DecisionRules with(Traversal walk) {
    return new DecisionRules(minScore, minConfidence, other, multiLabel, events, walk);
  }
}

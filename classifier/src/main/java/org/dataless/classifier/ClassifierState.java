package org.dataless.classifier;

import java.util.List;
import org.dataless.classifier.learn.LinearModel;
import org.jspecify.annotations.Nullable;

/** All that a classifier's answers depend on, besides the model. It is what a saved one holds. */
record ClassifierState(
    List<Label> labels,
    ScoringSettings settings,
    DecisionRules rules,
    @Nullable LinearModel lessons) {
  ClassifierState with(@Nullable LinearModel lessons) {
    return new ClassifierState(labels, settings, rules, lessons);
  }
}

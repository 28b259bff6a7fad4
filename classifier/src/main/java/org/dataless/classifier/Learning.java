package org.dataless.classifier;

import org.dataless.classifier.decision.Recalibration;
import org.dataless.classifier.events.LearntTriggers;
import org.dataless.classifier.learn.LinearModel;
import org.jspecify.annotations.Nullable;

/** What a classifier has learnt since it was built: from a corpus, and from right answers. */
record Learning(
    @Nullable LinearModel selfTraining,
    @Nullable LearntTriggers triggers,
    Recalibration recalibration) {
  static final Learning NOTHING = new Learning(null, null, Recalibration.NONE);

  Learning with(Recalibration answers) {
    return new Learning(selfTraining, triggers, answers);
  }

  boolean isSelfTrained() {
    return selfTraining != null || triggers != null;
  }
}

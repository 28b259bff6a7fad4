package org.dataless.classifier;

import org.jspecify.annotations.Nullable;

/** What turns scores into labels. A null {@code minScore} is the default. */
record DecisionRules(@Nullable Double minScore, boolean multiLabel, Traversal traversal) {
  static final DecisionRules DEFAULT = new DecisionRules(null, false, Traversal.BOTTOM_UP);
}

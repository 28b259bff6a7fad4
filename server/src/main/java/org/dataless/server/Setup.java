package org.dataless.server;

import org.dataless.classifier.Classifier;
import org.dataless.classifier.Traversal;
import org.dataless.index.EsaModel;
import org.jspecify.annotations.Nullable;

/**
 * All that a request says about its classifier. What is null is the default or, if {@code labels}
 * is null, as the service was started.
 */
record Setup(
    @Nullable LabelSource labels,
    Measuring measuring,
    @Nullable Boolean multiLabel,
    @Nullable Double minScore,
    @Nullable Boolean topDown,
    @Nullable Integer top,
    boolean explain) {
  static final Setup AS_STARTED = new Setup(null, Measuring.DEFAULT, null, null, null, null, false);

  static Setup of(Body body, EsaModel model) {
    boolean all = body.isString("top") && body.string("top").equals("all");
    return new Setup(
        LabelSource.of(body),
        Measuring.of(body, model),
        body.flag("multi_label"),
        body.number("min_score"),
        body.flag("top_down"),
        all ? Integer.valueOf(Integer.MAX_VALUE) : body.count("top"),
        Boolean.TRUE.equals(body.flag("explain")));
  }

  /** Returns the default classifier of some labels, listing every score. */
  static Setup allScores(LabelSource labels, boolean multiLabel) {
    return new Setup(labels, Measuring.DEFAULT, multiLabel, null, null, Integer.MAX_VALUE, false);
  }

  Classifier build(Classifier.Builder builder) {
    if (measuring.method() != null) {
      builder.method(measuring.method());
    }
    if (measuring.concepts() != null) {
      builder.concepts(measuring.concepts());
    }
    if (measuring.gamma() != null) {
      builder.gamma(measuring.gamma());
    }
    if (multiLabel != null) {
      builder.multiLabel(multiLabel);
    }
    if (minScore != null) {
      builder.minScore(minScore);
    }
    if (topDown != null) {
      builder.traversal(topDown ? Traversal.TOP_DOWN : Traversal.BOTTOM_UP);
    }
    if (top != null) {
      builder.top(top);
    }
    return builder.explain(explain).build();
  }
}

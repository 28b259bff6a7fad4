package org.dataless.classifier;

import java.util.List;

/**
 * A step that changes the labels' scores after the method has given them. A text's scores pass
 * through the examples' stage, then those of {@link Classifier.Builder#stage}, and then the
 * exclusions' and self-training's. Thresholds and hierarchies apply to what the last one leaves.
 */
public interface Stage {
  /** Returns the name of this stage's part in an {@link Explanation}. */
  String name();

  /** Returns what a saved classifier records, so that it opens only beside the same stage. */
  default String id() {
    return name();
  }

  /**
   * Gets ready for some labels.
   *
   * @param labels the labels without children and the described parents, in the order of {@link
   *     ScoredText#scores}
   * @param threads how many threads the preparation may use
   */
  Rescorer prepare(List<Label> labels, int threads);

  /** A stage that is ready for its labels. Several threads call it at once. */
  @FunctionalInterface
  interface Rescorer {
    /** Changes the scores in place. A text's new scores must not depend on the other texts. */
    void rescore(List<ScoredText> batch);
  }
}

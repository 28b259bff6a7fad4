package org.dataless.classifier.decision;

/**
 * What training found out about how well the labels can be told apart.
 *
 * @param agreement from examples, the share that get their label when left out; from a corpus, the
 *     share of its texts whose vector and whose words point to the same label
 * @param margin the mean {@link Signals.Name#MARGIN} of those texts
 * @param score their mean best score
 */
public record Reliability(float agreement, float margin, float score) {
  /** What is usual, for a classifier that has measured nothing. */
  public static final Reliability USUAL = new Reliability(0.78f, 0.5f, 0.4f);
}

package org.dataless.classifier.learn;

import org.dataless.index.SparseVector;

/** One example text, in the forms that {@link ExampleTrainer} needs. */
final class Example {
  private static final float STEPS = 127;

  final int column;

  /** Every column that has this same text as an example. They are not its rivals. */
  final int[] rightColumns;

  final float[] vector;
  final SparseVector features;

  /** The method's scores, a byte each, because there may be 100,000 examples of 1,000 labels. */
  private final byte[] scores;

  Example(
      int column,
      int[] rightColumns,
      float[] vector,
      SparseVector features,
      float[] scores,
      int labels) {
    this.column = column;
    this.rightColumns = rightColumns;
    this.vector = vector;
    this.features = features;
    this.scores = new byte[labels];
    for (int label = 0; label < labels; label++) {
      this.scores[label] = (byte) Math.round(STEPS * scores[label]);
    }
  }

  /** Adds the method's scores, times a weight. */
  void addScores(float[] sums, float weight) {
    for (int label = 0; label < scores.length; label++) {
      sums[label] += weight / STEPS * scores[label];
    }
  }

  /** Returns the highest of the first {@code columns} sums that is not of a right column. */
  float bestRival(float[] sums, int columns) {
    float best = -1;
    for (int other = 0; other < columns; other++) {
      best = sums[other] > best && isRival(other) ? sums[other] : best;
    }
    return best;
  }

  boolean isRival(int other) {
    for (int right : rightColumns) {
      if (right == other) {
        return false;
      }
    }
    return true;
  }
}

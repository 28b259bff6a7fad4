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

  Example(int column, int[] rightColumns, float[] vector, SparseVector features, byte[] scores) {
    this.column = column;
    this.rightColumns = rightColumns;
    this.vector = vector;
    this.features = features;
    this.scores = scores;
  }

  /** Returns the method's scores for so many labels, in the form that an example keeps. */
  static byte[] pack(float[] scores, int labels) {
    byte[] packed = new byte[labels];
    for (int label = 0; label < labels; label++) {
      packed[label] = (byte) Math.round(STEPS * scores[label]);
    }
    return packed;
  }

  /** Returns where the method ranks the example's label, from −1 for last to 1 for first. */
  double rankByDescriptions() {
    int lead = 0;
    for (byte score : scores) {
      lead += Integer.signum(scores[column] - score);
    }
    return lead / (scores.length - 1.0);
  }

  /** Adds each feature's value times its weights to the columns' sums. */
  void addFeatures(float[] sums, LabelWeights[] weights) {
    for (int i = 0; i < features.size(); i++) {
      weights[features.id(i)].addTo(sums, features.weight(i));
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

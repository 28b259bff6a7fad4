package org.dataless.classifier.decision;

/**
 * Two logistic regressions on a text's {@link Signals} for each kind of score: the chance that its
 * label is right, given that some label is, and the chance that any label fits. {@code
 * benchmarks/run decisions} fits the weights, and prints them in this order.
 */
public enum Calibration {
  /** The default method, from descriptions. */
  DESCRIPTIONS(
      new double[] {0.27, 1.74, 0, -1.25, 0, 0, 0, 0, 0, 0, 0, 0},
      new double[] {-0.03, 0.38, 2.16, 0, 0, -0.15, 0.86, 0, 0, 0, 4.1, -1.61}),
  /** The default method, with examples for every label. */
  EXAMPLES(
      new double[] {-2.2, 1.84, 0, 0, 0, 0, 0, 4.24, -1.81, 0, 0, 0},
      new double[] {-0.74, 0.01, 2.9, 0, 0, -0.23, 2.17, 0, 0, 0, 6.27, -1.27}),
  /** Any method, once self-trained. */
  SELF_TRAINED(
      new double[] {-7.31, 0, 0, 0, 5.58, 0, 0, 7.49, 0, 0, 0, 0},
      new double[] {-0.68, 0.59, 3.33, 0, 0, 0, 2.67, 0, 0, 0, 0, 0}),
  /** The methods that compare concepts alone. */
  CONCEPTS(
      new double[] {-2.84, -0.03, 10.12, -8.11, 0, 0, 4.15, 0, 0, 0, 0, 0},
      new double[] {-0.65, 0.26, 3.64, 0, 0, 0.01, -0.69, 0, 0, 0, 6.62, -1.28}),
  /** The methods that compare windows and n-grams of word vectors. */
  PHRASES(
      new double[] {-0.25, 0.9, 1.97, -3.09, 0, 0, 1.18, 0, 0, 0, 0, 0},
      new double[] {0.03, 0.02, 1.86, 0, 0, -0.14, -0.1, 0, 0, 0, 4.37, -1.33}),
  /** Topic tagging, where each label is scored alone. */
  TAGS(
      new double[] {-1, 1.32, 2.56, -1.68, 0, 0, 1.64, 0, 0, 0, 0, 0},
      new double[] {0.12, 0.49, 1.8, 0, 0, -0.16, 0.58, 0, 0, 0, 1.81, -1.53}),
  /** Event tagging, where a label has the score of its best trigger. */
  EVENTS(
      new double[] {-1, 1.32, 2.56, -1.68, 0, 0, 1.64, 0, 0, 0, 0, 0},
      new double[] {0.12, 0.49, 1.8, 0, 0, -0.16, 0.58, 0, 0, 0, 1.81, -1.53});

  @SuppressWarnings("ImmutableEnumChecker") // Never changed, and never handed out.
  private final double[] right;

  @SuppressWarnings("ImmutableEnumChecker")
  private final double[] fits;

  Calibration(double[] right, double[] fits) {
    this.right = right;
    this.fits = fits;
  }

  /** Returns the log odds that the label is right, for a text that has a right label. */
  public double right(double[] signals) {
    return Logistic.dot(right, signals);
  }

  /** Returns the log odds that some label fits, where a quarter of the texts fit none. */
  public double fits(double[] signals) {
    return Logistic.dot(fits, signals);
  }
}

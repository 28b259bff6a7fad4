package org.dataless.classifier.decision;

/**
 * Two logistic regressions on a text's {@link Signals} for each kind of score: the chance that its
 * label is right, given that some label is, and the chance that any label fits. {@code
 * benchmarks/run decisions} fits the weights, and prints them in this order.
 */
public enum Calibration {
  /** The default method, from descriptions. */
  DESCRIPTIONS(
      new double[] {0.2, 1.75, 0, -0.87, 0, 0, 0, 0, 0, 0, 0, 0},
      new double[] {-0.09, 0.33, 2.62, 0, 0, -0.2, 0.92, 0, 0, 0, 3.74, -1.56}),
  /** The default method, with examples for every label. */
  EXAMPLES(
      new double[] {-3.31, 0.99, 3.49, 0, 1.13, 0, 0, 1.99, 0, 0, 0, 0},
      new double[] {0.62, 0.01, 7.35, 0, 0, -0.14, 1.79, 0, 0, -6.68, 0, -1}),
  /** Any method, once self-trained. */
  SELF_TRAINED(
      new double[] {-8.22, 0, 0, 0, 5.02, 0, 0, 9.18, 0, 0, 0, 0},
      new double[] {-0.88, 0.63, 3.58, 0, 0, 0, 2.83, 0, 0, 0, 0, 0}),
  /** The methods that compare concepts alone. */
  CONCEPTS(
      new double[] {-2.43, 0.11, 9.11, -8.01, 0, 0, 3.75, 0, 0, 0, 0, 0},
      new double[] {-0.66, 0.26, 3.66, 0, 0, 0.01, -0.69, 0, 0, 0, 6.62, -1.28}),
  /** The methods that compare windows and n-grams of word vectors. */
  PHRASES(
      new double[] {-0.43, 0.83, 2.8, -3.62, 0, 0, 1.3, 0, 0, 0, 0, 0},
      new double[] {-0.01, 0.02, 2.16, 0, 0, -0.19, -0.2, 0, 0, 0, 4.28, -1.31}),
  /** Topic tagging, where each label is scored alone. */
  TAGS(
      new double[] {-1.05, 1.13, 3.41, -2.36, 0, 0, 1.62, 0, 0, 0, 0, 0},
      new double[] {0.01, 0.47, 2.13, 0, 0, -0.19, 0.66, 0, 0, 0, 1.69, -1.52}),
  /** Event tagging, where a label has the score of its best trigger. */
  EVENTS(
      new double[] {-3.27, 0, 5.45, 0, 0, 0, 0, 0, 0, 0, 0, 0},
      new double[] {-3.27, 0, 5.45, 0, 0, 0, 0, 0, 0, 0, 0, 0});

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

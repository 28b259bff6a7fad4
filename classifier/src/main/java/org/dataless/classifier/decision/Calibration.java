package org.dataless.classifier.decision;

/**
 * Two logistic regressions on a text's {@link Signals} for each kind of score: the chance that its
 * label is right, given that some label is, and the chance that any label fits. {@code
 * benchmarks/run decisions} fits the weights, and prints them in this order.
 */
public enum Calibration {
  /** The default method, from descriptions. */
  DESCRIPTIONS(
      new double[] {0.15, 1.35, 0, -1.6, 0, 0, 0, 0, 0, 0},
      new double[] {0.6, 0.2, 3.5, 0, 0, 0, -0.3, 1.5, 0, 0}),
  /** The default method, with examples for every label. */
  EXAMPLES(
      new double[] {0.15, 1.35, 0, -1.6, 0, 0, 0, 0, 0, 0},
      new double[] {0.6, 0.2, 3.5, 0, 0, 0, -0.3, 1.5, 0, 0}),
  /** Any method, once self-trained. */
  SELF_TRAINED(
      new double[] {-5.8, 0, 0, 0, 5.36, 0, 0, 0, 6.18, 0},
      new double[] {1, 1, 2, 0, 0, 0, 0, 0, 0, 0}),
  /** The methods that compare concepts alone. */
  CONCEPTS(
      new double[] {0.15, 1.35, 0, -1.6, 0, 0, 0, 0, 0, 0},
      new double[] {0.6, 0.2, 3.5, 0, 0, 0, -0.3, 1.5, 0, 0}),
  /** The methods that compare windows and n-grams of word vectors. */
  PHRASES(
      new double[] {0.15, 1.35, 0, -1.6, 0, 0, 0, 0, 0, 0},
      new double[] {0.6, 0.2, 3.5, 0, 0, 0, -0.3, 1.5, 0, 0}),
  /** Topic tagging, where each label is scored alone. */
  TAGS(
      new double[] {0.15, 1.35, 0, -1.6, 0, 0, 0, 0, 0, 0},
      new double[] {0.6, 0.2, 3.5, 0, 0, 0, -0.3, 1.5, 0, 0});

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

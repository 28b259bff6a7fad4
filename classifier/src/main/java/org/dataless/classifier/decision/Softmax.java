package org.dataless.classifier.decision;

/** Spreads the chance that the best label is wrong over the other labels. */
public final class Softmax {
  private static final int HALVINGS = 40;

  /** The sharpness is sought between e to minus this and e to this, which suits any method. */
  private static final double RANGE = 25;

  private Softmax() {}

  /**
   * Returns each other column's share of the rest, under the softmax that gives the best column
   * {@code chance}, or comes closest. The shares add up to 1, and the best column's is 0.
   */
  public static double[] sharesOfRest(float[] scores, int best, double chance) {
    float second = Float.NEGATIVE_INFINITY;
    for (int column = 0; column < scores.length; column++) {
      second = column == best ? second : Math.max(second, scores[column]);
    }
    double[] shares = new double[scores.length];
    double low = -RANGE;
    double high = RANGE;
    double total = 0;
    for (int done = 0; done < HALVINGS; done++) {
      double middle = (low + high) / 2;
      double sharpness = Math.exp(middle);
      total = 0;
      for (int column = 0; column < scores.length; column++) {
        double behind = scores[column] == second ? 0 : scores[column] - second;
        shares[column] = column == best ? 0 : Math.exp(sharpness * behind);
        total += shares[column];
      }
      if (1 / (1 + total * Math.exp(sharpness * (second - scores[best]))) < chance) {
        low = middle;
      } else {
        high = middle;
      }
    }
    for (int column = 0; column < scores.length && total > 0; column++) {
      shares[column] /= total;
    }
    return shares;
  }
}

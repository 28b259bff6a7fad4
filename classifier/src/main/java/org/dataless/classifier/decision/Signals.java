package org.dataless.classifier.decision;

/** Sums up a text's scores in the few numbers from which {@link Calibration} estimates chances. */
public final class Signals {
  /** The signals, in order. */
  public enum Name {
    /** Always 1. */
    CONSTANT,
    /** The label's log odds against its rivals under a softmax, with the extremes drawn in. */
    ODDS,
    /** The label's score. */
    SCORE,
    /** The best rival's score. */
    RIVAL,
    /** The lead over that rival, as a share of the score. */
    MARGIN,
    /** The logarithm of the text's number of words. */
    LENGTH,
    /** One over the root of the number of labels. */
    FEW_LABELS,
    /** {@link Reliability#agreement}. */
    AGREEMENT,
    /** {@link Reliability#margin}. */
    USUAL_MARGIN,
    /** {@link Reliability#score}. */
    USUAL_SCORE,
    /** The product of {@link #SCORE} and {@link #FEW_LABELS}. */
    SCORE_BY_FEW,
    /** 1 with one or two labels, which cover less of a corpus than more do. */
    ONE_OR_TWO
  }

  // Long texts score higher for right and wrong labels alike, so their softmax is flatter.
  private static final double LEAST_TEMPERATURE = 0.04;
  private static final double TEMPERATURE_PER_LENGTH = 0.012;

  /** Longer texts than this are no different. */
  private static final int LONGEST = 1000;

  /** A rival this many temperatures behind the best adds nothing, and costs no exponential. */
  private static final double FAR_BEHIND = 5;

  /** Keeps a margin's share finite when the score is near 0. */
  private static final double LEAST_SCORE = 0.05;

  private Signals() {}

  /**
   * Returns the signals of one column.
   *
   * @param scores where minus infinity marks a column that is no rival
   * @param scale what puts the scores on the scale of {@code blend}
   */
  public static double[] of(
      float[] scores, int column, double scale, int words, Reliability reliability) {
    float best = Float.NEGATIVE_INFINITY;
    for (int other = 0; other < scores.length; other++) {
      best = other != column && scores[other] > best ? scores[other] : best;
    }
    double length = Math.log(1 + Math.min(words, LONGEST));
    double sharpness = scale / (LEAST_TEMPERATURE + TEMPERATURE_PER_LENGTH * length);
    double crowd = Float.isFinite(best) ? crowd(scores, column, best, sharpness) : 0;
    // A label that has no rival competes with a score of 0, which is what an unrelated one gets.
    double rival = Float.isFinite(best) ? best : 0;
    double half = ((scores[column] - rival) * sharpness - Math.log(Math.max(1, crowd))) / 2;
    double odds = Math.copySign(Math.log(Math.abs(half) + Math.sqrt(half * half + 1)), half);
    double score = scale * scores[column];
    return new double[] {
      1,
      odds,
      score,
      scale * rival,
      margin(score, scale * rival),
      length,
      1 / Math.sqrt(scores.length),
      reliability.agreement(),
      reliability.margin(),
      reliability.score(),
      score / Math.sqrt(scores.length),
      scores.length <= 2 ? 1 : 0
    };
  }

  /** Returns the sum of the rivals' softmax weights, of which the best rival's is 1. */
  private static double crowd(float[] scores, int column, float best, double sharpness) {
    float cut = (float) (best - FAR_BEHIND / sharpness);
    float[] near = new float[scores.length];
    int count = 0;
    for (int other = 0; other < scores.length; other++) {
      // Whether a rival is near cannot be predicted, so this takes the sign and does not branch.
      near[count] = scores[other];
      count += other == column ? 0 : Float.floatToRawIntBits(cut - scores[other]) >>> 31;
    }
    double crowd = 0;
    for (int i = 0; i < count; i++) {
      crowd += smallExp((near[i] - best) * sharpness);
    }
    return crowd;
  }

  /** Returns e to a power from −{@link #FAR_BEHIND} to 0, within 10⁻⁶, with no call. */
  private static double smallExp(double power) {
    double x = power / 16;
    double root = 1 + x * (1 + x * (1. / 2 + x * (1. / 6 + x * (1. / 24 + x * (1. / 120)))));
    root *= root;
    root *= root;
    root *= root;
    return root * root;
  }

  /** Returns whether the label of some signals scores above all its rivals. */
  @SuppressWarnings("EnumOrdinal") // The names are in the order of the signals.
  public static boolean leads(double[] signals) {
    return signals[Name.MARGIN.ordinal()] > 0;
  }

  /** Returns {@link Name#MARGIN} for a score and its best rival's. */
  public static double margin(double score, double rival) {
    return Math.max(-1.5, Math.min(1.5, (score - rival) / (Math.max(0, score) + LEAST_SCORE)));
  }
}

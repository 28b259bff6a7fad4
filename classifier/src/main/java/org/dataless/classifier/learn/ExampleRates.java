package org.dataless.classifier.learn;

import java.util.Arrays;

/**
 * How much the descriptions count, and how much each kind of learning from some examples does.
 *
 * <p>Examples are seldom a random sample. Corrections, and the rows of a review, are the texts on
 * which the descriptions fail, so they make the descriptions look worse than they are, and have
 * little in common with their label's other texts. So the fewer a label's examples are, and the
 * less they resemble each other, the less they count beside the descriptions.
 *
 * @param descriptions the weight of the method's scores
 * @param centroids the weight of {@link ExampleCentroids}
 * @param vectors the regression's rate of learning from a text's vector
 * @param features the same for its words and word pairs
 * @param sharpness what turns sums into the regression's log odds
 */
record ExampleRates(
    float descriptions, float centroids, float vectors, float features, float sharpness) {
  private static final double SHARPNESS = 4;
  private static final double VECTOR_RATE = 0.7;
  private static final double FEATURE_RATE = 0.9;

  // What the descriptions gain beside few examples: a part that is fixed, and a part that is in
  // inverse proportion to what a label's examples share. Both are halved at so many a label.
  private static final double LEAD = 0.7;
  private static final double LEAD_OVER_LOOSE = 0.07;
  private static final double LOOSEST = 0.02;
  private static final double LEAD_HALVED_AT = 8;

  // The regression learns more slowly from examples that share less than this, as it would learn
  // noise. With so many examples a label, half as much will do.
  private static final double COHERENT = 0.22;
  private static final double COHERENT_HALVED_AT = 50;

  /** Examples that share less than this cannot show that the descriptions are worthless. */
  private static final double CREDIBLE = 0.06;

  // With more examples a label than these, words are learnt faster, and the descriptions and
  // centroids count less.
  private static final double FASTER_FROM = 15;
  private static final double FASTEST = 4;
  private static final double FADING_FROM = 60;
  private static final double FAINTEST = 0.3;

  /** The logarithm of the number of labels from which scores are scaled down. */
  private static final double UNCROWDED = 2;

  /** Returns the rates for examples of which a label's share {@code labelVariance}. */
  static ExampleRates of(ExampleSet set, double labelVariance) {
    double usual = set.usualCount();
    double lead =
        1 + (LEAD + LEAD_OVER_LOOSE / (labelVariance + LOOSEST)) / (1 + usual / LEAD_HALVED_AT);
    double taught = usual / (usual + 2);
    // A few examples leave the scores on the descriptions' scale, which thresholds rely on.
    double scale = Math.min(1, (1 + taught / 2) / lead);
    // Among more labels the regression drives the right one higher, to where squashing blurs leads.
    double crowding = Math.max(0, 1 - UNCROWDED / StrictMath.log(set.labels + 1));
    scale *= 1 - taught * crowding;
    double fade = Math.max(FAINTEST, 1 / Math.sqrt(1 + usual / FADING_FROM));
    double coherence = Math.min(1, labelVariance / COHERENT * (1 + usual / COHERENT_HALVED_AT));
    double faster = Math.min(FASTEST, Math.sqrt(1 + usual / FASTER_FROM));
    return new ExampleRates(
        (float) (scale * fade * lead * worthOfDescriptions(set, labelVariance)),
        (float) (scale * fade),
        (float) (scale * fade * fade * VECTOR_RATE * coherence),
        (float) (scale * faster * FEATURE_RATE * StrictMath.pow(coherence, 0.7)),
        (float) (SHARPNESS / scale));
  }

  /**
   * Returns 1, or less if every label has examples and the descriptions say nothing about them, as
   * with names such as "A" and "B". It goes by the right label's rank and not by accuracy: a sound
   * description comes first for no correction, but is near the top for most.
   */
  private static double worthOfDescriptions(ExampleSet set, double labelVariance) {
    if (set.labels < 2 || Arrays.stream(set.counts).anyMatch(count -> count == 0)) {
      return 1;
    }
    double rank =
        set.examples.stream()
            .filter(example -> example.column < set.labels)
            .mapToDouble(Example::rankByDescriptions)
            .average()
            .orElseThrow();
    double doubt =
        2 / Math.sqrt(set.usualCount() * set.labels) + Math.max(0, 1 - labelVariance / CREDIBLE);
    // Of two labels, the corrected one always comes last, which is as far from chance as first.
    return Math.max(0.1, Math.min(1, 3 * Math.abs(rank) + doubt));
  }
}

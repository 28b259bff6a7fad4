package org.dataless.classifier;

import org.dataless.classifier.decision.Calibration;
import org.dataless.classifier.decision.Logistic;
import org.dataless.classifier.decision.Reliability;
import org.dataless.classifier.decision.Signals;
import org.dataless.index.EsaModel;

/**
 * Estimates chances from a text's scores, with the {@link Calibration} that suits the classifier.
 */
final class Confidence {
  // Word vectors that were trained on a model's own sources are noise at the first number of
  // concepts, where their labels are no better than a guess, and taken as sound from the second.
  private static final double FEW_CONCEPTS = 300;
  private static final double ENOUGH_CONCEPTS = 30_000;
  private static final double LEAST_TRUST = 0.05;

  /** From this many examples, a label's scores are those of examples and not of descriptions. */
  private static final int ENOUGH_EXAMPLES = 4;

  /** The lead of what was learnt about strangers at which its log odds are 1. */
  private static final double STRANGER_TEMPERATURE = 0.04;

  /** The share of the texts that look like learnt strangers, and yet fit a label. */
  private static final double FALSE_STRANGERS = 0.2;

  /**
   * A text is "other" if that is this many times as likely as its best label. It is over 1 because
   * many corpora have fewer strangers than the calibration assumes.
   */
  private static final double OTHER_ODDS = 1.9;

  // Among more taught labels than this, a stranger finds a near one by chance, and the calibration
  // overrates its fit. So the odds that "other" needs fall with a power of their number.
  private static final double MANY_LABELS = 20;
  private static final double MANY_LABELS_POWER = 0.6;

  private static final double SHORT_TEXT_NOISE = 0.13;
  private static final double HALF_NOISE_WORDS = 30;

  private final Calibration calibration;
  private final double exampleShare;
  private final Reliability reliability;
  private final double conceptThreshold;
  private final double trust;
  private final double otherOdds;
  private final boolean severalLabels;

  /**
   * What a text's scores say about one label.
   *
   * @param fits the chance that some label fits
   * @param right the chance that this one is right, if so
   * @param otherIsBetter whether "other" is the better answer
   */
  record Chances(double fits, double right, boolean otherIsBetter) {}

  Confidence(EsaModel model, ClassifierState state, Hierarchy hierarchy, Reliability reliability) {
    this.reliability = reliability;
    ScoringSettings settings = state.settings();
    if (state.rules().events()) {
      calibration = Calibration.EVENTS;
    } else if (state.learnt().selfTraining() != null) {
      calibration = Calibration.SELF_TRAINED;
    } else if (settings.method() != Method.BLEND) {
      calibration = settings.usesConceptsAlone() ? Calibration.CONCEPTS : Calibration.PHRASES;
    } else {
      calibration = state.tagsTopics() ? Calibration.TAGS : Calibration.DESCRIPTIONS;
    }
    exampleShare =
        calibration != Calibration.DESCRIPTIONS
            ? 0
            : hierarchy.scoredLabels().stream()
                .mapToDouble(
                    label -> Math.min(1, (double) label.examples().size() / ENOUGH_EXAMPLES))
                .average()
                .orElse(0);
    conceptThreshold = calibration == Calibration.CONCEPTS ? Scorers.defaultThreshold(settings) : 0;
    // Examples measure their own reliability, and concepts alone need no word vectors.
    trust =
        calibration == Calibration.CONCEPTS ? 1 : exampleShare + (1 - exampleShare) * trust(model);
    otherOdds =
        OTHER_ODDS
            * Math.min(
                1, Math.pow(MANY_LABELS / hierarchy.columns(), MANY_LABELS_POWER * exampleShare));
    severalLabels = state.rules().multiLabel();
  }

  /** Returns how much of its lead over a guess a confidence keeps, on this model. */
  private static double trust(EsaModel model) {
    if (!model.manifest().getOrDefault("vectors", "").endsWith("on the sources")) {
      return 1;
    }
    double size =
        Math.log(model.conceptCount() / FEW_CONCEPTS) / Math.log(ENOUGH_CONCEPTS / FEW_CONCEPTS);
    return Math.max(LEAST_TRUST, Math.min(1, size));
  }

  /** Returns a column's signals; {@code scores} are the text's, less those that are no rivals. */
  double[] signals(ScoredText text, float[] scores, int column) {
    // The cosine of two concept vectors has no usual size, so it counts relative to the text's
    // best.
    double scale = 1;
    if (conceptThreshold > 0) {
      float best = 0;
      for (float score : scores) {
        best = Math.max(best, score);
      }
      scale = 0.5 / (Math.min(best, Float.MAX_VALUE) + conceptThreshold);
    }
    return Signals.of(scores, column, scale, text.tokens().size(), reliability);
  }

  Chances estimate(ScoredText text, float[] scores, int column) {
    double[] signals = signals(text, scores, column);
    double right = calibration.right(signals);
    double fits = calibration.fits(signals);
    if (exampleShare > 0) {
      right += exampleShare * (Calibration.EXAMPLES.right(signals) - right);
      fits += exampleShare * (Calibration.EXAMPLES.fits(signals) - fits);
    }
    double guess = 1.0 / scores.length;
    if (Double.isNaN(right + fits)) {
      // A measure of the user's own gave an infinite score.
      return new Chances(0.5, guess, false);
    }
    fits = Logistic.chance(fits);
    if (text.strangerLead() > Float.NEGATIVE_INFINITY) {
      fits *=
          1 - (1 - FALSE_STRANGERS) * Logistic.chance(text.strangerLead() / STRANGER_TEMPERATURE);
    }
    right = Logistic.chance(right);
    if (!Signals.leads(signals) && !severalLabels) {
      right = Math.min(right, 0.5);
    }
    // Short texts on none of the topics reach about this by chance, and longer ones average out.
    double noise = SHORT_TEXT_NOISE / (1 + text.tokens().size() / HALF_NOISE_WORDS);
    boolean unrelated =
        calibration == Calibration.DESCRIPTIONS && exampleShare < 1 && scores[column] < noise;
    // A lead among scores that chance could give says little.
    double credit = unrelated ? trust * Math.max(0, scores[column]) / noise : trust;
    right = scores.length == 1 ? 1 : Math.min(right, guess + credit * (right - guess));
    return new Chances(fits, right, unrelated || 1 - fits > otherOdds * fits * right);
  }
}

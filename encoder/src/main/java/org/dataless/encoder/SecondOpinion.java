package org.dataless.encoder;

import java.util.ArrayList;
import java.util.List;
import org.dataless.classifier.EncoderModule;
import org.dataless.classifier.Label;
import org.dataless.classifier.ScoredText;
import org.dataless.classifier.Stage;
import org.dataless.index.BadInputException;

/**
 * Asks an encoder about the texts whose best label leads by too little, and averages its scores
 * with theirs. A short text gives the method few words to go by and costs the encoder little, so it
 * is asked about more readily, and the encoder's answer weighs more.
 */
public final class SecondOpinion implements Stage.Rescorer {
  /** The length in characters at which a text's shortness is one half. */
  private static final double HALF_LENGTH = 120;

  /** The lead below which the default effort asks: this, plus the next times the shortness. */
  private static final double LEAD = 0.05;

  private static final double LEAD_IF_SHORT = 0.25;

  /** The encoder's weight beside the method's 1: this, plus the next times shortness². */
  private static final double WEIGHT = 0.15;

  private static final double WEIGHT_IF_SHORT = 1;

  /**
   * The weight is divided by the encoder's variance, down to this. That rule is empirical: e5,
   * whose vectors lie close together, is best with over three times MiniLM's weight.
   */
  private static final double LEAST_VARIANCE = 0.28;

  /** Puts the similarities on the scale for which the method's confidence was calibrated. */
  private static final double SCALE = 1.8;

  private final CentredEncoder encoder;
  private final LabelVectors labels;
  private final double variance;

  /** What the leads are multiplied by: 0 at no effort, 1 at the default, and at most infinite. */
  private final double eagerness;

  SecondOpinion(CentredEncoder encoder, List<Label> labels, double effort, int threads) {
    this.encoder = encoder;
    this.labels = new LabelVectors(encoder, labels, threads);
    variance = Math.max(LEAST_VARIANCE, encoder.variance());
    eagerness = effort / (1 - effort);
  }

  /**
   * Returns a stage on an encoder of your own, for {@code Classifier.Builder.stage}. A saved
   * classifier needs it added again, unlike one from {@code Classifier.Builder.encoder}.
   *
   * @param effort from 0, which never asks the encoder, to 1, which always does
   */
  public static Stage stage(TextEncoder encoder, double effort) {
    if (!(effort >= 0 && effort <= 1)) {
      throw new BadInputException("The effort must be from 0 to 1, not " + effort);
    }
    CentredEncoder centred = new CentredEncoder(encoder);
    return new Stage() {
      @Override
      public String name() {
        return EncoderModule.PART;
      }

      @Override
      public String id() {
        return "the encoder %s at effort %s".formatted(encoder.id(), effort);
      }

      @Override
      public Rescorer prepare(List<Label> labels, int threads) {
        return new SecondOpinion(centred, labels, effort, threads);
      }
    };
  }

  @Override
  public void rescore(List<ScoredText> batch) {
    List<ScoredText> asked = new ArrayList<>();
    List<String> messages = new ArrayList<>();
    for (ScoredText text : batch) {
      double lead = lead(text.scores());
      // Most texts lead by so much that their length need not be known.
      if (lead < eagerness * (LEAD + LEAD_IF_SHORT)
          && (text.language() == null || encoder.isMultilingual())) {
        String message = text.message();
        if (lead < eagerness * (LEAD + LEAD_IF_SHORT * shortness(message))) {
          asked.add(text);
          messages.add(message);
        }
      }
    }
    // The classifier calls this on all its threads already.
    List<float[]> vectors = encoder.encode(messages, 1);
    for (int i = 0; i < asked.size(); i++) {
      double shortness = shortness(messages.get(i));
      double weight = (WEIGHT + WEIGHT_IF_SHORT * shortness * shortness) / variance;
      average(asked.get(i).scores(), labels.similarities(vectors.get(i)), weight);
    }
  }

  /** Returns how far the best score is above both the next and 0, which is no evidence. */
  private static double lead(float[] scores) {
    float best = 0;
    float next = 0;
    for (float score : scores) {
      next = Math.max(next, Math.min(best, score));
      best = Math.max(best, score);
    }
    return best - next;
  }

  private static double shortness(String message) {
    return HALF_LENGTH / (HALF_LENGTH + message.length());
  }

  private static void average(float[] scores, float[] similarities, double weight) {
    float excess = 0;
    for (int label = 0; label < scores.length; label++) {
      scores[label] =
          (float) ((scores[label] + weight * SCALE * similarities[label]) / (1 + weight));
      excess = Math.max(excess, scores[label] - 1);
    }
    // A shift keeps the method's range and also the margins, on which the confidence rests.
    for (int label = 0; label < scores.length; label++) {
      scores[label] = Math.max(-1, scores[label] - excess);
    }
  }
}

package org.dataless.classifier.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.LabelTexts;
import org.dataless.classifier.measure.Scorer;
import org.dataless.classifier.measure.WordRescorer;
import org.dataless.index.analysis.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * The stage that lowers a label's score for texts on what the label excludes. An exclusion counts
 * only for what it scores beyond a share of the label's own description, so that "sport, but not
 * football" keeps tennis, which is somewhat like football and far more like sport.
 */
public final class Exclusions implements WordRescorer {
  private static final float OWN_SHARE = 0.6f;

  /** What an unrelated text can score by chance. */
  private static final float NOISE = 0.05f;

  private static final float STRENGTH = 3;

  /** Has a column for each label with exclusions, followed by one for each of those. */
  private final Scorer scorer;

  /** By label: its first column in {@link #scorer}. The next label's is its end. */
  private final int[] starts;

  private final float strength;

  private Exclusions(Scorer scorer, int[] starts, float scale) {
    this.scorer = scorer;
    this.starts = starts;
    strength = STRENGTH * scale;
  }

  /**
   * Returns the stage, or null if no label excludes anything.
   *
   * @param excluded for each label, what it excludes
   * @param alone makes a scorer whose columns do not compete
   * @param scale the size of the scores to lower, where those of {@code blend} have 1
   */
  public static @Nullable Exclusions of(
      List<LabelTexts> labels,
      List<List<Tokens>> excluded,
      Function<List<LabelTexts>, Scorer> alone,
      float scale) {
    List<LabelTexts> columns = new ArrayList<>();
    int[] starts = new int[labels.size() + 1];
    for (int label = 0; label < labels.size(); label++) {
      if (!excluded.get(label).isEmpty()) {
        columns.add(labels.get(label));
        excluded.get(label).forEach(item -> columns.add(new LabelTexts(List.of(item), List.of())));
      }
      starts[label + 1] = columns.size();
    }
    return columns.isEmpty() ? null : new Exclusions(alone.apply(columns), starts, scale);
  }

  @Override
  public void rescore(Tokens text, float[] scores) {
    float[] matches = scorer.score(text);
    for (int label = 0; label < scores.length; label++) {
      scores[label] -= penalty(matches, label, scores[label]);
    }
  }

  private float penalty(float[] matches, int label, float score) {
    if (starts[label] == starts[label + 1]) {
      return 0;
    }
    float own = Math.max(0, matches[starts[label]]);
    float excess = matches[closest(matches, label)] - OWN_SHARE * own - NOISE;
    // No score falls under -1.
    return Math.max(0, Math.min(1 + score, strength * Math.min(1 / STRENGTH, excess)));
  }

  private int closest(float[] matches, int label) {
    int best = starts[label] + 1;
    for (int item = best + 1; item < starts[label + 1]; item++) {
      best = matches[item] > matches[best] ? item : best;
    }
    return best;
  }

  @Override
  public float carried(Tokens text, float[] before, int column) {
    return 1;
  }

  /** The words that match the exclusion share the penalty. */
  @Override
  public void explain(Tokens text, float[] before, int column, float factor, Attribution shares) {
    float[] matches = scorer.score(text);
    float penalty = penalty(matches, column, before[column]);
    if (penalty > 0) {
      int item = closest(matches, column);
      Attribution match = new Attribution(text);
      scorer.explain(text, item, 1, match);
      double total = 0;
      for (int token = 0; token < text.size(); token++) {
        total += Math.max(0, match.ofToken(token));
      }
      for (int token = 0; token < text.size(); token++) {
        if (match.ofToken(token) > 0) {
          shares.addToken("exclusions", token, -factor * penalty * match.ofToken(token) / total);
        }
      }
    }
  }
}

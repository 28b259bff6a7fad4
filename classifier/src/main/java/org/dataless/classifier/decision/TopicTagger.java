package org.dataless.classifier.decision;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.dataless.classifier.measure.LabelTexts;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.TopK;
import org.dataless.index.model.ModelFiles;

/**
 * Chooses a text's topics when no threshold is given. No one threshold serves: a headline on two
 * topics scores 0.3 for both, and a financial report 0.6 for every financial label. So a label must
 * stand out from what the text gives its other labels.
 *
 * <p>Labels that are related to it, such as a narrower one or a synonym, have no part in that
 * comparison. Adding one therefore does not take the label away. Thread-safe.
 */
public final class TopicTagger {
  /** The least score of a tag. A sentence on none of the topics stays under it. */
  public static final float LEAST_SCORE = 0.21f;

  /** The cosine between two labels' vectors from which they are related. */
  private static final float RELATED = 0.45f;

  /** The number of labels whose mean score is the text's background. */
  private static final int BACKGROUND = 3;

  // The lead over the background that a tag needs, as a share of the best score. Among more labels
  // more stand out by chance, so it grows with the logarithm of their number, up to a limit.
  private static final double LEAD = 0.12;
  private static final double LEAD_PER_LOG_LABELS = 0.134;
  private static final double LARGEST_LEAD = 0.6;

  // Against a clear background, a very high best score does not raise the lead that others need.
  private static final double CLEAR_BEST = 0.3;
  private static final double BEST_PER_BACKGROUND = 3;

  private final List<float[]> vectors;
  private final ColumnMatrix all;

  /** By column, on first use: the related columns, itself included. */
  private final AtomicReferenceArray<BitSet> relatives;

  /** Prepares labels, one a column. */
  public TopicTagger(ModelFiles model, List<LabelTexts> labels) {
    vectors = labels.stream().map(label -> label.vector(model)).toList();
    all = new ColumnMatrix(vectors, model.words().dimension());
    relatives = new AtomicReferenceArray<>(labels.size());
  }

  /** Returns the columns to assign. */
  public BitSet tags(float[] scores) {
    TopK positive = new TopK();
    for (int column = 0; column < scores.length; column++) {
      if (scores[column] > 0) {
        positive.add(column, scores[column]);
      }
    }
    int[] ranked = positive.sort().ids();
    BitSet tags = new BitSet();
    for (int i = 0; i < ranked.length && scores[ranked[i]] >= LEAST_SCORE; i++) {
      tags.set(ranked[i], i == 0 || standsOut(ranked[i], ranked, scores));
    }
    return tags;
  }

  private boolean standsOut(int column, int[] ranked, float[] scores) {
    BitSet own = relatives(column);
    BitSet covered = (BitSet) own.clone();
    double best = evidence(scores[column]);
    double background = 0;
    boolean first = true;
    for (int i = 0, counted = 0; i < ranked.length && counted < BACKGROUND; i++) {
      int other = ranked[i];
      if (!covered.get(other)) {
        // A topic counts once, however many labels it has, and the text's first topic not at all.
        covered.or(relatives(other));
        if (first && scores[other] > scores[column]) {
          best = evidence(scores[other]);
        } else {
          background += evidence(scores[other]) / BACKGROUND;
          counted++;
        }
        first = false;
      }
    }
    int unrelated = scores.length - own.cardinality();
    double needed = Math.min(LARGEST_LEAD, LEAD + LEAD_PER_LOG_LABELS * Math.log(unrelated + 1));
    return evidence(scores[column]) - background
        > needed * Math.min(best, CLEAR_BEST + BEST_PER_BACKGROUND * background);
  }

  /** Undoes the squashing of a score, which hides the differences between high ones. */
  private static double evidence(float score) {
    return score / Math.sqrt(Math.max(0.01, 1 - score * score));
  }

  private BitSet relatives(int column) {
    BitSet related = relatives.get(column);
    if (related == null) {
      related = new BitSet();
      related.set(column);
      float[] cosines = all.dots(vectors.get(column));
      for (int other = 0; other < vectors.size(); other++) {
        if (cosines[other] >= RELATED) {
          related.set(other);
        }
      }
      relatives.set(column, related);
    }
    return related;
  }
}

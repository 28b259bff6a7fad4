package org.dataless.classifier.measure;

import java.util.List;
import java.util.function.Function;
import org.dataless.index.analysis.Tokens;

/** Gives a label with several descriptions or examples the score of the closest one. */
public final class BestOf implements Scorer {
  private final Scorer each;
  private final int[] starts;

  private BestOf(Scorer each, int[] starts) {
    this.each = each;
    this.starts = starts;
  }

  /** Returns a scorer with a column for each group of texts; no group may be empty. */
  public static Scorer of(List<List<Tokens>> groups, Function<List<Tokens>, Scorer> measure) {
    int[] starts = new int[groups.size() + 1];
    for (int i = 0; i < groups.size(); i++) {
      starts[i + 1] = starts[i] + groups.get(i).size();
    }
    Scorer each = measure.apply(groups.stream().flatMap(List::stream).toList());
    return starts[groups.size()] == groups.size() ? each : new BestOf(each, starts);
  }

  @Override
  public float[] score(Tokens text) {
    float[] all = each.score(text);
    float[] scores = new float[starts.length - 1];
    for (int column = 0; column < scores.length; column++) {
      scores[column] = all[best(all, column)];
    }
    return scores;
  }

  @Override
  public void explain(Tokens text, int column, float factor, Attribution shares) {
    each.explain(text, best(each.score(text), column), factor, shares);
  }

  private int best(float[] all, int column) {
    int best = starts[column];
    for (int i = best + 1; i < starts[column + 1]; i++) {
      best = all[i] > all[best] ? i : best;
    }
    return best;
  }
}

package org.dataless.classifier;

import java.util.Arrays;
import java.util.List;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.Scorer;
import org.jspecify.annotations.Nullable;

/** One text's score for every label of a hierarchy, worked out from those of the scored labels. */
final class NodeScores {
  /** Top-down, how much of a parent's score is its whole branch's, and not its best child's. */
  private static final float BRANCH_SHARE = 0.5f;

  private final Hierarchy hierarchy;
  private final ScoredText text;
  private final @Nullable Scorer branchScorer;
  private final float[] scores;

  /** {@code branchScorer} has a column for each parent, and is null bottom-up. */
  NodeScores(Hierarchy hierarchy, ScoredText text, @Nullable Scorer branchScorer) {
    this.hierarchy = hierarchy;
    this.text = text;
    this.branchScorer = branchScorer;
    if (hierarchy.isFlat()) {
      scores = text.scores();
      return;
    }
    float[] branches = branchScorer == null ? null : branchScorer.score(text.tokens());
    List<Integer> order = hierarchy.topDown();
    scores = new float[order.size()];
    for (int i = order.size() - 1; i >= 0; i--) {
      int node = order.get(i);
      scores[node] = own(node);
      if (!hierarchy.children(node).isEmpty()) {
        scores[node] = Math.max(scores[node], scores[bestChild(node)]);
        if (branches != null) {
          scores[node] = BRANCH_SHARE * branches[branch(node)] + (1 - BRANCH_SHARE) * scores[node];
        }
      }
    }
  }

  float of(int node) {
    return scores[node];
  }

  /** Returns the score of a label's own description, or minus infinity if it is not scored. */
  float own(int node) {
    int column = hierarchy.column(node);
    return column == Hierarchy.NONE ? Float.NEGATIVE_INFINITY : text.scores()[column];
  }

  int bestChild(int node) {
    int best = Hierarchy.NONE;
    for (int child : hierarchy.children(node)) {
      best = best == Hierarchy.NONE || scores[child] > scores[best] ? child : best;
    }
    return best;
  }

  /** Returns the column that gives a label its score: its own, or that of a label under it. */
  int source(int node) {
    int step = node;
    while (!isOwnSource(step)) {
      step = bestChild(step);
    }
    return hierarchy.column(step);
  }

  private boolean isOwnSource(int node) {
    return hierarchy.children(node).isEmpty() || own(node) > scores[bestChild(node)];
  }

  /** Returns the columns' scores, less the labels under a parent other than its {@link #source}. */
  float[] withRivalsOf(int node) {
    if (hierarchy.children(node).isEmpty()) {
      return text.scores();
    }
    float[] columns = text.scores().clone();
    int source = source(node);
    for (int under : hierarchy.subtree(node, Integer.MAX_VALUE)) {
      int column = hierarchy.column(under);
      if (column != Hierarchy.NONE && column != source) {
        columns[column] = Float.NEGATIVE_INFINITY;
      }
    }
    return columns;
  }

  /** Takes a label's score apart. The text must have been scored for explanations. */
  Attribution attribute(int node, ScoringChain chain) {
    Attribution shares = new Attribution(text.tokens());
    float factor = 1;
    for (int step = node; branchScorer != null && !hierarchy.children(step).isEmpty(); ) {
      branchScorer.explain(text.tokens(), branch(step), factor * BRANCH_SHARE, shares);
      factor *= 1 - BRANCH_SHARE;
      if (isOwnSource(step)) {
        break;
      }
      step = bestChild(step);
    }
    chain.explain(text, source(node), factor, shares);
    return shares;
  }

  private int branch(int node) {
    return Arrays.binarySearch(hierarchy.branches(), node);
  }
}

package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.kernel.TopK;
import org.dataless.index.store.StringTable;
import org.jspecify.annotations.Nullable;

/** Turns a text's scores into its {@link Prediction}, by the thresholds and the hierarchy. */
final class Decider {
  /** Two siblings cannot be told apart when their scores are this close, as a share of the best. */
  private static final float TOO_CLOSE = 0.02f;

  /** Top-down, how much of a parent's score is its own description's, and not its best child's. */
  private static final float OWN_SHARE = 0.5f;

  private final Hierarchy hierarchy;
  private final int[] leaves;
  private final ScoringChain chain;
  private final @Nullable Scorer branchScorer;
  private final boolean multiLabel;
  private final boolean zeroIsNoMatch;

  /** By node. */
  private final double[] thresholds;

  Decider(
      Hierarchy hierarchy,
      ScoringChain chain,
      @Nullable Scorer branchScorer,
      ScoringSettings settings,
      DecisionRules rules) {
    this.hierarchy = hierarchy;
    this.chain = chain;
    this.branchScorer = branchScorer;
    leaves = hierarchy.leaves();
    multiLabel = rules.multiLabel();
    zeroIsNoMatch = settings.usesConceptsAlone();
    double fallback = multiLabel ? Scorers.defaultThreshold(settings) : Double.NEGATIVE_INFINITY;
    double common = rules.minScore() == null ? fallback : rules.minScore();
    thresholds =
        hierarchy.labels().stream()
            .mapToDouble(label -> label.threshold() == null ? common : label.threshold())
            .toArray();
  }

  /** Decides, listing {@code top} scores, and explains if it is given the concepts' titles. */
  Prediction decide(ScoredText text, int top, @Nullable StringTable titles) {
    float[] scores = nodeScores(text);
    int[] ranking = rank(scores, top, false);
    if (zeroIsNoMatch ? scores[ranking[0]] <= 0 : isAllZero(scores)) {
      return Prediction.none("no evidence: the text has nothing in common with any label");
    }
    int[] passing = assign(scores, ranking[0]);
    int chosen = passing.length == 0 ? Hierarchy.NONE : passing[0];

    Map<String, Double> listed = new LinkedHashMap<>();
    for (int node : ranking) {
      listed.put(hierarchy.name(node), (double) scores[node]);
    }
    String[] labels = new String[passing.length];
    for (int i = 0; i < labels.length; i++) {
      labels[i] = hierarchy.name(passing[i]);
      listed.put(labels[i], (double) scores[passing[i]]);
    }
    boolean none = chosen == Hierarchy.NONE;
    return new Prediction(
        none ? null : hierarchy.name(chosen),
        List.of(labels),
        Collections.unmodifiableMap(listed),
        hierarchy.isFlat() ? List.of() : Arrays.stream(passing).mapToObj(hierarchy::path).toList(),
        titles == null ? null : explain(text, scores, none ? ranking[0] : chosen, titles),
        none ? "no label passes its threshold" : null);
  }

  /** Returns the nodes to assign, best first. */
  private int[] assign(float[] scores, int bestLeaf) {
    if (multiLabel) {
      return rank(scores, leaves.length, true);
    }
    int node = hierarchy.isFlat() && passes(scores, bestLeaf) ? bestLeaf : descend(scores);
    return node == Hierarchy.NONE ? new int[0] : new int[] {node};
  }

  private float[] nodeScores(ScoredText text) {
    float[] columns = text.scores();
    if (hierarchy.isFlat()) {
      return columns;
    }
    float[] own = branchScorer == null ? null : branchScorer.score(text.tokens());
    float[] scores = new float[thresholds.length];
    for (int column = 0; column < leaves.length; column++) {
      scores[leaves[column]] = columns[column];
    }
    List<Integer> order = hierarchy.topDown();
    for (int i = order.size() - 1; i >= 0; i--) {
      int node = order.get(i);
      if (!hierarchy.children(node).isEmpty()) {
        float child = scores[bestChild(scores, node)];
        scores[node] =
            own == null ? child : OWN_SHARE * own[branchColumn(node)] + (1 - OWN_SHARE) * child;
      }
    }
    return scores;
  }

  private int branchColumn(int node) {
    return Arrays.binarySearch(hierarchy.branches(), node);
  }

  private int bestChild(float[] scores, int node) {
    int best = Hierarchy.NONE;
    for (int child : hierarchy.children(node)) {
      best = best == Hierarchy.NONE || scores[child] > scores[best] ? child : best;
    }
    return best;
  }

  private boolean isAllZero(float[] scores) {
    for (int leaf : leaves) {
      if (scores[leaf] != 0) {
        return false;
      }
    }
    return true;
  }

  private boolean passes(float[] scores, int node) {
    return scores[node] >= thresholds[node] && (scores[node] > 0 || !zeroIsNoMatch);
  }

  /** Returns the best leaves, best first. */
  private int[] rank(float[] scores, int count, boolean passingOnly) {
    TopK ranked = new TopK();
    float floor = Float.NEGATIVE_INFINITY;
    for (int leaf : leaves) {
      if (scores[leaf] > floor && (!passingOnly || passes(scores, leaf))) {
        ranked.add(leaf, scores[leaf]);
        if (ranked.size() - 8 >= count && ranked.size() / 2 >= count) {
          floor = ranked.keep(count).sort().weights()[count - 1];
        }
      }
    }
    return ranked.keep(count).sort().ids();
  }

  /** Goes down from the roots, for as long as one child that passes stands out. */
  private int descend(float[] scores) {
    int node = Hierarchy.NONE;
    while (true) {
      List<Integer> passing = new ArrayList<>(hierarchy.children(node));
      // When the best fails, only a label that has a threshold of its own to pass may stand in.
      boolean bestFails = !passing.isEmpty() && !passes(scores, bestChild(scores, node));
      passing.removeIf(
          child ->
              !passes(scores, child)
                  || (bestFails && thresholds[child] == Double.NEGATIVE_INFINITY));
      passing.sort((a, b) -> Float.compare(scores[b], scores[a]));
      if (passing.isEmpty()) {
        return node;
      }
      float best = scores[passing.get(0)];
      if (node != Hierarchy.NONE
          && passing.size() > 1
          && best - scores[passing.get(1)] <= TOO_CLOSE * Math.abs(best)) {
        return node;
      }
      node = passing.get(0);
    }
  }

  private Explanation explain(ScoredText text, float[] scores, int explained, StringTable titles) {
    Attribution shares = new Attribution(text.tokens());
    float factor = 1;
    int node = explained;
    for (; !hierarchy.children(node).isEmpty(); node = bestChild(scores, node)) {
      if (branchScorer != null) {
        branchScorer.explain(text.tokens(), branchColumn(node), factor * OWN_SHARE, shares);
        factor *= 1 - OWN_SHARE;
      }
    }
    chain.explain(text, Arrays.binarySearch(leaves, node), factor, shares);
    return ExplanationBuilder.build(shares, hierarchy.name(explained), scores[explained], titles);
  }
}

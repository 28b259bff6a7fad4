package org.dataless.classifier;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.dataless.classifier.decision.TopicTagger;
import org.dataless.classifier.events.EventTagger;
import org.dataless.index.kernel.TopK;
import org.jspecify.annotations.Nullable;

/** Picks a text's labels by their scores, the thresholds and the hierarchy. */
final class Assigner {
  /** Two siblings cannot be told apart when their scores are this close, as a share of the best. */
  private static final float TOO_CLOSE = 0.02f;

  /** A child fits a text if it scores this share of what its parent's own description does. */
  private static final float CHILD_SHARE = 0.75f;

  private final Hierarchy hierarchy;
  private final boolean multiLabel;
  private final boolean zeroIsNoMatch;
  private final @Nullable TopicTagger tagger;

  /** By node. It is minus infinity where none applies. */
  private final double[] thresholds;

  /** A {@code tagger} decides on the labels for which no threshold was given. */
  Assigner(
      Hierarchy hierarchy,
      ScoringSettings settings,
      DecisionRules rules,
      @Nullable TopicTagger tagger) {
    this.hierarchy = hierarchy;
    this.tagger = tagger;
    multiLabel = rules.multiLabel();
    zeroIsNoMatch = settings.usesConceptsAlone() || rules.events();
    double fallback =
        multiLabel && tagger == null
            ? (rules.events() ? EventTagger.THRESHOLD : Scorers.defaultThreshold(settings))
            : Double.NEGATIVE_INFINITY;
    double common = rules.minScore() == null ? fallback : rules.minScore();
    thresholds =
        hierarchy.labels().stream()
            .mapToDouble(label -> label.threshold() == null ? common : label.threshold())
            .toArray();
  }

  /** Returns a node's threshold. */
  double threshold(int node) {
    return thresholds[node];
  }

  /** Returns whether any score says something about the text. */
  boolean hasMatch(float[] columns) {
    for (float score : columns) {
      if (zeroIsNoMatch ? score > 0 : score != 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns the nodes to assign, best first. */
  int[] assign(ScoredText text, NodeScores scores, int bestColumn) {
    if (multiLabel) {
      return tag(text.scores());
    }
    boolean bestPasses = hierarchy.isFlat() && passes(bestColumn, scores.of(bestColumn));
    int node = bestPasses ? bestColumn : descend(scores);
    return node == Hierarchy.NONE ? new int[0] : new int[] {node};
  }

  private int[] tag(float[] columns) {
    BitSet topics = tagger == null ? null : tagger.tags(columns);
    BitSet passing = new BitSet();
    BitSet above = new BitSet();
    for (int column = 0; column < columns.length; column++) {
      int node = hierarchy.node(column);
      boolean byTagger = topics != null && hierarchy.labels().get(node).threshold() == null;
      if (byTagger ? topics != null && topics.get(column) : passes(node, columns[column])) {
        passing.set(node);
        for (int up = hierarchy.parent(node); up != Hierarchy.NONE && !above.get(up); ) {
          above.set(up);
          up = hierarchy.parent(up);
        }
      }
    }
    // A parent is in the path of its child, and needs no tag of its own.
    passing.andNot(above);
    TopK ranked = new TopK();
    passing.stream().forEach(node -> ranked.add(node, columns[hierarchy.column(node)]));
    return ranked.sort().ids();
  }

  private boolean passes(int node, float score) {
    return score >= thresholds[node] && (score > 0 || !zeroIsNoMatch);
  }

  /** Goes down from the roots, for as long as one child that passes stands out. */
  private int descend(NodeScores scores) {
    int node = Hierarchy.NONE;
    while (!hierarchy.children(node).isEmpty()) {
      List<Integer> passing = new ArrayList<>(hierarchy.children(node));
      // When the best fails, only a label that has a threshold of its own to pass may stand in.
      int bestChild = scores.bestChild(node);
      boolean bestFails = !passes(bestChild, scores.of(bestChild));
      passing.removeIf(
          child ->
              !passes(child, scores.of(child))
                  || (bestFails && thresholds[child] == Double.NEGATIVE_INFINITY));
      passing.sort((a, b) -> Float.compare(scores.of(b), scores.of(a)));
      if (passing.isEmpty() || (node != Hierarchy.NONE && staysAt(node, passing, scores))) {
        break;
      }
      node = passing.get(0);
    }
    return node;
  }

  private static boolean staysAt(int parent, List<Integer> children, NodeScores scores) {
    float best = scores.of(children.get(0));
    return best < Math.min(scores.own(parent), CHILD_SHARE * scores.own(parent))
        || (children.size() > 1 && best - scores.of(children.get(1)) <= TOO_CLOSE * Math.abs(best));
  }
}

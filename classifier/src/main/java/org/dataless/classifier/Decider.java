package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Confidence.Chances;
import org.dataless.classifier.decision.Recalibration;
import org.dataless.classifier.decision.Softmax;
import org.dataless.classifier.events.Event;
import org.dataless.classifier.events.EventTagger;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.EsaModel;
import org.dataless.index.kernel.TopK;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/**
 * Turns a text's scores into its {@link Prediction}: its labels or "other", and how sure that is.
 */
final class Decider {
  private final ModelFiles model;
  private final Hierarchy hierarchy;
  private final ScoringChain chain;
  private final @Nullable Scorer branchScorer;
  private final @Nullable EventTagger eventTagger;
  private final Assigner assigner;
  private final Confidence confidence;
  private final Recalibration recalibration;
  private final DecisionRules rules;
  private final @Nullable String other;

  /** Whether the confidence allows for texts that fit no label. */
  private final boolean expectsStrangers;

  Decider(
      EsaModel model,
      ClassifierState state,
      Codebook codebook,
      Hierarchy hierarchy,
      PreparedLabels prepared,
      ScoringChain chain,
      @Nullable EventTagger eventTagger) {
    this.eventTagger = eventTagger;
    this.model = ModelFiles.of(model);
    this.hierarchy = hierarchy;
    this.chain = chain;
    rules = state.rules();
    other = codebook.other();
    recalibration = state.learnt().recalibration();
    boolean topDown = rules.traversal() == Traversal.TOP_DOWN && !hierarchy.isFlat();
    branchScorer = topDown ? prepared.branches() : null;
    assigner =
        new Assigner(
            hierarchy,
            // What was learnt is on the scale of the default method.
            state.learnt().selfTraining() == null ? state.settings() : ScoringSettings.DEFAULT,
            rules,
            state.tagsTopics() && rules.minScore() == null ? prepared.tagger() : null);
    confidence = new Confidence(model, state, hierarchy, chain.reliability());
    expectsStrangers =
        other != null || !codebook.outOfScope().isEmpty() || hierarchy.columns() == 1;
  }

  /** Decides, listing {@code top} scores. */
  Prediction decide(ScoredText text, int top, boolean explain) {
    // Most sentences report none of the events, and that is an answer.
    if (eventTagger == null && !assigner.hasMatch(text.scores())) {
      return Prediction.none(
          "no evidence: the text has nothing in common with any label", text.tokens().language());
    }
    NodeScores scores = new NodeScores(hierarchy, text, branchScorer);
    int[] ranking = TopK.best(text.scores(), top);
    int[] nodes = assigner.assign(text, scores, ranking[0]);
    int first = nodes.length > 0 ? nodes[0] : hierarchy.node(ranking[0]);
    Chances chances = confidence.estimate(text, scores.withRivalsOf(first), scores.source(first));
    boolean stranger =
        text.strangerLead() > 0
            || (other != null && !rules.multiLabel() && chances.otherIsBetter());
    boolean isOther = other != null && (stranger || nodes.length == 0);
    String name = other != null && isOther ? other : hierarchy.name(first);
    double sure = chance(name, isOther ? 1 - chances.fits() : rightChance(chances));

    String reason = null;
    if (!isOther && (stranger || nodes.length == 0)) {
      reason = stranger ? "the text fits no label" : "no label passes its threshold";
    } else if (sure < rules.minConfidence()) {
      reason = "no label reaches the least confidence";
    }
    nodes = reason != null || isOther ? new int[0] : sureEnough(text, nodes);
    List<String> labels = reason == null && isOther ? List.of(name) : names(nodes);
    return new Prediction(
        labels,
        listed(text, scores, ranking, nodes),
        paths(labels, nodes),
        reason == null ? sure : null,
        (float) chances.fits(),
        isOther && reason == null,
        explain ? explain(scores, nodes.length > 0 ? nodes : new int[] {first}) : List.of(),
        events(text, nodes),
        text.tokens().language(),
        reason);
  }

  /** Returns a label's threshold. */
  double threshold(int node) {
    return assigner.threshold(node);
  }

  /** Returns the events of the labels that were assigned. */
  private List<Event> events(ScoredText text, int[] nodes) {
    if (eventTagger == null || nodes.length == 0) {
      return List.of();
    }
    return eventTagger.events(
        text.tokens(),
        column -> {
          int node = hierarchy.node(column);
          boolean assigned = Arrays.stream(nodes).anyMatch(one -> one == node);
          return assigned ? assigner.threshold(node) : Double.POSITIVE_INFINITY;
        });
  }

  private double rightChance(Chances chances) {
    return expectsStrangers ? chances.fits() * chances.right() : chances.right();
  }

  /** Single precision hides the last bits, in which the JVMs' logarithms may differ. */
  private double chance(String label, double estimate) {
    return (float) recalibration.apply(label, estimate);
  }

  private double chance(ScoredText text, int column) {
    Chances chances = confidence.estimate(text, text.scores(), column);
    return chance(hierarchy.name(hierarchy.node(column)), rightChance(chances));
  }

  /** Drops the further tags that are under the least confidence. */
  private int[] sureEnough(ScoredText text, int[] nodes) {
    if (nodes.length == 1 || rules.minConfidence() == 0) {
      return nodes;
    }
    return Arrays.stream(nodes)
        .filter(n -> n == nodes[0] || chance(text, hierarchy.column(n)) >= rules.minConfidence())
        .toArray();
  }

  private List<String> names(int[] nodes) {
    String[] names = new String[nodes.length];
    for (int i = 0; i < names.length; i++) {
      names[i] = hierarchy.name(nodes[i]);
    }
    return List.of(names);
  }

  private List<List<String>> paths(List<String> labels, int[] nodes) {
    if (hierarchy.isFlat() || labels.isEmpty()) {
      return List.of();
    }
    return nodes.length == 0
        ? List.of(labels)
        : Arrays.stream(nodes).mapToObj(hierarchy::path).toList();
  }

  private Map<String, Double> listed(
      ScoredText text, NodeScores scores, int[] ranking, int[] assigned) {
    Map<String, Double> listed = new LinkedHashMap<>();
    for (int column : ranking) {
      listed.put(hierarchy.name(hierarchy.node(column)), (double) text.scores()[column]);
    }
    for (int node : assigned) {
      listed.put(hierarchy.name(node), (double) scores.of(node));
    }
    return Collections.unmodifiableMap(listed);
  }

  /** Explains the score of any label. */
  Explanation explain(ScoredText text, int node) {
    return explain(new NodeScores(hierarchy, text, branchScorer), new int[] {node}).get(0);
  }

  private List<Explanation> explain(NodeScores scores, int[] nodes) {
    List<Explanation> explanations = new ArrayList<>();
    for (int node : nodes) {
      explanations.add(
          ExplanationBuilder.build(
              scores.attribute(node, chain),
              hierarchy.name(node),
              scores.of(node),
              model.titles()));
    }
    return List.copyOf(explanations);
  }

  /** Returns the signals of the best column. */
  double[] signals(ScoredText text) {
    return confidence.signals(text, text.scores(), TopK.best(text.scores(), 1)[0]);
  }

  /** See {@link Classifier#probabilities}. */
  Map<String, Double> probabilities(ScoredText text) {
    float[] scores = text.scores();
    if (!assigner.hasMatch(scores)) {
      return Map.of();
    }
    int[] ranking = TopK.best(scores, scores.length);
    Map<String, Double> chances = new LinkedHashMap<>();
    if (rules.multiLabel()) {
      double last = 1;
      for (int column : ranking) {
        // Chances this small are all alike, and working each one out would take quadratic time.
        last = last < 1e-3 ? last : chance(text, column);
        chances.put(hierarchy.name(hierarchy.node(column)), last);
      }
    } else {
      Chances best = confidence.estimate(text, scores, ranking[0]);
      double none = other == null ? 0 : chance(other, 1 - best.fits());
      double first = chance(text, ranking[0]);
      double rest = Math.max(0, 1 - none - first);
      double[] shares = Softmax.sharesOfRest(scores, ranking[0], first / (first + rest + 1e-12));
      for (int column : ranking) {
        chances.put(
            hierarchy.name(hierarchy.node(column)),
            column == ranking[0] ? first : rest * shares[column]);
      }
      if (other != null) {
        chances.merge(other, Math.min(none, 1 - first), Double::sum);
      }
    }
    Map<String, Double> sorted = new LinkedHashMap<>();
    chances.entrySet().stream()
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
    return Collections.unmodifiableMap(sorted);
  }
}

package org.dataless.classifier.evaluation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.classifier.Label;
import org.dataless.index.BadInputException;

/**
 * Every label's score for texts whose right answers are known, from which to fit thresholds. A
 * threshold lies midway between the last score that it accepts and the first that it rejects. Not
 * thread-safe.
 */
public final class ScoreTable {
  private static final long SEED = 1;
  private static final int NONE = -1;

  private final List<Label> labels;
  private final List<Text> texts = new ArrayList<>();

  /** A text's score for each label; NaN where no threshold could assign the label. */
  private static final class Text {
    final List<String> right;
    final float[] scores;

    Text(List<String> right, float[] scores) {
      this.right = right;
      this.scores = scores;
    }
  }

  /** Starts a table for a classifier's labels. Parents have no scores, so they get no threshold. */
  public ScoreTable(List<Label> labels) {
    Set<String> parents =
        labels.stream().map(Label::parent).filter(p -> p != null).collect(Collectors.toSet());
    this.labels = labels.stream().filter(label -> !parents.contains(label.name())).toList();
  }

  /** Adds a text, with the scores of a prediction that lists them all. */
  public ScoreTable add(Collection<String> right, Map<String, Double> scores) {
    float[] row = new float[labels.size()];
    for (int label = 0; label < row.length; label++) {
      double score = scores.getOrDefault(name(label), 0.0);
      // A score of exactly 0 means that nothing matched, which never gives a label.
      row[label] = score == 0 ? Float.NaN : (float) score;
    }
    texts.add(new Text(List.copyOf(right), row));
    return this;
  }

  /**
   * Returns, for each label, the threshold that gives it the best F1. It is infinite for a label
   * that no text has.
   */
  public Map<String, Double> fitThresholds() {
    double[] fitted = fit(texts);
    Map<String, Double> thresholds = new LinkedHashMap<>();
    for (int label = 0; label < fitted.length; label++) {
      thresholds.put(name(label), fitted[label]);
    }
    return thresholds;
  }

  /**
   * Returns the least score for a text's best label that makes most texts correct, those out of
   * scope included. It is minus infinity if rejecting texts gains nothing.
   */
  public double fitMinScore() {
    List<Text> ranked = falling(texts, this::freeScore);
    int gain = 0;
    int bestGain = 0;
    int accepted = 0;
    for (int i = 0; i < ranked.size(); i++) {
      Text text = ranked.get(i);
      gain += credit(text, best(text, false)) - credit(text, best(text, true));
      if (gain >= bestGain && canCut(ranked, i + 1, this::freeScore)) {
        bestGain = gain;
        accepted = i + 1;
      }
    }
    return accepted == ranked.size()
        ? Double.NEGATIVE_INFINITY
        : cut(ranked, accepted, this::freeScore);
  }

  /**
   * Runs Song and Roth's protocol (2015, section 3.3): each part of the texts is tagged with the
   * thresholds that {@link #fitThresholds} gives on the other parts. The split is always the same.
   */
  public CrossValidation crossValidate(int folds) {
    if (folds < 2 || folds > texts.size()) {
      throw new BadInputException(
          "The number of folds must be from 2 to the number of texts (%s), not %s"
              .formatted(texts.size(), folds));
    }
    List<Text> shuffled = new ArrayList<>(texts);
    Collections.shuffle(shuffled, new Random(SEED));
    List<Evaluation> results = new ArrayList<>();
    Evaluation.Builder pooled = Evaluation.builder();
    for (long fold = 0; fold < folds; fold++) {
      List<Text> training = new ArrayList<>(shuffled);
      List<Text> part =
          training.subList(
              (int) (fold * texts.size() / folds), (int) ((fold + 1) * texts.size() / folds));
      List<Text> heldOut = List.copyOf(part);
      part.clear();
      double[] thresholds = fit(training);
      Evaluation.Builder result = Evaluation.builder();
      for (Text text : heldOut) {
        List<String> assigned = assign(text, thresholds);
        result.add(text.right, assigned);
        pooled.add(text.right, assigned);
      }
      results.add(result.build());
    }
    return new CrossValidation(List.copyOf(results), pooled.build());
  }

  private List<String> assign(Text text, double[] thresholds) {
    return IntStream.range(0, thresholds.length)
        .filter(label -> text.scores[label] >= thresholds[label])
        .boxed()
        .sorted(Comparator.comparingDouble(label -> -text.scores[label]))
        .map(this::name)
        .toList();
  }

  private double[] fit(List<Text> training) {
    double[] thresholds = new double[labels.size()];
    Arrays.setAll(thresholds, label -> fit(training, label));
    return thresholds;
  }

  private double fit(List<Text> training, int label) {
    String name = name(label);
    ToDoubleFunction<Text> score = text -> text.scores[label];
    List<Text> ranked = falling(training, score);
    long support = training.stream().filter(text -> text.right.contains(name)).count();
    double bestF1 = 0;
    int accepted = 0;
    int correct = 0;
    for (int i = 0; i < ranked.size(); i++) {
      correct += ranked.get(i).right.contains(name) ? 1 : 0;
      double f1 = new LabelCounts(name, support, i + 1, correct).f1();
      if (f1 > bestF1 && canCut(ranked, i + 1, score)) {
        bestF1 = f1;
        accepted = i + 1;
      }
    }
    return cut(ranked, accepted, score);
  }

  private static List<Text> falling(List<Text> texts, ToDoubleFunction<Text> score) {
    return texts.stream()
        .filter(text -> !Double.isNaN(score.applyAsDouble(text)))
        .sorted(Comparator.comparingDouble(score).reversed())
        .toList();
  }

  /** No threshold separates equal scores. */
  private static boolean canCut(List<Text> ranked, int accepted, ToDoubleFunction<Text> score) {
    return accepted == ranked.size()
        || score.applyAsDouble(ranked.get(accepted))
            < score.applyAsDouble(ranked.get(accepted - 1));
  }

  private static double cut(List<Text> ranked, int accepted, ToDoubleFunction<Text> score) {
    if (accepted == 0) {
      return Double.POSITIVE_INFINITY;
    }
    double last = score.applyAsDouble(ranked.get(accepted - 1));
    return accepted == ranked.size()
        ? last
        : (last + score.applyAsDouble(ranked.get(accepted))) / 2;
  }

  /** Returns the best label that passes a threshold of its own, or the best that has none. */
  private int best(Text text, boolean ownThreshold) {
    int best = NONE;
    for (int label = 0; label < text.scores.length; label++) {
      Double threshold = labels.get(label).threshold();
      float score = text.scores[label];
      boolean eligible =
          threshold == null
              ? !ownThreshold && !Float.isNaN(score)
              : ownThreshold && score >= threshold;
      if (eligible && (best == NONE || score > text.scores[best])) {
        best = label;
      }
    }
    return best;
  }

  /** Returns the score that the common threshold is compared with, or NaN if none is. */
  private double freeScore(Text text) {
    int free = best(text, false);
    int own = best(text, true);
    boolean decides = free != NONE && (own == NONE || text.scores[free] > text.scores[own]);
    return decides ? text.scores[free] : Double.NaN;
  }

  private int credit(Text text, int label) {
    return (label == NONE ? text.right.isEmpty() : text.right.contains(name(label))) ? 1 : 0;
  }

  private String name(int label) {
    return labels.get(label).name();
  }
}

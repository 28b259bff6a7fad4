package org.dataless.classifier.evaluation;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.dataless.classifier.Prediction;

/**
 * Predictions counted against right answers. A text is correct if its best label is a right one, or
 * if it has no right label (it is out of scope) and got none or "other". A ratio of no texts is 0.
 *
 * <pre>{@code
 * Evaluation.Builder tally = Evaluation.builder();
 * tally.add(List.of("space"), classifier.classify("The shuttle docked."));
 * double accuracy = tally.build().accuracy();
 * }</pre>
 *
 * @param labels every label that was right or assigned at least once, by name
 * @param matrix the cells that are not 0, largest first. Each text is in one; a wrong text with
 *     several right labels counts for the first.
 * @param exact the number of texts that got all their right labels and no other
 * @param ranks for each place in a prediction's scores, from 0, the number of texts whose first
 *     right label is there
 * @param covered the number of texts that got a label, not counting "other"
 * @param confidence how often the best label was right at each confidence
 */
public record Evaluation(
    List<LabelCounts> labels,
    List<Confusion> matrix,
    long exact,
    Map<Integer, Long> ranks,
    long covered,
    ConfidenceCurve confidence) {
  /** Starts counting. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the number of texts. */
  public long texts() {
    return count(cell -> true);
  }

  /** Returns the number of texts that have no right label. */
  public long outOfScope() {
    return count(cell -> cell.right() == null);
  }

  /** Returns the share of all texts that are correct. */
  public double accuracy() {
    return ratio(count(cell -> !cell.isMistake()), texts());
  }

  /** Returns the accuracy on the texts that have a right label. */
  public double inScopeAccuracy() {
    return ratio(count(cell -> cell.right() != null && !cell.isMistake()), texts() - outOfScope());
  }

  /**
   * Returns the share of the texts in scope with a right label among their best {@code k} scores.
   */
  public double topAccuracy(int k) {
    long listed =
        ranks.entrySet().stream()
            .filter(rank -> rank.getKey() < k)
            .mapToLong(Map.Entry::getValue)
            .sum();
    return ratio(listed, texts() - outOfScope());
  }

  /** Returns the share of the texts with no right label that got none. */
  public double outOfScopeRecall() {
    return ratio(count(cell -> cell.right() == null && !cell.isMistake()), outOfScope());
  }

  /** Returns the share of texts that got a label, not counting "other". */
  public double coverage() {
    return ratio(covered, texts());
  }

  /** Returns the share of texts that got all their right labels and no other. */
  public double exactMatch() {
    return ratio(exact, texts());
  }

  /** Returns the counts of all labels added up, whose ratios are the micro-averages. */
  public LabelCounts micro() {
    return new LabelCounts(
        "", sum(LabelCounts::support), sum(LabelCounts::assigned), sum(LabelCounts::correct));
  }

  /** Returns F1 over all pairs of a text and a label. */
  public double microF1() {
    return micro().f1();
  }

  /** Returns the mean F1 of {@link #labels}. */
  public double macroF1() {
    return labels.stream().mapToDouble(LabelCounts::f1).average().orElse(0);
  }

  /** Returns the cells of mistakes, commonest first. */
  public List<Confusion> confusions() {
    return matrix.stream().filter(Confusion::isMistake).toList();
  }

  /** Returns whether a prediction counts as correct. */
  public static boolean isCorrect(Collection<String> right, Prediction prediction) {
    return prediction.isCorrect(right);
  }

  static double ratio(long part, long whole) {
    return whole == 0 ? 0 : (double) part / whole;
  }

  /** In a hierarchy, a label under a right one is judged at the right one's level. */
  private static List<String> assigned(Collection<String> right, Prediction prediction) {
    if (prediction.isOther() && right.isEmpty()) {
      return List.of();
    }
    if (prediction.paths().isEmpty()) {
      return prediction.labels();
    }
    return prediction.paths().stream().map(path -> judgedAs(right, path)).distinct().toList();
  }

  private static String judgedAs(Collection<String> right, List<String> path) {
    String label = path.get(path.size() - 1);
    return right.contains(label)
        ? label
        : path.stream().filter(right::contains).findFirst().orElse(label);
  }

  private long count(Predicate<Confusion> test) {
    return matrix.stream().filter(test).mapToLong(Confusion::count).sum();
  }

  private long sum(ToLongFunction<LabelCounts> count) {
    return labels.stream().mapToLong(count).sum();
  }

  /** Counts texts one at a time, in memory that does not grow with them. Not thread-safe. */
  public static final class Builder {
    private final Map<String, LabelCounts> labels = new TreeMap<>();
    private final Map<Confusion, Long> cells = new LinkedHashMap<>();
    private final Map<Integer, Long> ranks = new TreeMap<>();
    private final ConfidenceCurve.Tally confidences = new ConfidenceCurve.Tally();
    private long exact;
    private long covered;

    private Builder() {}

    /** Counts a prediction. In a hierarchy, a label under a right label is right too. */
    public Builder add(Collection<String> right, Prediction prediction) {
      int rank = 0;
      for (String label : prediction.scores().keySet()) {
        if (right.contains(label)) {
          ranks.merge(rank, 1L, Long::sum);
          break;
        }
        rank++;
      }
      Double confidence = prediction.confidence();
      if (confidence != null) {
        confidences.add(confidence, prediction.isCorrect(right));
      }
      covered += prediction.labels().isEmpty() || prediction.isOther() ? 0 : 1;
      return count(right, assigned(right, prediction));
    }

    /** Counts a text that was given some labels, best first. */
    public Builder add(Collection<String> right, List<String> assigned) {
      covered += assigned.isEmpty() ? 0 : 1;
      return count(right, assigned);
    }

    private Builder count(Collection<String> right, List<String> assigned) {
      Set<String> wanted = new LinkedHashSet<>(right);
      Set<String> given = new LinkedHashSet<>(assigned);
      wanted.forEach(label -> count(new LabelCounts(label, 1, 0, given.contains(label) ? 1 : 0)));
      given.forEach(label -> count(new LabelCounts(label, 0, 1, 0)));
      exact += wanted.equals(given) ? 1 : 0;
      String best = assigned.isEmpty() ? null : assigned.get(0);
      String row = wanted.contains(best) ? best : wanted.stream().findFirst().orElse(null);
      cells.merge(new Confusion(row, best, 0), 1L, Long::sum);
      return this;
    }

    /** Returns the evaluation of the texts so far. */
    public Evaluation build() {
      List<Confusion> matrix =
          cells.entrySet().stream()
              .map(e -> new Confusion(e.getKey().right(), e.getKey().assigned(), e.getValue()))
              .sorted(Comparator.comparingLong(Confusion::count).reversed())
              .toList();
      long texts = matrix.stream().mapToLong(Confusion::count).sum();
      return new Evaluation(
          List.copyOf(labels.values()),
          matrix,
          exact,
          Map.copyOf(ranks),
          covered,
          confidences.curve(texts));
    }

    private void count(LabelCounts more) {
      labels.merge(
          more.label(),
          more,
          (a, b) ->
              new LabelCounts(
                  a.label(),
                  a.support() + b.support(),
                  a.assigned() + b.assigned(),
                  a.correct() + b.correct()));
    }
  }
}

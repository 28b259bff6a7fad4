package org.dataless.classifier.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dataless.classifier.decision.Reliability;
import org.dataless.classifier.decision.Signals;
import org.dataless.classifier.measure.Scorer;
import org.dataless.classifier.measure.Squash;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/**
 * Learns from examples in any mix, as three corrections to the descriptions' scores. {@link
 * ExampleRates} weighs them.
 *
 * <ol>
 *   <li>{@link ExampleCentroids} move each label towards its examples.
 *   <li>An {@link ExampleRegression} mends what is still wrong. This is where "turn on" and "turn
 *       off" part.
 *   <li>An example that still misses its label gets the least weight on its words that fixes that.
 * </ol>
 */
public final class ExampleTrainer {
  /** A label with more examples than this has wrong ones too, so none is learnt by heart. */
  private static final int MOST_BY_HEART = 100;

  private static final float BY_HEART_MARGIN = 0.05f;
  private static final float UNKNOWN_WORD = 0.7f;

  private final ExampleSet set;
  private final int columns;
  private final ExampleRates rates;
  private final ExampleWeights weights;

  /** Added to every score in the end, so that an unrelated label still scores about 0. */
  private final float level;

  /** By example: what it adds to its own label's centroid score. */
  private final float[] selfSupport;

  private ExampleTrainer(ExampleSet set) {
    this.set = set;
    columns = set.counts.length;
    ExampleCentroids centroids = new ExampleCentroids(set.examples, set.counts);
    rates = ExampleRates.of(set, centroids.labelVariance);
    weights = new ExampleWeights(set, centroids, rates);
    level = rates.centroids() * centroids.leastPenalty(set.labels);
    selfSupport = new float[set.examples.size()];
    for (int i = 0; i < selfSupport.length; i++) {
      selfSupport[i] = rates.centroids() * centroids.selfSupport(set.examples.get(i));
    }
  }

  /**
   * Returns the stage that applies what the examples teach, or null if they teach nothing.
   *
   * @param method scores a text by the labels' descriptions
   * @param labels each label's examples
   * @param outOfScope examples of no label
   */
  public static @Nullable LinearScorer train(
      ModelFiles model,
      Function<String, Tokens> analyzer,
      Scorer method,
      List<List<String>> labels,
      List<String> outOfScope,
      int threads) {
    List<List<String>> columns = new ArrayList<>(labels);
    if (outOfScope.stream().anyMatch(text -> analyzer.apply(text).size() > 0)) {
      columns.add(outOfScope);
    }
    if (columns.stream().allMatch(List::isEmpty)) {
      return null;
    }
    ExampleSet set = new ExampleSet(model, analyzer, method, columns, labels.size(), threads);
    return set.examples.isEmpty() ? null : new LinearScorer(model, new ExampleTrainer(set).learn());
  }

  private LinearModel learn() {
    Reliability reliability = judgeCentroids();
    new ExampleRegression(set, rates, weights).fit(selfSupport);
    matchUnknownWords();
    learnByHeart();
    return weights.toModel(set.vocabulary, level, reliability);
  }

  /** Scores each example as if it had been left out. */
  private Reliability judgeCentroids() {
    // Two made-up examples keep the figures of a handful from the extremes.
    double right = 2 * Reliability.USUAL.agreement();
    double margins = 2 * Reliability.USUAL.margin();
    double bests = 2 * Reliability.USUAL.score();
    for (int i = 0; i < selfSupport.length; i++) {
      Example example = set.examples.get(i);
      float[] sums = weights.sums(example);
      float own = sums[example.column] - selfSupport[i];
      float rival = example.bestRival(sums, columns);
      right += own > rival ? 1 : 0;
      float best = level + Math.max(own, rival);
      bests += best * Squash.factor(best);
      margins += Signals.margin(best, level + Math.min(own, rival));
    }
    int size = selfSupport.length + 2;
    return new Reliability((float) right / size, (float) margins / size, (float) bests / size);
  }

  /**
   * Gives a word that only examples know, such as an emoji, to the labels whose examples have it.
   */
  private void matchUnknownWords() {
    set.unknownWords.forEach(
        (id, uses) -> {
          float each = UNKNOWN_WORD / uses.total();
          uses.forEach((column, count) -> weights.features[id].add(column, each * count));
        });
  }

  private void learnByHeart() {
    LabelWeights[] added = LabelWeights.empty(weights.features.length);
    float[] spill = new float[columns];
    for (Example example : set.examples) {
      if (set.counts[example.column] <= MOST_BY_HEART) {
        float[] sums = weights.sums(example);
        example.addFeatures(sums, added);
        float lacking = example.bestRival(sums, columns) + BY_HEART_MARGIN - sums[example.column];
        if (lacking > 0) {
          ExampleWeights.raiseFeatures(added, example, example.column, lacking);
          spill[example.column] -= lacking;
        }
      }
    }
    // What that adds to the other examples it would add to any text, so the prior takes it back.
    set.examples.forEach(example -> example.addFeatures(spill, added));
    for (int column = 0; column < columns; column++) {
      weights.priors[column] -= Math.max(0, spill[column]) / set.examples.size();
    }
    for (int id = 0; id < added.length; id++) {
      added[id].forEach(weights.features[id]::add);
    }
  }
}

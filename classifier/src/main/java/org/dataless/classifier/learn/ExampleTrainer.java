package org.dataless.classifier.learn;

import com.carrotsearch.hppc.IntArrayList;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.dataless.classifier.decision.Reliability;
import org.dataless.classifier.decision.Signals;
import org.dataless.classifier.measure.Scorer;
import org.dataless.classifier.measure.Squash;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Kernels;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;
import org.jspecify.annotations.Nullable;

/**
 * Learns from examples in any mix, as three corrections to the descriptions' scores.
 *
 * <ol>
 *   <li>{@link ExampleCentroids} move each label towards its examples.
 *   <li>A softmax regression on vectors, words and word pairs mends what is still wrong. This is
 *       where "turn on" and "turn off" part. An example pushes a rival away only as far as that
 *       rival has examples to push back with, so a label gains nothing by having more.
 *   <li>An example that still misses its label gets the least weight on its words that fixes that.
 * </ol>
 */
public final class ExampleTrainer {
  private static final float SHARPNESS = 5;
  private static final float VECTOR_RATE = 0.4f;
  private static final float FEATURE_RATE = 0.5f;

  // With more examples a label than these, words are learnt faster, and the descriptions and
  // centroids count less.
  private static final double FASTER_FROM = 10;
  private static final double FASTEST = 8;
  private static final double FADING_FROM = 100;
  private static final double FAINTEST = 0.3;

  private static final int MOST_EPOCHS = 8;
  private static final int FEWEST_EPOCHS = 3;
  private static final int STEPS = 60_000;

  /** Errors below this are skipped, which keeps a feature's weights sparse. */
  private static final float NEGLIGIBLE = 0.002f;

  /** The multiple of what centroids add to wrong labels that well-taught labels pay back. */
  private static final float HANDICAP = 1.5f;

  /** A label with more examples than this has wrong ones too, so none is learnt by heart. */
  private static final int MOST_BY_HEART = 100;

  private static final float BY_HEART_MARGIN = 0.05f;

  private static final float UNKNOWN_WORD = 0.7f;

  private final List<Example> examples;
  private final int columns;
  private final int[] counts;
  private final float baseWeight;
  private final float featureRate;
  private final float vectorRate;

  /** Added to every score in the end, so that an unrelated label still scores about 0. */
  private final float level;

  /** By dimension and column. */
  private final float[][] dense;

  private final float[] priors;
  private final LabelWeights[] sparse;

  /** By example: what it adds to its own label's centroid score. */
  private final float[] selfSupport;

  private ExampleTrainer(List<Example> examples, int[] counts, int labels, int features) {
    this.examples = examples;
    this.counts = counts;
    columns = counts.length;
    sparse = LabelWeights.empty(features);
    // The harmonic mean is as small as the least taught labels are.
    double usual =
        labels / Arrays.stream(counts, 0, labels).mapToDouble(n -> 1.0 / (n + 1)).sum() - 1;
    featureRate = (float) (FEATURE_RATE * Math.min(FASTEST, Math.sqrt(1 + usual / FASTER_FROM)));
    float fade = (float) Math.max(FAINTEST, 1 / Math.sqrt(1 + usual / FADING_FROM));
    vectorRate = fade * VECTOR_RATE;
    baseWeight = fade * worthOfDescriptions(labels);

    int dimension = examples.get(0).vector.length;
    ExampleCentroids centroids = new ExampleCentroids(examples, counts, dimension);
    level = fade * centroids.leastPenalty(labels);
    dense = new float[dimension][ColumnMatrix.padded(columns)];
    priors = new float[ColumnMatrix.padded(columns)];
    for (int column = 0; column < columns; column++) {
      priors[column] = fade * centroids.offsets[column];
      for (int d = 0; d < dimension; d++) {
        dense[d][column] = fade * centroids.directions.get(column)[d];
      }
    }
    selfSupport = new float[examples.size()];
    for (int i = 0; i < selfSupport.length; i++) {
      selfSupport[i] = fade * centroids.selfSupport(examples.get(i));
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
      Scorer method,
      List<List<Tokens>> labels,
      List<Tokens> outOfScope,
      int threads) {
    List<List<Tokens>> classes = new ArrayList<>(labels);
    if (!outOfScope.isEmpty()) {
      classes.add(outOfScope);
    }
    List<Tokens> texts = new ArrayList<>();
    IntArrayList owners = new IntArrayList();
    List<IntArrayList> right = new ArrayList<>();
    int[] counts = new int[classes.size()];
    Map<LongBuffer, IntArrayList> seen = new HashMap<>();
    for (int column = 0; column < counts.length; column++) {
      for (Tokens text : classes.get(column)) {
        IntArrayList same =
            seen.computeIfAbsent(
                LongBuffer.wrap(TextFeatures.keys(text, false)), k -> new IntArrayList(1));
        // A copy is no new evidence, and would vouch for its twin when that is left out.
        if (!same.contains(column)) {
          same.add(column);
          texts.add(text);
          owners.add(column);
          right.add(same);
          counts[column]++;
        }
      }
    }
    if (texts.isEmpty()) {
      return null;
    }
    FeatureVocabulary vocabulary = FeatureVocabulary.ofExamples(texts, counts);
    List<Example> examples =
        Workers.map(
            texts.size(),
            64,
            threads,
            i ->
                new Example(
                    owners.get(i),
                    right.get(i).toArray(),
                    new TextVector(model, texts.get(i)).unit(),
                    new TextFeatures(texts.get(i), vocabulary).toVector(),
                    method.score(texts.get(i)),
                    labels.size()));
    ExampleTrainer trainer = new ExampleTrainer(examples, counts, labels.size(), vocabulary.size());
    Reliability reliability = trainer.judgeCentroids();
    trainer.regress();
    trainer.matchUnknownWords(texts, vocabulary);
    trainer.learnByHeart();
    return new LinearScorer(model, trainer.toModel(vocabulary, reliability));
  }

  /**
   * Returns 1, or less if every label has examples and the descriptions label them little better
   * than chance, as with names such as "A" and "B".
   */
  private float worthOfDescriptions(int labels) {
    if (labels < 2 || Arrays.stream(counts).anyMatch(count -> count == 0)) {
      return 1;
    }
    double right = 0;
    for (Example example : examples) {
      float[] scores = new float[columns];
      example.addScores(scores, 1);
      if (example.column < labels && scores[example.column] > example.bestRival(scores, labels)) {
        right += 1.0 / counts[example.column] / labels;
      }
    }
    double beyondChance = (right * labels - 1) / (labels - 1);
    // A few examples may all be corrections of what the descriptions got wrong.
    double doubt = 2 / Math.sqrt(examples.size());
    return (float) Math.max(0.1, Math.min(1, 3 * beyondChance + doubt));
  }

  /**
   * Scores each example as if it had been left out. Centroids also raise the labels that are merely
   * near a text, so those with more examples get a handicap against those with fewer.
   */
  private Reliability judgeCentroids() {
    double raised = 0;
    // Two made-up examples keep the figures of a handful from the extremes.
    double right = 2 * Reliability.USUAL.agreement();
    double margins = 2 * Reliability.USUAL.margin();
    double bests = 2 * Reliability.USUAL.score();
    for (int i = 0; i < examples.size(); i++) {
      Example example = examples.get(i);
      float[] before = new float[columns];
      example.addScores(before, baseWeight);
      float[] sums = sums(example);
      float own = sums[example.column] - selfSupport[i];
      float rival = example.bestRival(sums, columns);
      raised += rival - example.bestRival(before, columns);
      right += own > rival ? 1 : 0;
      float best = level + Math.max(own, rival);
      bests += best * Squash.factor(best);
      margins += Signals.margin(best, level + Math.min(own, rival));
    }
    float handicap = HANDICAP * (float) Math.max(0, raised / examples.size());
    double least = Math.sqrt(Arrays.stream(counts).min().orElseThrow());
    double most = Math.sqrt(Arrays.stream(counts).max().orElseThrow());
    for (int column = 0; column < columns; column++) {
      priors[column] -= handicap * (float) ((Math.sqrt(counts[column]) - least) / most);
    }
    int size = examples.size() + 2;
    return new Reliability((float) right / size, (float) margins / size, (float) bests / size);
  }

  private float[] sums(Example example) {
    float[] sums = priors.clone();
    example.addScores(sums, baseWeight);
    Kernels.BEST.addRows(sums, example.vector, dense, dense.length);
    addFeatures(sums, example.features, sparse);
    return sums;
  }

  private static void addFeatures(float[] sums, SparseVector features, LabelWeights[] weights) {
    for (int i = 0; i < features.size(); i++) {
      weights[features.id(i)].addTo(sums, features.weight(i));
    }
  }

  private void regress() {
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < examples.size(); i++) {
      order.add(i);
    }
    Random random = new Random(1);
    int epochs = Math.max(FEWEST_EPOCHS, Math.min(MOST_EPOCHS, STEPS / order.size()));
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(order, random);
      order.forEach(this::step);
    }
  }

  private void step(int index) {
    Example example = examples.get(index);
    float[] errors = sums(example);
    errors[example.column] -= selfSupport[index];
    toErrors(errors, example);
    if (errors[example.column] > NEGLIGIBLE) {
      for (int d = 0; d < dense.length; d++) {
        Vectors.add(dense[d], vectorRate * example.vector[d], errors);
      }
      for (int column = 0; column < columns; column++) {
        if (Math.abs(errors[column]) > NEGLIGIBLE) {
          raise(sparse, example, column, featureRate * errors[column]);
        }
      }
    }
  }

  private static void raise(LabelWeights[] weights, Example example, int column, float amount) {
    for (int i = 0; i < example.features.size(); i++) {
      weights[example.features.id(i)].add(column, amount * example.features.weight(i));
    }
  }

  /** Replaces each label's sum by the change that its probability needs. */
  private void toErrors(float[] sums, Example example) {
    int own = example.column;
    float best = sums[own];
    for (int column = 0; column < columns; column++) {
      best = counts[column] > 0 ? Math.max(best, sums[column]) : best;
    }
    float total = 0;
    for (int column = 0; column < columns; column++) {
      // (1 + z/64)^64 stands in for exp(z): it is far cheaper than StrictMath, and as repeatable.
      float odds = Math.max(0.75f, 1 + SHARPNESS * (sums[column] - best) / 64);
      for (int squaring = 0; squaring < 6; squaring++) {
        odds *= odds;
      }
      sums[column] = column == own || (counts[column] > 0 && example.isRival(column)) ? odds : 0;
      total += sums[column];
    }
    float enough = Math.min(1, (float) counts[own] / ExampleCentroids.FEW);
    float lacking = 0;
    for (int column = 0; column < columns; column++) {
      float balance = Math.min(1, (float) counts[column] / counts[own]) * enough;
      sums[column] = column == own ? 0 : -sums[column] / total * balance * balance;
      lacking -= sums[column];
    }
    sums[own] = lacking;
  }

  /**
   * Gives a word that only examples know, such as an emoji, to the labels whose examples have it.
   */
  private void matchUnknownWords(List<Tokens> texts, FeatureVocabulary vocabulary) {
    Map<Integer, LabelWeights> uses = new HashMap<>();
    for (int i = 0; i < texts.size(); i++) {
      Tokens text = texts.get(i);
      for (int token = 0; token < text.size(); token++) {
        boolean unknown = !text.isKnown(token) && !text.isStopWord(token) && !text.isNumber(token);
        int id = unknown ? vocabulary.id(text.hash(token)) : -1;
        if (id >= 0) {
          uses.computeIfAbsent(id, key -> new LabelWeights()).add(examples.get(i).column, 1);
        }
      }
    }
    uses.forEach(
        (id, own) ->
            own.forEach(
                (column, count) -> sparse[id].add(column, UNKNOWN_WORD * count / own.total())));
  }

  private void learnByHeart() {
    LabelWeights[] added = LabelWeights.empty(sparse.length);
    float[] spill = new float[columns];
    for (Example example : examples) {
      if (counts[example.column] <= MOST_BY_HEART) {
        float[] sums = sums(example);
        addFeatures(sums, example.features, added);
        float lacking = example.bestRival(sums, columns) + BY_HEART_MARGIN - sums[example.column];
        if (lacking > 0) {
          raise(added, example, example.column, lacking);
          spill[example.column] -= lacking;
        }
      }
    }
    // What that adds to the other examples it would add to any text, so the prior takes it back.
    examples.forEach(example -> addFeatures(spill, example.features, added));
    for (int column = 0; column < columns; column++) {
      priors[column] -= Math.max(0, spill[column]) / examples.size();
    }
    for (int id = 0; id < added.length; id++) {
      added[id].forEach(sparse[id]::add);
    }
  }

  private LinearModel toModel(FeatureVocabulary vocabulary, Reliability reliability) {
    List<float[]> directions = new ArrayList<>();
    for (int column = 0; column < columns; column++) {
      float[] direction = new float[dense.length];
      for (int d = 0; d < dense.length; d++) {
        direction[d] = dense[d][column];
      }
      directions.add(direction);
      priors[column] += level;
    }
    return new LinearModel(
        baseWeight,
        Arrays.copyOf(priors, columns),
        directions,
        vocabulary,
        sparse,
        Collections.nCopies(columns, List.of()),
        reliability);
  }
}

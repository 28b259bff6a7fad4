package org.dataless.classifier.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.index.kernel.Clustering;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;

/**
 * Finds the classes of a corpus that no label describes. Candidates start as clusters of the texts
 * that fit their label worst, and compete with the labels in self-training. A candidate is then a
 * class of strangers if its words are not those of any label's texts.
 */
final class Strangers {
  /** The share of each label's texts from which the candidates start. */
  private static final double WORST_SHARE = 0.4;

  private static final int MOST_CANDIDATES = 100;
  private static final int TEXTS_PER_CANDIDATE = 60;
  private static final int FEWEST_TEXTS = 10;
  private static final int ITERATIONS = 10;

  // The likeness to a label under which a candidate is strange. It is higher among more labels,
  // which lie closer together, and for a larger candidate, which is less likely to be a stray part.
  private static final double LIKENESS = -0.145;
  private static final double LIKENESS_PER_LOG_LABELS = 0.11;
  private static final double LIKENESS_PER_LOG_SIZE = 0.08;

  /** Texts that fit a description this nearly as well as its label's other texts are its own. */
  private static final double AS_GOOD = 0.8;

  private Strangers() {}

  /** Returns how many candidates to try. */
  static int candidates(int texts, int labels) {
    return Math.min(MOST_CANDIDATES, Math.min(labels / 2 + 2, texts / TEXTS_PER_CANDIDATE));
  }

  /** Returns each text's class: its label, or a candidate, which is numbered after the labels. */
  static int[] seed(
      TrainingCorpus corpus, int[] assigned, int labels, int candidates, int threads) {
    TopK[] worst = new TopK[labels];
    Arrays.setAll(worst, label -> new TopK());
    for (int text = 0; text < assigned.length; text++) {
      worst[assigned[text]].add(text, -corpus.scores.get(text)[assigned[text]]);
    }
    int[] texts =
        Arrays.stream(worst)
            .flatMapToInt(
                own ->
                    Arrays.stream(own.keep((int) Math.ceil(WORST_SHARE * own.size())).sort().ids()))
            .toArray();
    List<float[]> points = new ArrayList<>();
    for (int text : texts) {
      float[] point = corpus.centred.get(text).clone();
      Vectors.normalize(point);
      points.add(point);
    }
    Clustering clusters = Clustering.of(points, candidates, ITERATIONS, threads);
    int[] classes = assigned.clone();
    for (int i = 0; i < texts.length; i++) {
      classes[texts[i]] = labels + clusters.clusterOf(i);
    }
    return classes;
  }

  /**
   * Returns the candidates that are strangers, given each text's class and a round fitted to those.
   */
  static int[] among(TrainingCorpus corpus, int[] classes, SelfTrainingRound round, int labels) {
    int columns = round.centroids.size();
    int[] sizes = new int[columns];
    float[][] fits = new float[columns][labels];
    Arrays.stream(classes).forEach(column -> sizes[column]++);
    for (int text = 0; text < classes.length; text++) {
      Vectors.add(fits[classes[text]], 1f / sizes[classes[text]], corpus.scores.get(text));
    }
    double usual = corpus.usualBestScore();
    double[][] likeness =
        likeness(
            IntStream.range(0, corpus.postings.size()).mapToObj(round::masses).toList(),
            sizes,
            labels);
    return IntStream.range(labels, columns)
        .filter(
            candidate -> {
              int label = Vectors.indexOfMax(fits[candidate], labels);
              double limit =
                  LIKENESS
                      + LIKENESS_PER_LOG_LABELS * StrictMath.log(labels)
                      + LIKENESS_PER_LOG_SIZE
                          * StrictMath.log((double) sizes[candidate] * labels / classes.length);
              return sizes[candidate] >= FEWEST_TEXTS
                  && fits[candidate][label] < AS_GOOD * Math.max(fits[label][label], usual)
                  && IntStream.range(0, labels)
                      .allMatch(
                          other ->
                              sizes[other] < FEWEST_TEXTS
                                  || likeness[candidate - labels][other] < limit);
            })
        .toArray();
  }

  /**
   * Returns the cosine between each candidate's and each label's mean words, both less those of the
   * whole corpus.
   */
  private static double[][] likeness(List<LabelWeights> masses, int[] sizes, int labels) {
    int columns = sizes.length;
    double texts = Arrays.stream(sizes).sum();
    double[][] products = new double[columns - labels][labels];
    double[] squares = new double[columns];
    double[] withCorpus = new double[columns];
    double corpusSquares = 0;
    for (LabelWeights feature : masses) {
      double mean = feature.total() / texts;
      corpusSquares += mean * mean;
      feature.forEach(
          (column, mass) -> {
            double own = (double) mass / sizes[column];
            squares[column] += own * own;
            withCorpus[column] += own * mean;
            if (column >= labels) {
              feature.forEach(
                  (label, other) -> {
                    if (label < labels) {
                      products[column - labels][label] += own * other / sizes[label];
                    }
                  });
            }
          });
    }
    double[] norms = new double[columns];
    for (int column = 0; column < columns; column++) {
      // The mean of n unit vectors has 1 / n of squared length by chance alone.
      double squared =
          squares[column] - 2 * withCorpus[column] + corpusSquares - 1.0 / sizes[column];
      norms[column] = Math.sqrt(Math.max(1e-3, squared));
    }
    for (int column = labels; column < columns; column++) {
      for (int label = 0; label < labels; label++) {
        double[] row = products[column - labels];
        row[label] += corpusSquares - withCorpus[column] - withCorpus[label];
        row[label] /= norms[column] * norms[label];
      }
    }
    return products;
  }
}

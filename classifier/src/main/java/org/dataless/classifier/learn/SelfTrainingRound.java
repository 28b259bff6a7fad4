package org.dataless.classifier.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dataless.index.SparseVector;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;

/**
 * Two classifiers fitted to the texts that are trusted so far: each label's centroid among the
 * whitened vectors, and naive Bayes on the corpus's own words. A text is scored as if it had been
 * left out, so that it cannot confirm its own label.
 */
final class SelfTrainingRound {
  /** How much the corpus as a whole smooths a label's distribution of words. */
  private static final float SMOOTHING = 1.5f;

  private final TrainingCorpus corpus;

  /** By text: the label that it is trusted to have, or -1. */
  private final int[] trusted;

  private final int columns;
  final List<float[]> centroids = new ArrayList<>();
  private final ColumnMatrix centroidColumns;
  private final float[] squaredNorms;

  /** By feature and label: the sum of its values, and the log odds from that. */
  final LabelWeights[] masses;

  final LabelWeights[] logOdds;
  private final float[] totals;
  private final float[] background;

  /** Fits both; {@code background} is each feature's share of the whole corpus. */
  SelfTrainingRound(TrainingCorpus corpus, int[] trusted, int columns, float[] background) {
    this.corpus = corpus;
    this.trusted = trusted;
    this.columns = columns;
    this.background = background;
    masses = LabelWeights.empty(background.length);
    totals = new float[columns];
    squaredNorms = new float[columns];
    List<List<Integer>> members = new ArrayList<>();
    for (int column = 0; column < columns; column++) {
      members.add(new ArrayList<>());
    }
    for (int text = 0; text < trusted.length; text++) {
      if (trusted[text] >= 0) {
        members.get(trusted[text]).add(text);
      }
    }
    for (int column = 0; column < columns; column++) {
      float[] centroid = new float[corpus.mean.length];
      for (int text : members.get(column)) {
        Vectors.add(centroid, 1, corpus.vectors.get(text));
        SparseVector features = corpus.features.get(text);
        for (int i = 0; i < features.size(); i++) {
          masses[features.id(i)].add(column, features.weight(i));
          totals[column] += features.weight(i);
        }
      }
      centroids.add(centroid);
      squaredNorms[column] = Vectors.dot(centroid, centroid);
    }
    centroidColumns = new ColumnMatrix(centroids, corpus.mean.length);
    logOdds = new LabelWeights[masses.length];
    Arrays.setAll(logOdds, id -> masses[id].map((column, mass) -> logOdds(id, column, mass)));
  }

  private float logOdds(int feature, int column, float mass) {
    float ratio = mass / (totals[column] * SMOOTHING * background[feature]);
    return ratio > 1e-4f ? (float) StrictMath.log1p(ratio) : 0;
  }

  /** Returns a text's dot product with the direction of each label's centroid. */
  float[] byVector(int text) {
    float[] vector = corpus.vectors.get(text);
    float[] dots = Arrays.copyOf(centroidColumns.dots(vector), columns);
    for (int column = 0; column < columns; column++) {
      float squares = squaredNorms[column];
      if (column == trusted[text]) {
        float own = Vectors.dot(vector, vector);
        squares += own - 2 * dots[column];
        dots[column] -= own;
      }
      boolean empty = squares <= 1e-4f * squaredNorms[column];
      dots[column] = empty ? 0 : dots[column] / (float) Math.sqrt(squares);
    }
    return dots;
  }

  /** Returns the log odds of a text's words under each label. */
  float[] byWords(int text) {
    float[] sums = new float[columns];
    SparseVector features = corpus.features.get(text);
    int own = trusted[text];
    float leftOut = 0;
    for (int i = 0; i < features.size(); i++) {
      int id = features.id(i);
      float value = features.weight(i);
      logOdds[id].addTo(sums, value);
      leftOut += own < 0 ? 0 : value * logOdds(id, own, masses[id].get(own) - value);
    }
    if (own >= 0) {
      sums[own] = leftOut;
    }
    return sums;
  }
}

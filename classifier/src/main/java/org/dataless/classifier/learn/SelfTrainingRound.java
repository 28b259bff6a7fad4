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

  private static final float LOG_2 = (float) StrictMath.log(2);

  private final TrainingCorpus corpus;

  /** By text: the label that it is trusted to have, or -1. */
  private final int[] trusted;

  private final int columns;
  final List<float[]> centroids = new ArrayList<>();
  private final ColumnMatrix centroidColumns;
  private final float[] squaredNorms;

  /** By label: the mass of its texts. */
  private final float[] totals;

  SelfTrainingRound(TrainingCorpus corpus, int[] trusted, int columns) {
    this.corpus = corpus;
    this.trusted = trusted;
    this.columns = columns;
    totals = new float[columns];
    squaredNorms = new float[columns];
    for (int column = 0; column < columns; column++) {
      centroids.add(new float[corpus.mean.length]);
    }
    for (int text = 0; text < trusted.length; text++) {
      if (trusted[text] >= 0) {
        Vectors.add(centroids.get(trusted[text]), 1, corpus.vectors.get(text));
        totals[trusted[text]] += corpus.masses[text];
      }
    }
    for (int column = 0; column < columns; column++) {
      squaredNorms[column] = Vectors.dot(centroids.get(column), centroids.get(column));
    }
    centroidColumns = new ColumnMatrix(centroids, corpus.mean.length);
  }

  /** Returns the sum of a feature's values in each label's texts. */
  LabelWeights masses(int feature) {
    float[] sums = denseMasses(feature);
    LabelWeights masses = new LabelWeights();
    for (int column = 0; column < columns; column++) {
      if (sums[column] > 0) {
        masses.add(column, sums[column]);
      }
    }
    return masses;
  }

  private float[] denseMasses(int feature) {
    float[] sums = new float[columns];
    SparseVector texts = corpus.postings.get(feature);
    for (int i = 0; i < texts.size(); i++) {
      int column = trusted[texts.id(i)];
      if (column >= 0) {
        sums[column] += texts.weight(i);
      }
    }
    return sums;
  }

  /** Returns the log odds of a feature that has some mass in a label's texts. */
  float logOdds(int feature, int column, float mass) {
    float ratio = mass / (totals[column] * SMOOTHING * corpus.background[feature]);
    return ratio > 1e-4f ? log(1 + ratio) : 0;
  }

  /**
   * Returns the logarithm of a number from 1 up, to five digits. It is far cheaper than
   * StrictMath's, and as repeatable.
   */
  static float log(float x) {
    int exponent = Math.getExponent(x);
    float mantissa = Float.intBitsToFloat(Float.floatToRawIntBits(x) - (exponent << 23));
    // ln m = 2 artanh((m - 1) / (m + 1)), and that argument is under a third.
    float z = (mantissa - 1) / (mantissa + 1);
    float square = z * z;
    return exponent * LOG_2 + z * (2 + square * (2f / 3 + square * (2f / 5 + square * (2f / 7))));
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

  /** Returns, by text, the log odds of its words under each label. */
  List<float[]> byWords() {
    float[][] sums = new float[trusted.length][columns];
    for (int feature = 0; feature < corpus.postings.size(); feature++) {
      addOdds(feature, sums);
    }
    return List.of(sums);
  }

  private void addOdds(int feature, float[][] sums) {
    float[] masses = denseMasses(feature);
    int[] present = new int[columns];
    float[] odds = new float[columns];
    int count = 0;
    for (int column = 0; column < columns; column++) {
      if (masses[column] > 0) {
        present[count] = column;
        odds[count++] = logOdds(feature, column, masses[column]);
      }
    }
    SparseVector texts = corpus.postings.get(feature);
    for (int i = 0; i < texts.size(); i++) {
      float[] row = sums[texts.id(i)];
      float value = texts.weight(i);
      int own = trusted[texts.id(i)];
      float leftOut = own < 0 ? 0 : row[own] + value * logOdds(feature, own, masses[own] - value);
      for (int place = 0; place < count; place++) {
        row[present[place]] += value * odds[place];
      }
      if (own >= 0) {
        row[own] = leftOut;
      }
    }
  }
}

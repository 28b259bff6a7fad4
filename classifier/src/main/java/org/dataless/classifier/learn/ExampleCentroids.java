package org.dataless.classifier.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dataless.index.kernel.Vectors;

/**
 * What each label's examples add to its description, by a Bayesian model of their vectors: a text
 * is what all the user's texts share, plus what its label's share, plus noise.
 *
 * <p>A label's score is the log likelihood ratio of its centroid against that common part. It is
 * above 0 for the label's own texts and below it for others, and it shrinks to 0 as the examples
 * get fewer. So labels with many, few and no examples can be compared.
 */
final class ExampleCentroids {
  /** With examples for one label only, this share of what they have in common is everybody's. */
  private static final double COMMON_SHARE = 0.65;

  /** The weight of the ratio, beside the method's score. */
  private static final double WEIGHT = 0.75;

  /** Labels that are far apart have a large ratio anyway, and its weight falls by this power. */
  private static final double SPREAD_POWER = 0.6;

  /** It falls by this power of the noise. */
  private static final double NOISE_POWER = 0.3;

  /** Where a label's side begins, from the common part (0) to its centroid (1). */
  private static final float BOUNDARY = 0.75f;

  /** Fewer examples than this may well be odd ones, and count for less than their number. */
  private static final int FEW = 4;

  private final int[] counts;
  private final float[][] sums;
  private final float[] common;

  private final double noiseVariance;
  private final float weight;

  /** By how much the cosine of two examples is higher if they are of one label. */
  final double labelVariance;

  /** By column. */
  final List<float[]> directions = new ArrayList<>();

  final float[] offsets;

  ExampleCentroids(List<Example> examples, int[] counts) {
    int dimension = examples.get(0).vector.length;
    this.counts = counts;
    sums = new float[counts.length][dimension];
    double[] ownSquares = new double[counts.length];
    for (Example example : examples) {
      Vectors.add(sums[example.column], 1, example.vector);
      ownSquares[example.column] += Vectors.dot(example.vector, example.vector);
    }
    double between = meanCosineBetweenLabels();
    double within = meanCosineWithinLabels(ownSquares);
    // One example a label leaves the first unknown, and examples of one label the second.
    within = Double.isNaN(within) ? 0.02 + 1.5 * (Double.isNaN(between) ? 0.1 : between) : within;
    between = Math.max(0.01, Double.isNaN(between) ? COMMON_SHARE * within : between);
    labelVariance = Math.max(within - between, Math.max(0.1 * within, 0.01));
    noiseVariance = Math.max(1 - within, 0.2);
    weight =
        (float)
            (WEIGHT
                / StrictMath.pow(labelVariance, SPREAD_POWER)
                / StrictMath.pow(noiseVariance, NOISE_POWER));

    common = new float[dimension];
    double total = labelVariance / between + Arrays.stream(counts).mapToDouble(this::trust).sum();
    for (int column = 0; column < counts.length; column++) {
      Vectors.add(
          common,
          (float) (trust(counts[column]) / total / Math.max(1, counts[column])),
          sums[column]);
    }
    offsets = new float[counts.length];
    for (int column = 0; column < counts.length; column++) {
      float[] direction = shift(sums[column], counts[column]);
      offsets[column] = weight * offset(direction);
      Vectors.scale(direction, weight);
      directions.add(direction);
    }
  }

  /** Returns the mean cosine of two examples of different labels, or NaN. */
  private double meanCosineBetweenLabels() {
    float[] total = new float[sums[0].length];
    double squares = 0;
    double taught = 0;
    for (int column = 0; column < counts.length; column++) {
      if (counts[column] > 0) {
        Vectors.add(total, 1f / counts[column], sums[column]);
        squares +=
            (double) Vectors.dot(sums[column], sums[column]) / counts[column] / counts[column];
        taught++;
      }
    }
    return taught < 2
        ? Double.NaN
        : (Vectors.dot(total, total) - squares) / (taught * (taught - 1));
  }

  /** Returns the mean cosine of two examples of one label, or NaN. */
  private double meanCosineWithinLabels(double[] ownSquares) {
    double total = 0;
    double weights = 0;
    for (int column = 0; column < counts.length; column++) {
      double n = counts[column];
      if (n > 1) {
        double mean =
            (Vectors.dot(sums[column], sums[column]) - ownSquares[column]) / (n * (n - 1));
        total += (n - 1) / (n + 3) * mean;
        weights += (n - 1) / (n + 3);
      }
    }
    return total / weights;
  }

  /** Returns how far the mean of so many examples is to be believed, from 0 to 1. */
  private double trust(int count) {
    double worth = count * Math.min(1, (count + 1.0) / (FEW + 1));
    return worth * labelVariance / (worth * labelVariance + noiseVariance);
  }

  /** Returns the step from the common part to a label's likeliest centroid. */
  private float[] shift(float[] sum, int count) {
    float[] shift = new float[sum.length];
    Vectors.add(shift, (float) trust(count) / Math.max(1, count), sum);
    Vectors.add(shift, (float) -trust(count), common);
    return shift;
  }

  private float offset(float[] shift) {
    return -Vectors.dot(shift, common) - BOUNDARY * Vectors.dot(shift, shift);
  }

  /**
   * Returns by how much the label that loses least scores under 0 for a text on another subject.
   */
  float leastPenalty(int labels) {
    float least = Float.POSITIVE_INFINITY;
    for (float[] direction : directions.subList(0, labels)) {
      least = Math.min(least, BOUNDARY * Vectors.dot(direction, direction) / weight);
    }
    return least;
  }

  /** Returns how much lower an example would score for its label, had it been left out. */
  float selfSupport(Example example) {
    int column = example.column;
    float[] rest = sums[column].clone();
    Vectors.add(rest, -1, example.vector);
    float[] shift = shift(rest, counts[column] - 1);
    return Vectors.dot(directions.get(column), example.vector)
        + offsets[column]
        - weight * (Vectors.dot(shift, example.vector) + offset(shift));
  }
}

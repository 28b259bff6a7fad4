package org.dataless.classifier.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.dataless.classifier.decision.Reliability;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Kernels;
import org.dataless.index.kernel.Vectors;

/** The weights of a {@link LinearModel} while examples change them. They start as the centroids. */
final class ExampleWeights {
  /** A smaller change to a feature's weight is skipped, which keeps the weights sparse. */
  private static final float NEGLIGIBLE = 0.003f;

  final float[] priors;

  /** By feature. */
  final LabelWeights[] features;

  private final int columns;
  private final float descriptions;

  /** By dimension and column. */
  private final float[][] directions;

  ExampleWeights(ExampleSet set, ExampleCentroids centroids, ExampleRates rates) {
    columns = set.counts.length;
    descriptions = rates.descriptions();
    features = LabelWeights.empty(set.vocabulary.size());
    priors = new float[ColumnMatrix.padded(columns)];
    directions = new float[centroids.directions.get(0).length][priors.length];
    for (int column = 0; column < columns; column++) {
      priors[column] = rates.centroids() * centroids.offsets[column];
      for (int d = 0; d < directions.length; d++) {
        directions[d][column] = rates.centroids() * centroids.directions.get(column)[d];
      }
    }
  }

  /** Returns an example's sum for each column, followed by padding. */
  float[] sums(Example example) {
    float[] sums = priors.clone();
    example.addScores(sums, descriptions);
    Kernels.BEST.addRows(sums, example.vector, directions, directions.length);
    example.addFeatures(sums, features);
    return sums;
  }

  /** Moves each column's direction towards an example's vector, by its amount times a rate. */
  void raiseVector(Example example, float rate, float[] amounts) {
    for (int d = 0; d < directions.length; d++) {
      Vectors.add(directions[d], rate * example.vector[d], amounts);
    }
  }

  /** Raises an example's sum for a column by about an amount, through its features' weights. */
  static void raiseFeatures(LabelWeights[] weights, Example example, int column, float amount) {
    for (int i = 0; i < example.features.size(); i++) {
      float change = amount * example.features.weight(i);
      if (Math.abs(change) > NEGLIGIBLE) {
        weights[example.features.id(i)].add(column, change);
      }
    }
  }

  /** Returns the model, with {@code level} added to every sum. */
  LinearModel toModel(FeatureVocabulary vocabulary, float level, Reliability reliability) {
    List<float[]> byColumn = new ArrayList<>();
    float[] offsets = new float[columns];
    for (int column = 0; column < columns; column++) {
      float[] direction = new float[directions.length];
      for (int d = 0; d < directions.length; d++) {
        direction[d] = directions[d][column];
      }
      byColumn.add(direction);
      offsets[column] = priors[column] + level;
    }
    return new LinearModel(
        descriptions,
        offsets,
        byColumn,
        vocabulary,
        features,
        Collections.nCopies(columns, List.of()),
        reliability);
  }
}

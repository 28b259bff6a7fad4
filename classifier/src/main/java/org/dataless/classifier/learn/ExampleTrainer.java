package org.dataless.classifier.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.dataless.classifier.measure.LabelTexts;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Kernels;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;
import org.jspecify.annotations.Nullable;

/**
 * Learns what tells labels apart from their examples and descriptions: softmax regression on their
 * vectors, words and word pairs. This is where "turn on" and "turn off" part.
 */
public final class ExampleTrainer {
  private static final float SHARPNESS = 10;
  private static final float RATE = 0.1f;
  private static final float FEATURE_RATE = 0.5f;
  private static final float BASE_WEIGHT = 0.3f;

  /** The learnt sum of an example for its own label, however many labels there are. */
  private static final float EXAMPLE_SUM = 0.8f;

  private static final int MOST_EPOCHS = 30;
  private static final int FEWEST_EPOCHS = 3;
  private static final int STEPS = 40_000;

  /** Errors below this are skipped, which keeps a feature's weights sparse. */
  private static final float NEGLIGIBLE = 0.003f;

  private final int columns;

  /** By dimension and column. */
  private final float[][] dense;

  private final LabelWeights[] sparse;

  private static final class Row {
    final int column;
    final float weight;
    final float[] vector;
    final TextFeatures features;

    Row(int column, float weight, float[] vector, TextFeatures features) {
      this.column = column;
      this.weight = weight;
      this.vector = vector;
      this.features = features;
    }
  }

  private ExampleTrainer(int columns, int dimension, int features) {
    this.columns = columns;
    dense = new float[dimension][ColumnMatrix.padded(columns)];
    sparse = LabelWeights.empty(features);
  }

  /** Returns the stage that applies what the examples teach, or null if there are none. */
  public static @Nullable LinearScorer train(ModelFiles model, List<LabelTexts> labels) {
    if (labels.size() < 2 || labels.stream().allMatch(label -> label.examples().isEmpty())) {
      return null;
    }
    List<List<long[]>> keys =
        labels.stream()
            .map(label -> label.all().stream().map(t -> TextFeatures.keys(t, true)).toList())
            .toList();
    FeatureVocabulary vocabulary = FeatureVocabulary.ofExamples(keys);
    double meanSize = keys.stream().mapToInt(List::size).average().orElse(1);
    List<Row> rows = new ArrayList<>();
    for (int column = 0; column < labels.size(); column++) {
      List<Tokens> texts = labels.get(column).all();
      // A label with few examples is not thereby a rare one.
      float weight = (float) Math.min(4, Math.sqrt(meanSize / texts.size()));
      for (Tokens text : texts) {
        rows.add(
            new Row(
                column,
                weight,
                new TextVector(model, text).unit(),
                new TextFeatures(text, vocabulary)));
      }
    }
    ExampleTrainer trainer =
        new ExampleTrainer(labels.size(), model.words().dimension(), vocabulary.size());
    Random random = new Random(1);
    int epochs = Math.max(FEWEST_EPOCHS, Math.min(MOST_EPOCHS, STEPS / rows.size()));
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(rows, random);
      rows.forEach(trainer::step);
    }
    double own =
        rows.stream().mapToDouble(row -> trainer.sums(row)[row.column]).sum() / rows.size();
    float scale = EXAMPLE_SUM / (float) Math.max(own, 1 / SHARPNESS);
    return new LinearScorer(model, trainer.toModel(vocabulary, scale));
  }

  private float[] sums(Row row) {
    float[] sums = new float[ColumnMatrix.padded(columns)];
    Kernels.BEST.addRows(sums, row.vector, dense, dense.length);
    row.features.addTo(sums, sparse);
    return sums;
  }

  private void step(Row row) {
    float[] errors = sums(row);
    TextFeatures features = row.features;
    toErrors(errors, row.column);
    float rate = RATE * row.weight;
    for (int d = 0; d < dense.length; d++) {
      Vectors.add(dense[d], rate * row.vector[d], errors);
    }
    for (int column = 0; column < columns; column++) {
      for (int i = 0; Math.abs(errors[column]) > NEGLIGIBLE && i < features.values.length; i++) {
        sparse[features.bag.id(i)].add(
            column, FEATURE_RATE * rate * errors[column] * features.values[i]);
      }
    }
  }

  /** Replaces each label's sum by what its probability lacks of the right one. */
  private void toErrors(float[] sums, int right) {
    float best = Float.NEGATIVE_INFINITY;
    for (int column = 0; column < columns; column++) {
      best = Math.max(best, sums[column]);
    }
    float total = 0;
    for (int column = 0; column < columns; column++) {
      // (1 + z/64)^64 stands in for exp(z): it is far cheaper than StrictMath, and as repeatable.
      float odds = Math.max(0.75f, 1 + SHARPNESS * (sums[column] - best) / 64);
      for (int squaring = 0; squaring < 6; squaring++) {
        odds *= odds;
      }
      sums[column] = odds;
      total += odds;
    }
    Vectors.scale(sums, -1 / total);
    sums[right] += 1;
  }

  private LinearModel toModel(FeatureVocabulary vocabulary, float scale) {
    List<float[]> directions = new ArrayList<>();
    for (int column = 0; column < columns; column++) {
      float[] direction = new float[dense.length];
      for (int d = 0; d < dense.length; d++) {
        direction[d] = scale * dense[d][column];
      }
      directions.add(direction);
    }
    for (int id = 0; id < sparse.length; id++) {
      sparse[id] = sparse[id].map((column, weight) -> scale * weight);
    }
    List<List<String>> noWords = Collections.nCopies(columns, List.of());
    return new LinearModel(
        scale * BASE_WEIGHT, new float[columns], directions, vocabulary, sparse, noWords);
  }
}

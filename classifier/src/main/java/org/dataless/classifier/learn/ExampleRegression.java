package org.dataless.classifier.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A softmax regression on examples' vectors, words and word pairs, by stochastic gradient descent.
 * An example pushes a rival away only as far as that rival has examples to push back with, so a
 * label gains nothing by having more.
 */
final class ExampleRegression {
  private static final int MOST_EPOCHS = 8;
  private static final int FEWEST_EPOCHS = 3;
  private static final int STEPS = 60_000;

  /** An example with a smaller error teaches nothing. */
  private static final float NEGLIGIBLE = 0.002f;

  /** Only a rival with this error gets weights on the words, or each word would have all labels. */
  private static final float CLOSE_RIVAL = 0.02f;

  /** A label with fewer examples than this pushes less. */
  private static final float ENOUGH_EXAMPLES = 2;

  private final ExampleSet set;
  private final ExampleRates rates;
  private final ExampleWeights weights;

  ExampleRegression(ExampleSet set, ExampleRates rates, ExampleWeights weights) {
    this.set = set;
    this.rates = rates;
    this.weights = weights;
  }

  /** Changes the weights. {@code selfSupport} is what each example adds to its own centroid. */
  void fit(float[] selfSupport) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, selfSupport.length).boxed().toList());
    Random random = new Random(1);
    int epochs = Math.max(FEWEST_EPOCHS, Math.min(MOST_EPOCHS, STEPS / order.size()));
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(order, random);
      order.forEach(index -> step(set.examples.get(index), selfSupport[index]));
    }
  }

  private void step(Example example, float selfSupport) {
    float[] errors = weights.sums(example);
    errors[example.column] -= selfSupport;
    toErrors(errors, example);
    if (errors[example.column] > NEGLIGIBLE) {
      weights.raiseVector(example, rates.vectors(), errors);
      for (int column = 0; column < set.counts.length; column++) {
        if (column == example.column || errors[column] < -CLOSE_RIVAL) {
          ExampleWeights.raiseFeatures(
              weights.features, example, column, rates.features() * errors[column]);
        }
      }
    }
  }

  /** Replaces each column's sum by the change that its probability needs. */
  private void toErrors(float[] sums, Example example) {
    int[] counts = set.counts;
    int own = example.column;
    float best = sums[own];
    for (int column = 0; column < counts.length; column++) {
      best = counts[column] > 0 ? Math.max(best, sums[column]) : best;
    }
    float total = 0;
    for (int column = 0; column < counts.length; column++) {
      // (1 + z/64)^64 stands in for exp(z): it is far cheaper than StrictMath, and as repeatable.
      float odds = Math.max(0.75f, 1 + rates.sharpness() * (sums[column] - best) / 64);
      for (int squaring = 0; squaring < 6; squaring++) {
        odds *= odds;
      }
      sums[column] = column == own || (counts[column] > 0 && example.isRival(column)) ? odds : 0;
      total += sums[column];
    }
    float enough = Math.min(1, counts[own] / ENOUGH_EXAMPLES);
    float lacking = 0;
    for (int column = 0; column < counts.length; column++) {
      float balance = Math.min(1, (float) counts[column] / counts[own]) * enough;
      sums[column] =
          column == own ? 0 : -sums[column] / total * balance * (float) Math.sqrt(balance);
      lacking -= sums[column];
    }
    sums[own] = lacking;
  }
}

package org.dataless.classifier.learn;

import java.util.Arrays;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.Scorer;
import org.dataless.classifier.measure.Squash;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/** A method's scores with {@link LinearModel} applied, from −1 to 1. */
public final class LinearScorer implements Scorer {
  private static final String LEARNT = "learnt";

  private final ModelFiles model;
  private final Scorer base;
  private final LinearModel lessons;
  private final ColumnMatrix directions;

  /** Applies lessons that were learnt on top of {@code base}. */
  public LinearScorer(ModelFiles model, Scorer base, LinearModel lessons) {
    this.model = model;
    this.base = base;
    this.lessons = lessons;
    directions = new ColumnMatrix(lessons.directions, model.words().dimension());
  }

  @Override
  public float[] score(Tokens text) {
    return Squash.all(sums(text));
  }

  @Override
  public boolean hasEvidence(Tokens text) {
    return base.hasEvidence(text) || new TextFeatures(text, lessons.vocabulary).values.length > 0;
  }

  private float[] sums(Tokens text) {
    float[] sums = directions.dots(new TextVector(model, text).unit());
    float[] scores = base.score(text);
    for (int column = 0; column < lessons.priors.length; column++) {
      sums[column] += lessons.priors[column] + lessons.baseWeight * scores[column];
    }
    new TextFeatures(text, lessons.vocabulary).addTo(sums, lessons.features);
    return sums;
  }

  @Override
  public void explain(Tokens text, int column, float factor, Attribution shares) {
    float squashed = factor * Squash.factor(sums(text)[column]);
    base.explain(text, column, squashed * lessons.baseWeight, shares);
    TextVector vector = new TextVector(model, text);
    shares.addRows(LEARNT, vector, vector.shares(lessons.directions.get(column), squashed));
    TextFeatures features = new TextFeatures(text, lessons.vocabulary);
    double[] whole = new double[features.values.length];
    Arrays.setAll(
        whole,
        i -> squashed * features.values[i] * lessons.features[features.bag.id(i)].get(column));
    shares.addWordsAndPairs(
        LEARNT, features.bag, features::idAt, token -> features.pairStartingAt(token - 1), whole);
    shares.addPrior(squashed * lessons.priors[column]);
  }
}

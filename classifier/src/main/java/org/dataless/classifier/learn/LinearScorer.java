package org.dataless.classifier.learn;

import java.util.Arrays;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.Squash;
import org.dataless.classifier.measure.WordRescorer;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/** The stage of examples and of self-training: it applies a {@link LinearModel}. From −1 to 1. */
public final class LinearScorer implements WordRescorer {
  private static final String LEARNT = "learnt";

  private final ModelFiles model;

  private final LinearModel learnt;
  private final ColumnMatrix directions;

  /** Applies what was learnt on top of the stages before this one. */
  public LinearScorer(ModelFiles model, LinearModel learnt) {
    this.model = model;

    this.learnt = learnt;
    directions = new ColumnMatrix(learnt.directions, model.words().dimension());
  }

  @Override
  public void rescore(Tokens text, float[] scores) {
    System.arraycopy(Squash.all(sums(text, scores)), 0, scores, 0, scores.length);
  }

  @Override
  public boolean hasEvidence(Tokens text) {
    return new TextFeatures(text, learnt.vocabulary).values.length > 0;
  }

  private float[] sums(Tokens text, float[] scores) {
    float[] sums = directions.dots(new TextVector(model, text).unit());

    for (int column = 0; column < learnt.priors.length; column++) {
      sums[column] += learnt.priors[column] + learnt.baseWeight * scores[column];
    }
    new TextFeatures(text, learnt.vocabulary).addTo(sums, learnt.features);
    return sums;
  }

  @Override
  public float carried(Tokens text, float[] before, int column) {
    return Squash.factor(sums(text, before)[column]) * learnt.baseWeight;
  }

  @Override
  public void explain(Tokens text, float[] before, int column, float factor, Attribution shares) {
    float squashed = factor * Squash.factor(sums(text, before)[column]);
    TextVector vector = new TextVector(model, text);
    shares.addRows(LEARNT, vector, vector.shares(learnt.directions.get(column), squashed));
    TextFeatures features = new TextFeatures(text, learnt.vocabulary);
    double[] whole = new double[features.values.length];
    Arrays.setAll(
        whole,
        i -> squashed * features.values[i] * learnt.features[features.bag.id(i)].get(column));
    shares.addWordsAndPairs(
        LEARNT, features.bag, features::idAt, token -> features.pairStartingAt(token - 1), whole);
    shares.addPrior(squashed * learnt.priors[column]);
  }
}

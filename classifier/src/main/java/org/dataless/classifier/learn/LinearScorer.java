package org.dataless.classifier.learn;

import java.util.Arrays;
import org.dataless.classifier.decision.Reliability;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.Squash;
import org.dataless.classifier.measure.WordRescorer;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;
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
    rescoreAndGetStrangerLead(text, scores);
  }

  /**
   * Changes the scores, and returns by how much the best class of strangers outscores the best
   * label. That is minus infinity if there is no such class.
   */
  public float rescoreAndGetStrangerLead(Tokens text, float[] scores) {
    if (Vectors.norm(scores) == 0 && !hasEvidence(text)) {
      // The method found nothing in the text, and a prior alone must not give it a label.
      return Float.NEGATIVE_INFINITY;
    }
    float[] all = Squash.all(sums(text, scores));
    System.arraycopy(all, 0, scores, 0, scores.length);
    if (learnt.priors.length == scores.length) {
      return Float.NEGATIVE_INFINITY;
    }
    float[] strangers = Arrays.copyOfRange(all, scores.length, learnt.priors.length);
    return strangers[Vectors.indexOfMax(strangers, strangers.length)]
        - scores[Vectors.indexOfMax(scores, scores.length)];
  }

  /** Returns what training found out about the labels. */
  public Reliability reliability() {
    return learnt.reliability;
  }

  @Override
  public boolean hasEvidence(Tokens text) {
    return new TextFeatures(text, learnt.vocabulary).values.length > 0;
  }

  private float[] sums(Tokens text, float[] scores) {
    float[] sums = directions.dots(new TextVector(model, text).unit());
    for (int column = 0; column < learnt.priors.length; column++) {
      sums[column] +=
          learnt.priors[column] + (column < scores.length ? learnt.baseWeight * scores[column] : 0);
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

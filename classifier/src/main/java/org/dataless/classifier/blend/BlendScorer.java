package org.dataless.classifier.blend;

import java.util.ArrayList;
import java.util.List;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.ConceptFit;
import org.dataless.classifier.measure.LabelTexts;
import org.dataless.classifier.measure.Scorer;
import org.dataless.classifier.measure.Squash;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Whitener;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/**
 * The default method: the cosine of two word vectors, plus each word's own evidence from an {@link
 * EvidenceTable}.
 */
public final class BlendScorer implements Scorer {
  /** The default threshold for several labels a text. */
  public static final double THRESHOLD = 0.35;

  /** Word-by-word evidence has half its weight in a text of this many distinct words. */
  private static final float HALF_WEIGHT_WORDS = 85;

  /**
   * Single words are compared with a label and its concepts' titles alike. The cosine of the whole
   * text leans a little the other way, so that it tells a request from talk about its subject.
   */
  private static final float FIELD_IN_COSINE = -0.1f;

  /**
   * A word without a vector has only its concepts to speak by, so they count this much at least.
   */
  private static final float LEAST_TRUST_WITHOUT_ROW = 0.15f;

  /** The sum, without the prior, that chance seldom gives. */
  private static final float PLAINLY_CLOSE = 0.2f;

  /** The same for a rare word without a vector, whose sums come from its concepts alone. */
  private static final float SHARES_CONCEPTS = 0.08f;

  /** A reply of more words than this has a subject of its own, and needs less to decide. */
  private static final float FEW_WORDS = 5;

  /** Many labels share more by chance, so each adds this much to the ridge. */
  private static final double RIDGE_PER_LABEL = 0.02;

  /** The mean over all labels counts this many more, with no evidence, so that one label works. */
  static final int UNNAMED_RIVALS = 2;

  /** Enough texts to share a pass over the labels, and few enough to stay in the cache. */
  private static final int TEXTS_AT_ONCE = 8;

  private final ModelFiles model;
  private final BlendWeights weights;
  private final int rows;

  private final List<LabelProfile> profiles;
  private final List<float[]> vectors;
  private final ColumnMatrix labels;
  private final float[] priors;
  private final EvidenceTable evidence;

  /** Prepares the labels, and calls {@code onLabel} on any thread as it gets past each. */
  public BlendScorer(
      ModelFiles model,
      List<LabelTexts> texts,
      BlendWeights weights,
      int threads,
      Runnable onLabel) {
    this.model = model;
    this.weights = weights;
    rows = model.words().size();
    profiles =
        Workers.map(
            texts.size(),
            32,
            threads,
            i -> {
              onLabel.run();
              return new LabelProfile(model, texts.get(i), weights);
            });
    int dimension = model.words().dimension();
    vectors = directions(weights.titles() * FIELD_IN_COSINE);
    float rivalShare = weights.rivals() / (texts.size() + UNNAMED_RIVALS);
    float[] rivals = new float[dimension];
    vectors.forEach(unit -> Vectors.add(rivals, rivalShare, unit));
    vectors.forEach(vector -> Vectors.add(vector, -1, rivals));
    labels = new ColumnMatrix(vectors, dimension);
    priors = new float[ColumnMatrix.padded(texts.size())];
    // A label without a vector is neither broad nor narrow.
    double mean =
        profiles.stream().mapToDouble(p -> p.specificity).filter(s -> s > 0).average().orElse(0);
    for (int column = 0; column < texts.size(); column++) {
      float specificity = profiles.get(column).specificity;
      priors[column] = specificity > 0 ? weights.specificity() * (float) (mean - specificity) : 0;
    }
    List<SparseVector> concepts = profiles.stream().map(p -> p.concepts).toList();
    evidence =
        new EvidenceTable(model, directions(weights.titles()), concepts, weights, rivalShare);
  }

  private List<float[]> directions(float field) {
    return contrast(profiles.stream().map(p -> p.towardsField(field)).toList(), weights.contrast());
  }

  /** Turns the labels' vectors into the directions of a ridge regression of texts on them. */
  private static List<float[]> contrast(List<float[]> vectors, float strength) {
    if (strength == 0) {
      return vectors;
    }
    int dimension = vectors.get(0).length;
    Whitener whitener =
        new Whitener(vectors, dimension, 1 / strength + vectors.size() * RIDGE_PER_LABEL);
    whitener.solveInPlace(vectors);
    vectors.forEach(Vectors::normalize);
    return vectors;
  }

  @Override
  public float[] score(Tokens text) {
    return scoreAll(List.of(text)).get(0);
  }

  @Override
  public List<float[]> scoreAll(List<Tokens> texts) {
    List<float[]> scores = new ArrayList<>(texts.size());
    for (int from = 0; from < texts.size(); from += TEXTS_AT_ONCE) {
      for (Evidence own :
          gather(texts.subList(from, Math.min(texts.size(), from + TEXTS_AT_ONCE)))) {
        Evidence found = withQuotesIfNeeded(own);
        scores.add(saysEnough(found) ? Squash.all(found.sums) : new float[priors.length]);
      }
    }
    return scores;
  }

  private Evidence[] gather(List<Tokens> texts) {
    TextVector[] summed = new TextVector[texts.size()];
    float[][] units = new float[summed.length][];
    for (int i = 0; i < summed.length; i++) {
      summed[i] = new TextVector(model, texts.get(i), weights.lead());
      units[i] = summed[i].unit();
    }
    float[][] cosines = labels.dots(units);
    Evidence[] found = new Evidence[summed.length];
    for (int i = 0; i < found.length; i++) {
      found[i] = new Evidence(texts.get(i), summed[i], cosines[i]);
    }
    return found;
  }

  /** A text as it is scored, and each label's sum. */
  private final class Evidence {
    final Tokens tokens;
    final TextVector vector;
    final float[] sums;

    Evidence(Tokens tokens, TextVector vector, float[] cosines) {
      this.tokens = tokens;
      this.vector = vector;
      sums = priors.clone();
      Vectors.add(sums, weights.words(), cosines);
      float scale = 1 / length(vector);
      evidence.addTo(sums, vector, scale * trust(vector, true), scale * trust(vector, false));
    }

    /** Returns whether some label has at least this sum, without its prior. */
    boolean reaches(float sum) {
      for (int column = 0; column < vectors.size(); column++) {
        if (sums[column] - priors[column] >= sum) {
          return true;
        }
      }
      return false;
    }
  }

  /** Where the writer's own words say little, as in "I agree", the quotation counts in full. */
  private Evidence withQuotesIfNeeded(Evidence own) {
    float enough = PLAINLY_CLOSE * Math.min(1, FEW_WORDS / own.vector.distinctWords());
    return own.tokens.hasLightQuotes() && !own.reaches(enough)
        ? gather(List.of(own.tokens.withQuotesInFull()))[0]
        : own;
  }

  /**
   * Stop words, numbers and words without a vector lean a little to some label, and the prior would
   * decide. So a text of nothing else must be plainly close to one.
   */
  private boolean saysEnough(Evidence found) {
    Tokens text = found.tokens;
    float least = PLAINLY_CLOSE;
    for (int token = 0; token < text.size(); token++) {
      if (text.isKnown(token) && !text.isStopWord(token) && !text.isNumber(token)) {
        if (text.row(token) >= 0 || rows == 0) {
          return true;
        }
        least = SHARES_CONCEPTS;
      }
    }
    return found.reaches(least);
  }

  /** Returns how much a word's own evidence counts, which is more in a longer text. */
  private float trust(TextVector text, boolean hasRow) {
    float trust = text.distinctWords() / (text.distinctWords() + HALF_WEIGHT_WORDS);
    return hasRow ? trust : Math.max(trust, LEAST_TRUST_WITHOUT_ROW);
  }

  /** Returns the positive length that puts word-by-word evidence on the cosine's scale. */
  private float length(TextVector text) {
    Bag bag = text.bag();
    float squares = text.norm() * text.norm();
    for (int i = 0; i < bag.size(); i++) {
      if (bag.id(i) >= rows) {
        float length = text.weight(i) * evidence.typicalNorm();
        squares += length * length;
      }
    }
    return squares > 0 ? (float) Math.sqrt(squares) : 1;
  }

  @Override
  public void explain(Tokens tokens, int column, float factor, Attribution shares) {
    Evidence found = withQuotesIfNeeded(gather(List.of(tokens))[0]);
    if (!saysEnough(found)) {
      return;
    }
    TextVector text = found.vector;
    double squashed = factor * Squash.factor(found.sums[column]);
    double scale = squashed / length(text);
    double[] byWords = text.shares(vectors.get(column), squashed * weights.words());
    evidence.explain(
        text, column, scale * trust(text, true), scale * trust(text, false), byWords, shares);
    shares.addPrior(squashed * priors[column]);
    LabelProfile label = profiles.get(column);
    shares.showOnly(
        new ConceptFit(model, tokens.termBag(), text.unit(), label.terms, label.vector));
  }
}

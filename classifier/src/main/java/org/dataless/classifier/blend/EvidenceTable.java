package org.dataless.classifier.blend;

import java.util.Arrays;
import java.util.List;
import org.dataless.classifier.measure.Attribution;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Bag;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;
import org.dataless.index.store.ByteRows;
import org.dataless.index.store.RowCache;

/**
 * What each word says for every label: its {@link CloseWords} and {@link SharedConcepts} evidence.
 * That depends on the word and the labels alone, so it is worked out once, and a text costs a short
 * row a word where ESA walks hundreds of postings. A word is known by its id in a {@link
 * TextVector}.
 */
public final class EvidenceTable {
  private static final long CACHED_BYTES = 96L << 20;

  /** A word that speaks for one label above all others gives it this much of its lead again. */
  private static final float LEAD_OVER_RIVALS = 0.3f;

  private final ModelFiles model;
  private final BlendWeights weights;
  private final int rows;
  private final int columns;
  private final float rivalShare;
  private final CloseWords closeWords;
  private final SharedConcepts sharedConcepts;
  private final RowCache cache;

  /**
   * Starts with no word worked out.
   *
   * @param directions what single words are compared with, by label
   * @param rivalShare how much of the evidence for all labels is taken off each
   */
  EvidenceTable(
      ModelFiles model,
      List<float[]> directions,
      List<SparseVector> concepts,
      BlendWeights weights,
      float rivalShare) {
    this.model = model;
    this.weights = weights;
    this.rivalShare = rivalShare;
    rows = model.words().size();
    columns = directions.size();
    int width = ColumnMatrix.padded(columns);
    closeWords =
        new CloseWords(model, new ColumnMatrix(directions, model.words().dimension()), width);
    sharedConcepts = new SharedConcepts(model, concepts);
    cache =
        new RowCache(
            ids(model), width, CACHED_BYTES, (id, row) -> ByteRows.quantize(evidenceOf(id), row));
  }

  /** Returns the bytes to which a table can grow, for a number of labels. */
  public static long largest(ModelFiles model, int labels) {
    return RowCache.largest(ids(model), ColumnMatrix.padded(labels), CACHED_BYTES);
  }

  private static int ids(ModelFiles model) {
    return model.words().size() + model.terms().size();
  }

  /** Returns the length of an ordinary word's weighted vector. */
  float typicalNorm() {
    return closeWords.typicalNorm();
  }

  /** Adds each word's evidence to the sums, times its weight and one of two factors. */
  void addTo(float[] sums, TextVector text, float withRow, float withoutRow) {
    Bag bag = text.bag();
    int[] ids = new int[bag.size()];
    float[] factors = new float[ids.length];
    int count = 0;
    for (int i = 0; i < ids.length; i++) {
      ids[count] = bag.id(i);
      factors[count] = (bag.id(i) < rows ? withRow : withoutRow) * text.weight(i);
      count += text.wordsIn(i);
    }
    cache.addTo(sums, ids, factors, count);
  }

  /**
   * Takes apart what {@link #addTo} gives one label. It credits that to {@code shares}, with {@code
   * byWords}, which holds what each entry of the text's bag has added in other ways.
   */
  void explain(
      TextVector text,
      int column,
      double withRow,
      double withoutRow,
      double[] byWords,
      Attribution shares) {
    int[] terms = new int[byWords.length];
    double[] termWeights = new double[terms.length];
    for (int i = 0; i < terms.length; i++) {
      int id = text.bag().id(i);
      terms[i] = termOf(id);
      if (text.wordsIn(i) > 0) {
        double weight = (id < rows ? withRow : withoutRow) * text.weight(i);
        termWeights[i] = weight * conceptWeight();
        byWords[i] += weight * cache.get(id, column);
      }
    }
    double[] byConcepts = sharedConcepts.credit(terms, termWeights, column, rivalShare, shares);
    Arrays.setAll(byWords, i -> byWords[i] - byConcepts[i]);
    shares.addRows(Attribution.WORDS, text, byWords);
    shares.addBag(Attribution.CONCEPTS, text.bag(), text::idAt, byConcepts);
  }

  private float[] evidenceOf(int id) {
    float[] sums = new float[ColumnMatrix.padded(columns)];
    if (id < rows) {
      closeWords.addTo(sums, id, weights.closeWords());
    } else {
      // Twice, because such a word adds nothing to the cosine of the whole text.
      closeWords.addTermTo(sums, id - rows, 2 * weights.closeWords());
    }
    if (termOf(id) >= 0) {
      sharedConcepts.addTo(sums, termOf(id), conceptWeight());
    }
    return lessRivals(favourBest(sums));
  }

  private float[] favourBest(float[] sums) {
    int best = 0;
    float second = 0;
    for (int column = 1; column < columns; column++) {
      second = Math.max(second, Math.min(sums[column], sums[best]));
      best = sums[column] > sums[best] ? column : best;
    }
    sums[best] += weights.rivals() * LEAD_OVER_RIVALS * Math.max(0, sums[best] - second);
    return sums;
  }

  private float[] lessRivals(float[] sums) {
    float total = 0;
    for (int column = 0; column < columns; column++) {
      total += sums[column];
    }
    for (int column = 0; column < columns; column++) {
      sums[column] -= rivalShare * total;
    }
    return sums;
  }

  private int termOf(int id) {
    return id < rows ? model.lexicon().term(id) : id - rows;
  }

  private float conceptWeight() {
    return weights.concepts() * closeWords.typicalNorm();
  }
}

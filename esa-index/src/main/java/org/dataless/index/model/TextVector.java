package org.dataless.index.model;

import java.util.stream.IntStream;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.store.WordTable;

/**
 * A text's dense vector: the weighted sum of the rows of its words and word pairs.
 *
 * <p>Its bag holds those rows. A word with a term but no row is there too, as the number of rows
 * plus its term.
 */
public final class TextVector {
  /** The number of words after which half of a lead's extra weight is gone. */
  private static final float LEAD_LENGTH = 30;

  private final WordTable words;

  /** For each word: the pair that it ends, and then its own id. */
  private final int[] ids;

  private final Bag bag;
  private final float[] weights;
  private final float[] unit;
  private final float norm;
  private final float distinctWords;

  /** Sums the rows, wherever they stand. */
  public TextVector(ModelFiles model, Tokens text) {
    this(model, text, 0);
  }

  /** Sums the rows, giving the first word {@code 1 + lead} times the weight of a distant one. */
  public TextVector(ModelFiles model, Tokens text, float lead) {
    this(model.words(), model.lexicon(), text, lead);
  }

  TextVector(WordTable words, Lexicon lexicon, Tokens text, float lead) {
    this.words = words;
    int rows = words.size();
    ids = new int[2 * text.size()];
    int[] pairs = lexicon.pairRows(text);
    for (int token = 0; token < pairs.length; token++) {
      int row = text.row(token);
      ids[2 * token] = pairs[token];
      ids[2 * token + 1] = (row & ~text.term(token)) < 0 ? rows + text.term(token) : row;
    }
    bag =
        text.isWeighted()
            ? new Bag(ids, ids.length, place -> text.weight(place / 2))
            : new Bag(ids, ids.length);
    float[] positions = lead != 0 && text.isWeighted() ? positions(text) : null;
    weights = new float[bag.size()];
    unit = new float[words.dimension()];
    int[] summed = new int[weights.length];
    float[] factors = new float[weights.length];
    int count = 0;
    float distinctWords = 0;
    for (int i = 0; i < weights.length; i++) {
      int first = bag.first(i) / 2;
      float position = positions == null ? first : positions[first];
      float damped = bag.dampedCount(i);
      distinctWords += wordsIn(i) * Math.min(damped, 1);
      weights[i] = damped * (1 + lead * LEAD_LENGTH / (LEAD_LENGTH + position));
      if (bag.id(i) < rows) {
        summed[count] = bag.id(i);
        factors[count++] = weights[i] * words.weight(bag.id(i));
      }
    }
    words.rows().addTo(unit, summed, factors, count);
    norm = Vectors.normalize(unit);
    this.distinctWords = distinctWords;
  }

  /** Returns the weight of the words before each, so that a quotation does not use up the lead. */
  private static float[] positions(Tokens text) {
    float[] positions = new float[text.size()];
    for (int token = 1; token < positions.length; token++) {
      positions[token] = positions[token - 1] + Math.min(text.weight(token - 1), 1);
    }
    return positions;
  }

  /** Returns the number of distinct words, of which a light one counts in part. */
  public float distinctWords() {
    return distinctWords;
  }

  /** Returns the vector at length 1, or zeros. */
  public float[] unit() {
    return unit;
  }

  /** Returns the length of the sum. */
  public float norm() {
    return norm;
  }

  /** Returns the distinct words and pairs. */
  public Bag bag() {
    return bag;
  }

  /** Returns the weight that an entry of the bag has from its count and position. */
  public float weight(int index) {
    return weights[index];
  }

  /** Returns 1 if an entry of the bag is a word, and 0 for a pair: a count that needs no branch. */
  public int wordsIn(int index) {
    return bag.first(index) & 1;
  }

  /** Returns the id in the bag of the word at a position, or a negative number. */
  public int idAt(int token) {
    return ids[2 * token + 1];
  }

  /** Returns the id of the pair whose second word is at a position, or a negative number. */
  public int pairEndingAt(int token) {
    return 2 * token < ids.length ? ids[2 * token] : -1;
  }

  /** Returns each bag entry's share of {@code factor} times {@link #unit} · {@code direction}. */
  public double[] shares(float[] direction, double factor) {
    int[] rows =
        IntStream.range(0, bag.size()).map(bag::id).filter(id -> id < words.size()).toArray();
    float[] dots = words.rows().dots(direction, rows);
    double[] shares = new double[bag.size()];
    for (int i = 0, next = 0; i < shares.length && norm > 0; i++) {
      if (bag.id(i) < words.size()) {
        shares[i] = factor * weights[i] * words.weight(bag.id(i)) * dots[next++] / norm;
      }
    }
    return shares;
  }
}

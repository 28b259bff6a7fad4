package org.dataless.classifier.measure;

import com.carrotsearch.hppc.LongDoubleHashMap;
import com.carrotsearch.hppc.LongFloatHashMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.TopK;
import org.dataless.index.model.TextVector;
import org.jspecify.annotations.Nullable;

/** Collects what each word and each pair of concepts adds to one score. */
public final class Attribution {
  /** The part of a score that comes through concepts. */
  public static final String CONCEPTS = "concepts";

  /** The part of a score that comes through word vectors. */
  public static final String WORDS = "words";

  private static final String PRIOR = "prior";

  /** Smaller shares than this many are too small to be reasons. */
  private static final int JUDGED_PAIRS = 60;

  private final Tokens text;
  private final double[] tokens;
  private final Map<String, Double> parts = new LinkedHashMap<>();
  private final LongDoubleHashMap pairs = new LongDoubleHashMap();
  private final LongFloatHashMap similarities = new LongFloatHashMap();
  private double withoutWords;
  private @Nullable ConceptFit fit;

  /** Starts with nothing for each word of a text. */
  public Attribution(Tokens text) {
    this.text = text;
    tokens = new double[text.size()];
  }

  /** Credits the word at one position. */
  public void addToken(String part, int token, double share) {
    tokens[token] += share;
    parts.merge(part, share, Double::sum);
  }

  /** Credits each entry of a bag, divided by weight among the positions that map to it. */
  public void addBag(String part, Bag bag, IntUnaryOperator idAt, double[] shares) {
    int[] indexes = new int[tokens.length];
    double[] weights = new double[bag.size()];
    for (int token = 0; token < tokens.length; token++) {
      indexes[token] = bag.indexOf(idAt.applyAsInt(token));
      if (indexes[token] >= 0) {
        weights[indexes[token]] += text.weight(token);
      }
    }
    double total = 0;
    for (int token = 0; token < tokens.length; token++) {
      int index = indexes[token];
      if (index >= 0) {
        double share = shares[index] * text.weight(token) / weights[index];
        tokens[token] += share;
        total += share;
      }
    }
    parts.merge(part, total, Double::sum);
  }

  /** Credits a bag of words and of pairs of words; the two words of a pair get half each. */
  public void addWordsAndPairs(
      String part, Bag bag, IntUnaryOperator idAt, IntUnaryOperator pairEndingAt, double[] shares) {
    double[] halves = Arrays.stream(shares).map(share -> share / 2).toArray();
    addBag(part, bag, idAt, shares);
    addBag(part, bag, pairEndingAt, halves);
    addBag(part, bag, token -> pairEndingAt.applyAsInt(token + 1), halves);
  }

  /** Credits each entry of a text vector's bag. */
  public void addRows(String part, TextVector vector, double[] shares) {
    addWordsAndPairs(part, vector.bag(), vector::idAt, vector::pairEndingAt, shares);
  }

  /** Adds a share that belongs to the label, and to no word of the text. */
  public void addPrior(double share) {
    addWithoutWords(PRIOR, share);
  }

  /** Adds a share that no word can be credited with. */
  public void addWithoutWords(String part, double share) {
    parts.merge(part, share, Double::sum);
    withoutWords += share;
  }

  /**
   * Credits a pair of concepts. The words behind it are credited apart, under {@link #CONCEPTS}.
   */
  public void addPair(int textConcept, int labelConcept, float similarity, double share) {
    long pair = (long) textConcept << 32 | labelConcept;
    pairs.addTo(pair, share);
    if (textConcept != labelConcept) {
      similarities.put(pair, similarity);
    }
  }

  /** Leaves out of {@link #strongestPairs} those whose concept of the text does not fit. */
  public void showOnly(ConceptFit fit) {
    this.fit = fit;
  }

  /** Returns the text whose score this takes apart. */
  public Tokens text() {
    return text;
  }

  /** Returns the share of the word at one position. */
  public double ofToken(int token) {
    return tokens[token];
  }

  /** Returns the share of each kind of evidence. */
  public Map<String, Double> parts() {
    return Collections.unmodifiableMap(parts);
  }

  /** Returns the sum of the shares that belong to no word. */
  public double withoutWords() {
    return withoutWords;
  }

  /** One concept of the text, matched with one of the label. */
  public record ConceptPair(int textConcept, int labelConcept, float similarity, double share) {}

  /** Returns up to {@code count} pairs with a positive share, largest first. Call it once. */
  public List<ConceptPair> strongestPairs(int count) {
    // Sorted, so that equal shares come out in the same order on every run.
    long[] keys = pairs.keys().toArray();
    Arrays.sort(keys);
    TopK ranked = new TopK();
    for (int i = 0; i < keys.length; i++) {
      if (pairs.get(keys[i]) > 0) {
        ranked.add(i, (float) pairs.get(keys[i]));
      }
    }
    return Arrays.stream(ranked.keep(JUDGED_PAIRS).sort().ids())
        .mapToLong(i -> keys[i])
        .filter(key -> fit == null || fit.admits((int) (key >>> 32)))
        .limit(count)
        .mapToObj(
            key ->
                new ConceptPair(
                    (int) (key >>> 32),
                    (int) key,
                    similarities.getOrDefault(key, 1),
                    pairs.get(key)))
        .toList();
  }
}

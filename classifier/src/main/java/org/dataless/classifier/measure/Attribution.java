package org.dataless.classifier.measure;

import com.carrotsearch.hppc.LongDoubleHashMap;
import com.carrotsearch.hppc.LongFloatHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Explanation.ConceptShare;
import org.dataless.classifier.Explanation.Span;
import org.dataless.classifier.Explanation.WordShare;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.TopK;
import org.dataless.index.model.TextVector;
import org.dataless.index.store.StringTable;

/** Collects what each word and each pair of concepts adds to one score. */
public final class Attribution {
  /** The part of a score that comes through concepts. */
  public static final String CONCEPTS = "concepts";

  /** The part of a score that comes through word vectors. */
  public static final String WORDS = "words";

  private static final String PRIOR = "prior";
  private static final double ROUNDING = 1e-6;
  private static final int LISTED = 15;
  private static final int MOST_SPANS = 100;

  private final Tokens text;
  private final double[] tokens;
  private final Map<String, Double> parts = new LinkedHashMap<>();
  private final LongDoubleHashMap pairs = new LongDoubleHashMap();
  private final LongFloatHashMap similarities = new LongFloatHashMap();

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

  /** Credits each entry of a bag, in equal parts to the positions that {@code idAt} maps to it. */
  public void addBag(String part, Bag bag, IntUnaryOperator idAt, double[] shares) {
    double total = 0;
    for (int token = 0; token < tokens.length; token++) {
      int index = bag.indexOf(idAt.applyAsInt(token));
      if (index >= 0) {
        double share = shares[index] / bag.count(index);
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
    parts.merge(PRIOR, share, Double::sum);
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

  /** Returns the largest shares, and the sums of the others. */
  public Explanation toExplanation(String label, double score, StringTable titles) {
    List<WordShare> words = words();
    List<WordShare> listed = words.stream().limit(LISTED).filter(w -> w.share() > 0).toList();
    double otherWords =
        words.stream().skip(listed.size()).mapToDouble(WordShare::share).sum()
            + parts.getOrDefault(PRIOR, 0.0);
    List<ConceptShare> concepts = concepts(titles);
    double otherConcepts =
        parts.getOrDefault(CONCEPTS, 0.0)
            - concepts.stream().mapToDouble(ConceptShare::share).sum();
    return new Explanation(
        label,
        score,
        Collections.unmodifiableMap(parts),
        listed,
        otherWords,
        concepts,
        Math.abs(otherConcepts) < ROUNDING * Math.abs(score) ? 0 : otherConcepts);
  }

  private List<WordShare> words() {
    Map<String, Tally> tallies = new LinkedHashMap<>();
    for (int token = 0; token < tokens.length; token++) {
      if (tokens[token] != 0) {
        Tally tally = tallies.computeIfAbsent(text.word(token), word -> new Tally());
        tally.share += tokens[token];
        if (tally.spans.size() < MOST_SPANS) {
          tally.spans.add(new Span(text.start(token), text.end(token)));
        }
      }
    }
    List<WordShare> words = new ArrayList<>();
    tallies.forEach(
        (word, tally) -> words.add(new WordShare(word, tally.share, List.copyOf(tally.spans))));
    words.sort(Comparator.comparingDouble(WordShare::share).reversed());
    return words;
  }

  private List<ConceptShare> concepts(StringTable titles) {
    // Sorted, so that equal shares come out in the same order on every run.
    long[] keys = pairs.keys().toArray();
    Arrays.sort(keys);
    TopK ranked = new TopK();
    for (int i = 0; i < keys.length; i++) {
      if (pairs.get(keys[i]) > 0) {
        ranked.add(i, (float) pairs.get(keys[i]));
      }
    }
    List<ConceptShare> concepts = new ArrayList<>();
    for (int i : ranked.keep(LISTED).sort().ids()) {
      long pair = keys[i];
      concepts.add(
          new ConceptShare(
              titles.get((int) (pair >>> 32)),
              titles.get((int) pair),
              similarities.getOrDefault(pair, 1),
              pairs.get(pair)));
    }
    return List.copyOf(concepts);
  }

  private static final class Tally {
    final List<Span> spans = new ArrayList<>(1);
    double share;
  }
}

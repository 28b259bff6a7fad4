package org.dataless.classifier.learn;

import java.util.Arrays;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * A text's own words as weighted features at length 1: stems, stop words, words that the model does
 * not know and, if the vocabulary has them, pairs of adjacent words.
 */
final class TextFeatures {
  /** A pair's weight, beside a word's. */
  private static final float PAIR_WEIGHT = 0.7f;

  /** Ids of the vocabulary, or -1: one for each word, and then one for each pair. */
  private final int[] ids;

  private final int words;
  final Bag bag;
  final float[] values;

  /** Takes the words' keys. {@code counts} says how much each counts, or is null if all do once. */
  TextFeatures(long[] wordKeys, float @Nullable [] counts, FeatureVocabulary vocabulary) {
    words = wordKeys.length;
    long[] keys = vocabulary.hasPairs() ? withPairs(wordKeys) : wordKeys;
    ids = new int[keys.length];
    float squares = 0;
    for (int i = 0; i < keys.length; i++) {
      ids[i] = vocabulary.id(keys[i]);
      float unseen = ids[i] < 0 ? vocabulary.unseenWeight() * weight(i) : 0;
      squares += unseen * unseen;
    }
    bag =
        counts == null
            ? new Bag(ids, ids.length)
            : new Bag(ids, ids.length, place -> counts[place < words ? place : place - words]);
    values = new float[bag.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = bag.dampedCount(i) * vocabulary.weight(bag.id(i)) * weight(bag.first(i));
      squares += values[i] * values[i];
    }
    Vectors.scale(values, squares > 0 ? 1 / (float) Math.sqrt(squares) : 0);
  }

  TextFeatures(Tokens text, FeatureVocabulary vocabulary) {
    this(keys(text), counts(text), vocabulary);
  }

  /** Returns how much each word counts, which is less in a quotation, or null if all count once. */
  static float @Nullable [] counts(Tokens text) {
    if (!text.isWeighted()) {
      return null;
    }
    float[] counts = new float[text.size()];
    for (int token = 0; token < counts.length; token++) {
      counts[token] = text.weight(token);
    }
    return counts;
  }

  private float weight(int place) {
    return place < words ? 1 : PAIR_WEIGHT;
  }

  /** Returns each word's key. */
  static long[] keys(Tokens text) {
    long[] keys = new long[text.size()];
    for (int token = 0; token < keys.length; token++) {
      keys[token] =
          text.term(token) >= 0
              ? text.term(token)
              : text.row(token) >= 0 ? -1L - text.row(token) : text.hash(token);
    }
    return keys;
  }

  /** Returns a key for each pair of adjacent words. */
  static long[] pairs(long[] wordKeys) {
    long[] pairs = new long[Math.max(0, wordKeys.length - 1)];
    for (int first = 0; first < pairs.length; first++) {
      pairs[first] = (wordKeys[first] + (1L << 40)) * 0x9E3779B97F4A7C15L + wordKeys[first + 1];
    }
    return pairs;
  }

  /** Returns the words' keys, followed by their pairs'. */
  static long[] withPairs(long[] wordKeys) {
    long[] pairs = pairs(wordKeys);
    long[] keys = Arrays.copyOf(wordKeys, wordKeys.length + pairs.length);
    System.arraycopy(pairs, 0, keys, wordKeys.length, pairs.length);
    return keys;
  }

  /** Adds each feature's value times its weights to the labels' sums. */
  void addTo(float[] sums, LabelWeights[] weights) {
    for (int i = 0; i < values.length; i++) {
      weights[bag.id(i)].addTo(sums, values[i]);
    }
  }

  SparseVector toVector() {
    int[] distinct = new int[values.length];
    Arrays.setAll(distinct, bag::id);
    return new SparseVector(distinct, values);
  }

  int idAt(int token) {
    return ids[token];
  }

  int pairStartingAt(int token) {
    return token >= 0 && words + token < ids.length ? ids[words + token] : -1;
  }
}

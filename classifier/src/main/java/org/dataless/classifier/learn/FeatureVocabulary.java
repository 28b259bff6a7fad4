package org.dataless.classifier.learn;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.cursors.LongIntCursor;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.dataless.index.analysis.Tokens;

/**
 * The keys of {@link TextFeatures} that occur in some texts, numbered and weighted.
 *
 * <p>Layout: 1 if it is of examples; the number of keys; the keys; their {@code float} weights.
 */
final class FeatureVocabulary {
  // Of the examples' words and pairs, only the commonest so many are kept. Long texts have millions
  // of pairs, and most occur once.
  private static final int MOST_WORDS = 250_000;
  private static final int MOST_PAIRS = 130_000;

  /** A word of this rank in the model is as rare as any. */
  private static final double LOG_RARE_RANK = StrictMath.log(20_000);

  /** What the commonest word weighs, beside a rare one. */
  private static final double COMMON_WEIGHT = 0.2;

  private static final double TYPICAL_WEIGHT = 2.2;

  private final boolean ofExamples;
  private final long[] keys;
  private final float[] weights;
  private final LongIntHashMap ids;

  private FeatureVocabulary(boolean ofExamples, long[] keys) {
    this.ofExamples = ofExamples;
    this.keys = keys;
    weights = new float[keys.length];
    ids = new LongIntHashMap(keys.length);
    for (int id = 0; id < keys.length; id++) {
      ids.put(keys[id], id);
    }
  }

  /** Weights by idf the keys that occur in two texts or more. */
  static FeatureVocabulary ofCorpus(List<long[]> texts) {
    LongIntHashMap counts = new LongIntHashMap();
    texts.forEach(text -> count(text, counts));
    counts.removeAll((key, count) -> count < 2);
    FeatureVocabulary vocabulary = new FeatureVocabulary(false, sortedKeys(counts));
    for (int id = 0; id < vocabulary.size(); id++) {
      vocabulary.weights[id] =
          (float) StrictMath.log((texts.size() + 1.0) / (counts.get(vocabulary.keys[id]) + 0.5));
    }
    return vocabulary;
  }

  /**
   * Weights a key by its idf and, since a few examples cannot show what is common, by how rare the
   * model holds its words to be. A common key that runs through one label's examples and not the
   * others' weighs more, so "off", which is in all of a label's examples, outweighs "fan", which is
   * in one.
   *
   * @param texts the examples, label by label
   * @param sizes how many each label has
   */
  static FeatureVocabulary ofExamples(List<ExampleText> texts, int[] sizes) {
    LongIntHashMap counts = new LongIntHashMap();
    counts.putAll(commonest(texts, text -> text.keys, MOST_WORDS));
    counts.putAll(commonest(texts, text -> TextFeatures.pairs(text.keys), MOST_PAIRS));
    FeatureVocabulary vocabulary = new FeatureVocabulary(true, sortedKeys(counts));
    float[] rarities = vocabulary.rarities(texts);
    float[] typical = vocabulary.typicality(texts, sizes, counts);
    // What looks typical of one label may be as common in a label that has no examples.
    double taught = Arrays.stream(sizes).filter(n -> n > 0).count() / (double) sizes.length;
    double size = texts.size() + 20;
    for (int id = 0; id < vocabulary.size(); id++) {
      double idf =
          StrictMath.log(size / (counts.get(vocabulary.keys[id]) + 1)) / StrictMath.log(size);
      double excess = taught * taught * typical[id];
      vocabulary.weights[id] =
          (float)
              (idf * (COMMON_WEIGHT + (1 - COMMON_WEIGHT) * rarities[id])
                  + TYPICAL_WEIGHT * (1 - rarities[id]) * excess * excess);
    }
    return vocabulary;
  }

  /** Returns, by id, how rare a word or a pair is. Of a stem's forms, the first one met counts. */
  private float[] rarities(List<ExampleText> texts) {
    float[] rarities = new float[size()];
    Arrays.fill(rarities, -1);
    for (ExampleText text : texts) {
      long[] own = TextFeatures.withPairs(text.keys);
      for (int place = 0; place < own.length; place++) {
        int id = id(own[place]);
        int first = place - text.keys.length;
        if (id >= 0 && rarities[id] < 0) {
          rarities[id] =
              first < 0
                  ? text.rarity(place)
                  : Math.min(1, text.rarity(first) + text.rarity(first + 1) + 0.1f);
        }
      }
    }
    return rarities;
  }

  /** Returns, by id, by how much its share of one label's examples exceeds that of the others'. */
  private float[] typicality(List<ExampleText> texts, int[] sizes, LongIntHashMap totals) {
    float[] typical = new float[size()];
    int start = 0;
    for (int size : sizes) {
      LongIntHashMap own = new LongIntHashMap();
      for (ExampleText text : texts.subList(start, start + size)) {
        count(
            Arrays.stream(TextFeatures.withPairs(text.keys)).filter(ids::containsKey).toArray(),
            own);
      }
      start += size;
      for (LongIntCursor key : own) {
        float elsewhere =
            (Math.max(0, totals.get(key.key) - key.value) + 0.5f) / (texts.size() - size + 0.5f);
        int id = id(key.key);
        typical[id] = Math.max(typical[id], (key.value - 1f) / size - elsewhere);
      }
    }
    return typical;
  }

  /** Returns the number of texts that hold each of up to {@code most} keys. */
  private static LongIntHashMap commonest(
      List<ExampleText> texts, Function<ExampleText, long[]> keys, int most) {
    LongIntHashMap counts = new LongIntHashMap();
    for (ExampleText text : texts) {
      count(keys.apply(text), counts);
      if (counts.size() > 3 * most) {
        dropRarest(counts, 2 * most);
      }
    }
    dropRarest(counts, most);
    return counts;
  }

  private static void dropRarest(LongIntHashMap counts, int most) {
    for (int least = 2; counts.size() > most; least++) {
      int fewest = least;
      counts.removeAll((key, count) -> count < fewest);
    }
  }

  /** Returns how rare a word is, from 0 to 1. The model's rows are in order of frequency. */
  static double rarity(Tokens text, int token) {
    if (text.row(token) < 0) {
      return text.isStopWord(token) ? 0.1 : 1;
    }
    double share = Math.min(1, StrictMath.log(text.row(token) + 1) / LOG_RARE_RANK);
    return share * share;
  }

  private static long[] sortedKeys(LongIntHashMap counts) {
    long[] keys = counts.keys().toArray();
    Arrays.sort(keys);
    return keys;
  }

  /** Adds 1 to the count of each key that a text holds. */
  private static void count(long[] text, LongIntHashMap counts) {
    LongHashSet seen = new LongHashSet(text.length);
    for (long key : text) {
      if (seen.add(key)) {
        counts.addTo(key, 1);
      }
    }
  }

  static FeatureVocabulary read(DataInput in) throws IOException {
    boolean ofExamples = in.readVInt() == 1;
    long[] keys = new long[in.readVInt()];
    in.readLongs(keys, 0, keys.length);
    FeatureVocabulary vocabulary = new FeatureVocabulary(ofExamples, keys);
    in.readFloats(vocabulary.weights, 0, keys.length);
    return vocabulary;
  }

  void write(DataOutput out) throws IOException {
    out.writeVInt(ofExamples ? 1 : 0);
    out.writeVInt(keys.length);
    for (long key : keys) {
      out.writeLong(key);
    }
    for (float weight : weights) {
      out.writeInt(Float.floatToIntBits(weight));
    }
  }

  int size() {
    return keys.length;
  }

  boolean hasPairs() {
    return ofExamples;
  }

  /** Returns a key's id, or -1. */
  int id(long key) {
    return ids.getOrDefault(key, -1);
  }

  float weight(int id) {
    return weights[id];
  }

  /** Beside examples, a new word is a sign that a text is out of scope. In a corpus it is noise. */
  float unseenWeight() {
    return ofExamples ? 1 : 0;
  }
}

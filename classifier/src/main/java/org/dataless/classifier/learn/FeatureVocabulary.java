package org.dataless.classifier.learn;

import com.carrotsearch.hppc.LongFloatHashMap;
import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.cursors.LongIntCursor;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.dataless.index.analysis.Tokens;

/**
 * The keys of {@link TextFeatures} that occur in some texts, numbered and weighted.
 *
 * <p>Layout: 1 if it is of examples; the number of keys; the keys; their {@code float} weights.
 */
final class FeatureVocabulary {
  /** Beyond this many keys of examples, the rarest are dropped. */
  private static final int MOST_KEYS = 1 << 20;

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
    LongIntHashMap counts = count(texts);
    counts.removeAll((key, count) -> count < 2);
    return of(false, counts, key -> StrictMath.log((texts.size() + 1.0) / (counts.get(key) + 0.5)));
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
  static FeatureVocabulary ofExamples(List<Tokens> texts, int[] sizes) {
    LongIntHashMap counts = new LongIntHashMap();
    LongFloatHashMap rarities = new LongFloatHashMap();
    for (Tokens text : texts) {
      long[] keys = TextFeatures.keys(text, true);
      LongHashSet seen = new LongHashSet(keys.length);
      for (int i = 0; i < keys.length; i++) {
        if (seen.add(keys[i]) && counts.addTo(keys[i], 1) == 1) {
          int first = i - text.size();
          double rarity =
              first < 0 ? rarity(text, i) : rarity(text, first) + rarity(text, first + 1) + 0.1;
          rarities.put(keys[i], (float) Math.min(1, rarity));
        }
      }
      if (counts.size() > 2 * MOST_KEYS) {
        dropRarest(counts, rarities);
      }
    }
    dropRarest(counts, rarities);
    LongFloatHashMap typical = typicality(texts, sizes, counts);
    // What looks typical of one label may be as common in a label that has no examples.
    double taught = Arrays.stream(sizes).filter(n -> n > 0).count() / (double) sizes.length;
    double size = texts.size() + 20;
    return of(
        true,
        counts,
        key ->
            StrictMath.log(size / (counts.get(key) + 1))
                    / StrictMath.log(size)
                    * (COMMON_WEIGHT + (1 - COMMON_WEIGHT) * rarities.get(key))
                + TYPICAL_WEIGHT
                    * (1 - rarities.get(key))
                    * StrictMath.pow(taught * taught * typical.get(key), 2));
  }

  /** Returns by how much a key's share of one label's examples exceeds its share of the others'. */
  private static LongFloatHashMap typicality(
      List<Tokens> texts, int[] sizes, LongIntHashMap totals) {
    LongFloatHashMap typical = new LongFloatHashMap();
    int start = 0;
    for (int size : sizes) {
      List<Tokens> own = texts.subList(start, start + size);
      start += size;
      for (LongIntCursor key :
          count(own.stream().map(text -> TextFeatures.keys(text, true)).toList())) {
        float elsewhere = (totals.get(key.key) - key.value + 0.5f) / (texts.size() - size + 0.5f);
        float excess = (key.value - 1f) / size - elsewhere;
        if (totals.containsKey(key.key) && excess > typical.get(key.key)) {
          typical.put(key.key, excess);
        }
      }
    }
    return typical;
  }

  private static void dropRarest(LongIntHashMap counts, LongFloatHashMap rarities) {
    for (int least = 2; counts.size() > MOST_KEYS; least++) {
      int fewest = least;
      counts.removeAll((key, count) -> count < fewest);
      rarities.removeAll((key, rarity) -> !counts.containsKey(key));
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

  private static FeatureVocabulary of(
      boolean ofExamples, LongIntHashMap counts, LongToDoubleFunction weight) {
    FeatureVocabulary vocabulary =
        new FeatureVocabulary(
            ofExamples, Arrays.stream(counts.keys().toArray()).sorted().toArray());
    for (int id = 0; id < vocabulary.size(); id++) {
      vocabulary.weights[id] = (float) weight.applyAsDouble(vocabulary.keys[id]);
    }
    return vocabulary;
  }

  /** Returns the number of texts that hold each key. */
  private static LongIntHashMap count(List<long[]> texts) {
    LongIntHashMap counts = new LongIntHashMap();
    for (long[] text : texts) {
      LongHashSet seen = new LongHashSet(text.length);
      for (long key : text) {
        if (seen.add(key)) {
          counts.addTo(key, 1);
        }
      }
    }
    return counts;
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

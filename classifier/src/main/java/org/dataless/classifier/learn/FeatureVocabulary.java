package org.dataless.classifier.learn;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.cursors.LongIntCursor;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/**
 * The keys of {@link TextFeatures} that occur in some texts, numbered and weighted.
 *
 * <p>Layout: 1 if it is of examples; the number of keys; the keys; their {@code float} weights.
 */
final class FeatureVocabulary {
  /** Recurring in more of a label's texts than this adds no weight. */
  private static final int ENOUGH = 5;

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
   * Weights a key by how often it recurs in one label's texts, and by how much it keeps to that
   * label. So "off", which is in all of a label's examples, outweighs "fan", which is in one.
   */
  static FeatureVocabulary ofExamples(List<List<long[]>> labels) {
    LongIntHashMap totals = new LongIntHashMap();
    LongIntHashMap most = new LongIntHashMap();
    for (List<long[]> texts : labels) {
      for (LongIntCursor entry : count(texts)) {
        totals.addTo(entry.key, entry.value);
        most.put(entry.key, Math.max(most.get(entry.key), entry.value));
      }
    }
    return of(
        true,
        totals,
        key ->
            Math.min(ENOUGH, most.get(key))
                * Math.sqrt(Math.sqrt((double) most.get(key) / totals.get(key))));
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

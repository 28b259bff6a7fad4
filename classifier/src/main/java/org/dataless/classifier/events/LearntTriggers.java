package org.dataless.classifier.events;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/**
 * Internal: what self-training taught an {@link EventTagger}. Immutable.
 *
 * <p>Layout: the number of types and the dimension; each type's topic as floats; the number of
 * words, and for each its spelling, its type and a float.
 */
public final class LearntTriggers {
  /** What is added to a word's score for one type. It is negative if the corpus means another. */
  record Bonus(int type, float amount) {}

  /** By type: how the words around its triggers differ from the corpus's; zeros if unknown. */
  final List<float[]> topics;

  final NavigableMap<String, Bonus> bonuses;

  LearntTriggers(List<float[]> topics, NavigableMap<String, Bonus> bonuses) {
    this.topics = topics;
    this.bonuses = bonuses;
  }

  /** Returns up to {@code count} words that became likelier triggers of a type, most so first. */
  public List<String> words(int type, int count) {
    return bonuses.entrySet().stream()
        .filter(word -> word.getValue().type == type && word.getValue().amount > 0)
        .sorted(Comparator.comparingDouble(word -> -word.getValue().amount))
        .limit(count)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Writes it. */
  public void write(DataOutput out) throws IOException {
    out.writeVInt(topics.size());
    out.writeVInt(topics.get(0).length);
    for (float[] topic : topics) {
      for (float value : topic) {
        out.writeInt(Float.floatToIntBits(value));
      }
    }
    out.writeVInt(bonuses.size());
    for (Map.Entry<String, Bonus> word : bonuses.entrySet()) {
      out.writeString(word.getKey());
      out.writeVInt(word.getValue().type);
      out.writeInt(Float.floatToIntBits(word.getValue().amount));
    }
  }

  /** Reads what {@link #write} wrote. */
  public static LearntTriggers read(DataInput in) throws IOException {
    int types = in.readVInt();
    int dimension = in.readVInt();
    List<float[]> topics = new ArrayList<>();
    for (int type = 0; type < types; type++) {
      topics.add(new float[dimension]);
      in.readFloats(topics.get(type), 0, dimension);
    }
    NavigableMap<String, Bonus> bonuses = new TreeMap<>();
    for (int left = in.readVInt(); left > 0; left--) {
      bonuses.put(in.readString(), new Bonus(in.readVInt(), Float.intBitsToFloat(in.readInt())));
    }
    return new LearntTriggers(topics, bonuses);
  }
}

package org.dataless.distill;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dataless.builder.events.WordNet;
import org.dataless.builder.events.WordNet.SenseLine;
import org.dataless.index.kernel.Vectors;

/**
 * Turns a general word towards the words under it in WordNet: "athlete" towards "swimmer" and
 * "goalkeeper". Labels are mostly general words, and the texts that they fit use specific ones.
 */
final class Hyponyms {
  private static final float WEIGHT = 0.7f;
  private static final int SENSES = 3;
  private static final int LEVELS = 4;
  private static final float DECAY = 0.6f;

  /** A sense with this many hyponyms gets half the weight. */
  private static final int HALF_WEIGHT_COUNT = 10;

  /** The commonest words are mostly function words, whatever noun is spelt the same way. */
  private static final int FUNCTION_WORDS = 150;

  /** A hyponym counts 1 / sqrt(its rank + this). */
  private static final int RANK_OFFSET = 500;

  private final WordNet wordNet;

  /** Each noun's and verb's first senses. */
  private final Map<String, List<SenseLine>> senses = new HashMap<>();

  /** By synset. */
  private final Map<String, Sum> sums = new HashMap<>();

  /** The words under a synset. */
  private static final class Sum {
    final float[] vector;
    int count;

    Sum(int dimension) {
      vector = new float[dimension];
    }

    float trust() {
      return (float) count / (count + HALF_WEIGHT_COUNT);
    }
  }

  private Hyponyms(WordNet wordNet) {
    this.wordNet = wordNet;
    for (SenseLine sense : wordNet.senses) {
      if (sense.rank() <= SENSES
          && sense.synset().matches("[nv].*")
          && sense.lemma().matches("[a-z]{3,}")) {
        senses.computeIfAbsent(sense.lemma(), lemma -> new ArrayList<>()).add(sense);
      }
    }
  }

  /** Changes the directions of the table's rows, and keeps their lengths. */
  static void apply(WordNet wordNet, Student table) {
    Hyponyms hyponyms = new Hyponyms(wordNet);
    for (int row = FUNCTION_WORDS; row < table.size(); row++) {
      float[] unit = table.row(row).clone();
      Vectors.normalize(unit);
      float weight = 1 / (float) Math.sqrt(row + RANK_OFFSET);
      hyponyms.sensesOf(table.name(row)).stream()
          .max(Comparator.comparingInt(SenseLine::count))
          .ifPresent(sense -> hyponyms.addAbove(sense.synset(), unit, weight, LEVELS));
    }
    hyponyms.sums.values().forEach(sum -> Vectors.normalize(sum.vector));
    for (int row = FUNCTION_WORDS; row < table.size(); row++) {
      hyponyms.turn(table, row);
    }
  }

  private List<SenseLine> sensesOf(String word) {
    return senses.getOrDefault(word, List.of());
  }

  /** Adds a vector to the sums of a synset's hypernyms, classes and topics, and of theirs. */
  private void addAbove(String synset, float[] unit, float weight, int levels) {
    for (String above :
        Objects.requireNonNull(wordNet.synsets.get(synset)).targets("@", "@i", ";c")) {
      Sum sum = sums.computeIfAbsent(above, key -> new Sum(unit.length));
      Vectors.add(sum.vector, weight, unit);
      sum.count++;
      if (levels > 1) {
        addAbove(above, unit, weight * DECAY, levels - 1);
      }
    }
  }

  /** Takes the sense that the row is closest to already, so that no word changes its meaning. */
  private void turn(Student table, int row) {
    float[] unit = table.row(row).clone();
    Vectors.normalize(unit);
    sensesOf(table.name(row)).stream()
        .map(sense -> sums.get(sense.synset()))
        .filter(Objects::nonNull)
        .max(Comparator.comparingDouble(sum -> sum.trust() * Vectors.dot(unit, sum.vector)))
        .ifPresent(sum -> table.turn(row, WEIGHT * sum.trust(), sum.vector));
  }
}

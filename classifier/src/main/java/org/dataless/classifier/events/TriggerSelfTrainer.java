package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.dataless.index.kernel.Vectors;

/**
 * Learns from a tagger's own results on a corpus. A type's sure triggers show what its sentences
 * talk about. A word keeps to one sense within a corpus, so all the places where it stands say more
 * about that sense than one does.
 */
final class TriggerSelfTrainer {
  /** The weight of a word's mean context in the corpus. */
  private static final float BONUS_WEIGHT = 0.3f;

  /** A type's learnt topic has half its weight at this many triggers. */
  private static final float HALF_TRUST = 20;

  /** A word's mean context counts this many more uses, all ordinary. */
  private static final float ORDINARY_USES = 3;

  /** The weight of a learnt topic, where the description's is 1. */
  private static final float TOPIC_WEIGHT = 1;

  /** The context's strength that earns no bonus. */
  private static final float ORDINARY_CONTEXT = 0.15f;

  private record Use(String word, int type) {}

  private static final class Tally {
    int count;
    float contexts;
  }

  private TriggerSelfTrainer() {}

  /** Returns, by type, how the words around its sure triggers differ from the corpus's. */
  static List<float[]> topics(
      List<Passage> corpus, List<List<Trigger>> found, int types, Lexemes lexemes) {
    float[][] sums = new float[types][lexemes.dimension()];
    int[] counts = new int[types];
    float[] mean = new float[lexemes.dimension()];
    for (int i = 0; i < corpus.size(); i++) {
      Vectors.add(mean, 1f / corpus.size(), corpus.get(i).vectorWithout(-1, lexemes));
      for (Trigger trigger : found.get(i)) {
        if (trigger.score() >= EventTagger.THRESHOLD) {
          Vectors.add(
              sums[trigger.type()], 1, corpus.get(i).vectorAround(trigger.index(), lexemes));
          counts[trigger.type()]++;
        }
      }
    }
    List<float[]> topics = new ArrayList<>();
    for (int type = 0; type < types; type++) {
      Vectors.add(sums[type], -counts[type], mean);
      Vectors.normalize(sums[type]);
      Vectors.scale(sums[type], TOPIC_WEIGHT * counts[type] / (counts[type] + HALF_TRUST));
      topics.add(sums[type]);
    }
    return topics;
  }

  /** Returns a bonus for each word that the corpus has more than once, for its commonest type. */
  static NavigableMap<String, LearntTriggers.Bonus> bonuses(
      List<Passage> corpus, List<List<Trigger>> found) {
    Map<Use, Tally> tallies = new HashMap<>();
    Map<String, Use> commonest = new HashMap<>();
    for (int i = 0; i < corpus.size(); i++) {
      for (Trigger trigger : found.get(i)) {
        Use use = new Use(corpus.get(i).lexeme(trigger.index()).text(), trigger.type());
        Tally tally = tallies.computeIfAbsent(use, absent -> new Tally());
        tally.count++;
        tally.contexts += trigger.context();
        Tally leader = tallies.get(commonest.getOrDefault(use.word, use));
        if (leader == null || tally.count >= leader.count) {
          commonest.put(use.word, use);
        }
      }
    }
    NavigableMap<String, LearntTriggers.Bonus> bonuses = new TreeMap<>();
    tallies.forEach(
        (use, tally) -> {
          if (tally.count > 1 && use.equals(commonest.get(use.word))) {
            float excess =
                (tally.contexts - ORDINARY_CONTEXT * tally.count) / (tally.count + ORDINARY_USES);
            bonuses.put(use.word, new LearntTriggers.Bonus(use.type, BONUS_WEIGHT * excess));
          }
        });
    return bonuses;
  }
}

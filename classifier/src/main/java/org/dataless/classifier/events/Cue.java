package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dataless.index.events.LexicalEntry.Sense;
import org.dataless.index.events.Synset;
import org.dataless.index.kernel.Vectors;

/**
 * A word of a type's description or a trigger of its examples, in the senses that the type gives
 * it. A text's words are compared with it.
 *
 * @param stem as in {@link Lexeme}
 * @param synsets how far each meaning, and so each kind of it, is the one that is meant
 * @param eventness how surely the word names an event
 */
@SuppressWarnings("ArrayRecordComponent")
record Cue(String text, long stem, float[] vector, Map<Integer, Float> synsets, float eventness) {
  /** From this cosine a sense fits the context, and a higher one adds nothing. */
  private static final float FITS_CONTEXT = 0.18f;

  /** The log odds that a sense gains per unit of that cosine. */
  private static final float CONTEXT_WEIGHT = 25;

  /** A description often means a rare sense, so frequencies count only to this power. */
  private static final float FREQUENCY_POWER = 0.25f;

  /** The log odds that a sense gains per unit of its cosine with the word's own vector. */
  private static final float OWN_WEIGHT = 2;

  /** The weight of the senses' vectors, beside the word's own. */
  private static final float SENSES_WEIGHT = 0.35f;

  /** What the word's own vector loses when none of its usual senses is meant. */
  private static final float UNUSUAL_LOSS = 0.5f;

  /** The weight of the words for its kinds, as "bombard" is for "attack". */
  private static final float KINDS_WEIGHT = 0.35f;

  /** Only the kinds of meanings that are likelier than this count. */
  private static final float LEAST_WITH_KINDS = 0.85f;

  /** How far a related meaning, such as the verb's noun, is meant as well. */
  private static final float RELATED = 0.95f;

  /** How far its hypernym is. */
  private static final float HYPERNYM = 0.2f;

  /** Meanings that are less likely than this, beside the likeliest, are dropped. */
  private static final float UNLIKELY = 0.1f;

  /** Reads a word in the senses that are common, and close to {@code context}. */
  static Cue of(Lexeme word, PartsOfSpeech use, float[] context, Lexemes lexemes) {
    List<Sense> senses = new ArrayList<>(word.nounSenses());
    senses.addAll(word.verbSenses());
    float[] vector = lexemes.unit(word);
    PartsOfSpeech all = word.frequencies();
    if (senses.isEmpty()) {
      return new Cue(word.text(), word.stem(), vector, Map.of(), all.verb() / all.total());
    }
    float[][] vectors = new float[senses.size()][];
    float[] weights = new float[senses.size()];
    float eventness = 0;
    float best = 0;
    for (int i = 0; i < weights.length; i++) {
      Synset synset = lexemes.synset(senses.get(i).synset());
      float frequency = senses.get(i).frequency() * Synset.eventness(synset.category());
      eventness +=
          frequency * (synset.isVerb() ? use.verb() / all.verb() : use.noun() / all.noun());
      vectors[i] = lexemes.senseVector(senses.get(i).synset());
      double fit =
          CONTEXT_WEIGHT * Math.min(FITS_CONTEXT, Vectors.dot(vectors[i], context))
              + OWN_WEIGHT * Vectors.dot(vectors[i], vector);
      weights[i] = (float) (StrictMath.pow(frequency, FREQUENCY_POWER) * StrictMath.exp(fit));
      best = Math.max(best, weights[i]);
    }
    float[] meant = new float[vector.length];
    Map<Integer, Float> synsets = new HashMap<>();
    float usual = 0;
    for (int i = 0; i < weights.length; i++) {
      float weight = weights[i] / best;
      usual += weight * senses.get(i).frequency() / all.total();
      Vectors.add(meant, weight, vectors[i]);
      if (weight >= UNLIKELY) {
        addWithNeighbours(synsets, senses.get(i).synset(), (float) Math.sqrt(weight), lexemes);
      }
    }
    Vectors.normalize(meant);
    // A word's own vector stands for its usual senses, which need not be the ones that are meant.
    Vectors.scale(vector, 1 - UNUSUAL_LOSS * (1 - usual));
    Vectors.add(vector, SENSES_WEIGHT, meant);
    float[] kinds = new float[vector.length];
    new TreeMap<>(synsets)
        .forEach(
            (synset, weight) -> {
              if (weight > LEAST_WITH_KINDS) {
                Vectors.add(kinds, weight, lexemes.kindsVector(synset));
              }
            });
    Vectors.add(vector, KINDS_WEIGHT / Math.max(1, Vectors.norm(kinds)), kinds);
    Vectors.normalize(vector);
    return new Cue(word.text(), word.stem(), vector, synsets, eventness);
  }

  private static void addWithNeighbours(
      Map<Integer, Float> synsets, int number, float weight, Lexemes lexemes) {
    synsets.merge(number, weight, Math::max);
    Synset synset = lexemes.synset(number);
    synset.related().forEach(other -> synsets.merge(other, RELATED * weight, Math::max));
    synset.hypernyms().forEach(other -> synsets.merge(other, HYPERNYM * weight, Math::max));
  }
}

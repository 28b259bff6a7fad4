package org.dataless.builder.pack;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.language.pack.Spellings;
import org.dataless.index.model.ModelFiles;

/**
 * Estimates how often a word has each of its translations, which a word list does not say. A
 * translation gains by being listed often, by being common in English, by having no commoner word
 * to translate it, by looking like the word, and by agreeing with the word's other translations.
 */
final class SenseWeights {
  /** The frequency of a word that the list of frequencies lacks. */
  static final double UNSEEN = 1e-8;

  /** A phrase is about this much rarer than its rarest word. */
  private static final double PHRASE_RARITY = 0.02;

  private static final double AGREEMENT = 4;
  private static final double COGNATE_FACTOR = 3;
  private static final int COGNATE_LETTERS = 4;

  private final ModelFiles model;
  private final Map<String, Double> frequencies;

  /** For each translation, the summed frequency of the words that have it. */
  private final Map<List<String>, Double> claims = new HashMap<>();

  SenseWeights(
      ModelFiles model,
      Map<String, Double> frequencies,
      Map<String, Map<List<String>, Double>> counts) {
    this.model = model;
    this.frequencies = frequencies;
    counts.forEach(
        (key, senses) ->
            senses.keySet().forEach(s -> claims.merge(s, frequency(key), Double::sum)));
  }

  double frequency(String key) {
    return frequencies.getOrDefault(key, UNSEEN);
  }

  /** Returns an English word's frequency by Zipf's law, or 0 if the model lacks it. */
  double englishFrequency(String word) {
    return row(word) < 0 ? 0 : 1 / (12.0 * (row(word) + 10));
  }

  private int row(String word) {
    return model.lexicon().row(Words.hash(word));
  }

  /** Returns the probabilities of a key's translations, given how often each is listed. */
  Map<List<String>, Double> of(String key, Map<List<String>, Double> counts) {
    Map<List<String>, Double> weights = new LinkedHashMap<>(counts);
    weights.replaceAll((english, count) -> count * prior(key, english));
    normalize(weights);
    if (weights.size() > 2) {
      float[] mean = mean(weights);
      weights.replaceAll((english, w) -> w * Math.max(0.01, Vectors.dot(mean, unit(english))));
      normalize(weights);
    }
    return weights;
  }

  /** Shifts weights to the translations that mean much the same as some others, and normalises. */
  void favourAgreement(Map<List<String>, Double> weights, Map<List<String>, Double> others) {
    if (weights.size() > 1 && !others.isEmpty()) {
      float[] mean = mean(others);
      weights.replaceAll(
          (english, w) -> w * StrictMath.exp(AGREEMENT * Vectors.dot(mean, unit(english))));
    }
    normalize(weights);
  }

  private float[] mean(Map<List<String>, Double> weights) {
    float[] mean = new float[model.words().dimension()];
    weights.forEach((english, weight) -> Vectors.add(mean, weight.floatValue(), unit(english)));
    return mean;
  }

  private double prior(String key, List<String> english) {
    double common = english.stream().mapToDouble(this::englishFrequency).min().orElseThrow();
    common *= english.size() > 1 ? PHRASE_RARITY : 1;
    double claim = frequency(key) / claims.getOrDefault(english, UNSEEN);
    String skeleton = Spellings.skeleton(key);
    int letters = Math.max(COGNATE_LETTERS, skeleton.length() * 2 / 3);
    boolean cognate = skeleton.regionMatches(0, Spellings.skeleton(english.get(0)), 0, letters);
    return Math.sqrt(common * claim) * (cognate ? COGNATE_FACTOR : 1);
  }

  private float[] unit(List<String> english) {
    float[] vector = model.words().rows().get(row(english.get(english.size() - 1)));
    Vectors.normalize(vector);
    return vector;
  }

  /** Scales weights so that they add up to 1. */
  static void normalize(Map<List<String>, Double> weights) {
    double sum = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    weights.replaceAll((english, weight) -> weight / sum);
  }
}

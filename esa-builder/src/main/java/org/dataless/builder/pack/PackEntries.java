package org.dataless.builder.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.dataless.index.language.Language;
import org.dataless.index.language.pack.PackFile;
import org.dataless.index.language.pack.PackFile.Entry;
import org.dataless.index.language.pack.PackFile.Sense;
import org.dataless.index.language.pack.Spellings;
import org.dataless.index.model.ModelFiles;
import org.tartarus.snowball.SnowballStemmer;

/** Makes a pack's entries: the listed words, and the common forms that share a stem with them. */
final class PackEntries {
  /** Rarer forms are left to the guesses that are made when a text is read. */
  private static final double RAREST_FORM = 2e-7;

  private static final int MOST_TRANSLATIONS = 3;

  /** A translation is kept if it is at least this likely beside the likeliest. */
  private static final double LEAST_SHARE = 0.25;

  // A word this common is grammar; or this common, if it is also a stop word or spelt like English.
  private static final double GRAMMAR = 3e-3;
  private static final double STOP_WORD = 2e-4;

  /** A word is not a loan from English if it is this many times as common as there. */
  private static final double NATIVE = 3;

  private final Map<String, Double> frequencies;
  private final Map<String, Map<List<String>, Double>> stated;
  private final Map<String, Map<List<String>, Double>> listed = new TreeMap<>();
  private final Map<String, List<String>> keysByStem = new HashMap<>();
  private final SenseWeights weights;
  private final UnaryOperator<String> stemmer;
  private final Set<String> stopWords;
  private final Set<String> englishStopWords = Language.of("en").stopWords();

  PackEntries(ModelFiles model, String code, WordLists lists, Map<String, Double> frequencies) {
    this.frequencies = frequencies;
    stated = lists.probabilities();
    weights = new SenseWeights(model, frequencies, lists.counts());
    stemmer = stemmer(code);
    stopWords =
        Language.of(code).stopWords().stream().map(Spellings::key).collect(Collectors.toSet());
    lists.counts().forEach((key, counts) -> listed.put(key, weights.of(key, counts)));
    for (String key : listed.keySet()) {
      keysByStem.computeIfAbsent(stemmer.apply(key), stem -> new ArrayList<>()).add(key);
    }
  }

  /** Snowball's stemmers join a verb's forms, which Lucene's light ones leave apart. */
  private static UnaryOperator<String> stemmer(String code) {
    String name = Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH);
    try {
      SnowballStemmer snowball =
          Class.forName("org.tartarus.snowball.ext." + name + "Stemmer")
              .asSubclass(SnowballStemmer.class)
              .getConstructor()
              .newInstance();
      return word -> {
        snowball.setCurrent(word);
        snowball.stem();
        return snowball.getCurrent();
      };
    } catch (ReflectiveOperationException noStemmer) {
      return UnaryOperator.identity();
    }
  }

  SortedMap<String, Entry> all() {
    Set<String> keys = new TreeSet<>(listed.keySet());
    keys.addAll(stated.keySet());
    keys.addAll(stopWords);
    frequencies.keySet().stream()
        .filter(k -> weights.frequency(k) >= RAREST_FORM)
        .forEach(keys::add);
    SortedMap<String, Entry> entries = new TreeMap<>();
    for (String key : keys) {
      Map<List<String>, Double> translations = translations(key);
      boolean grammar =
          isGrammar(
              key, !listed.containsKey(key) && !stated.containsKey(key), translations.isEmpty());
      if (grammar) {
        // French "est" is also "east", but nearly always "is".
        translations.keySet().removeIf(english -> !englishStopWords.containsAll(english));
      }
      if (grammar || !translations.isEmpty()) {
        long rarity = Math.round(-StrictMath.log(weights.frequency(key)));
        List<Sense> senses = senses(translations, grammar ? 1 : MOST_TRANSLATIONS);
        entries.put(key, new Entry((int) Math.min(rarity, PackFile.RAREST), senses));
      }
    }
    return entries;
  }

  private boolean isGrammar(String key, boolean unlisted, boolean untranslated) {
    double frequency = weights.frequency(key);
    if (stopWords.contains(key)) {
      return untranslated || frequency > STOP_WORD || frequencies.isEmpty();
    }
    // In a short list of frequencies every word has a large share.
    return frequencies.size() > 1 / STOP_WORD
        && (frequency > (unlisted ? GRAMMAR / 3 : GRAMMAR)
            || (untranslated && frequency > STOP_WORD && isNative(key)));
  }

  private boolean isNative(String key) {
    return weights.frequency(key) > NATIVE * weights.englishFrequency(key);
  }

  /** Stated probabilities come first, and the plain lists share what they leave. */
  private Map<List<String>, Double> translations(String key) {
    Map<List<String>, Double> all = new LinkedHashMap<>(stated.getOrDefault(key, Map.of()));
    double rest = 1 - all.values().stream().mapToDouble(Double::doubleValue).sum();
    List<String> relatives =
        listed.containsKey(key)
            ? List.of(key)
            : isNative(key) ? keysByStem.getOrDefault(stemmer.apply(key), List.of()) : List.of();
    Map<List<String>, Double> plain = new LinkedHashMap<>();
    for (String relative : rest > 0 ? relatives : List.<String>of()) {
      double share = Math.sqrt(weights.frequency(relative));
      listed
          .getOrDefault(relative, Map.of())
          .forEach((english, weight) -> plain.merge(english, share * weight, Double::sum));
    }
    weights.favourAgreement(plain, all);
    plain.forEach((english, weight) -> all.merge(english, rest * weight, Double::sum));
    return all;
  }

  /** Keeps the likeliest translations, and gives each of their words the translation's share. */
  private static List<Sense> senses(Map<List<String>, Double> translations, int most) {
    double best = translations.values().stream().mapToDouble(Double::doubleValue).max().orElse(0);
    Map<List<String>, Double> kept = new LinkedHashMap<>();
    translations.entrySet().stream()
        .filter(translation -> translation.getValue() >= LEAST_SHARE * best)
        .sorted(Map.Entry.<List<String>, Double>comparingByValue().reversed())
        .limit(most)
        .forEach(translation -> kept.put(translation.getKey(), translation.getValue()));
    SenseWeights.normalize(kept);
    Map<String, Double> words = new LinkedHashMap<>();
    kept.forEach(
        (english, share) -> english.forEach(word -> words.merge(word, share, Double::sum)));
    return words.entrySet().stream()
        .limit(PackFile.MOST_SENSES)
        .map(word -> new Sense(word.getKey(), Math.min(1, word.getValue().floatValue())))
        .toList();
  }
}

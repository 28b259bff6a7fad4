package org.dataless.distill;

import com.carrotsearch.hppc.ObjectIntHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dataless.index.language.Language;

/**
 * An encyclopedia has few questions, requests or two-word labels, so these are made from its
 * English verb and noun phrases: set in everyday frames, or cut down to their content words.
 */
final class Phrases {
  private static final Pattern VERB_PHRASE =
      Pattern.compile(" (to|can|will|must|should|could) (([a-z]{2,})(?: [A-Za-z0-9']+){1,6})");
  private static final Pattern NOUN_PHRASE =
      Pattern.compile(" (?:the|an?|his|her|their|your) ([a-z]{3,}(?: [A-Za-z0-9']+){0,4})");
  private static final Pattern POSSESSIVE = Pattern.compile("\\b(?:his|her|their|its)\\b");
  private static final String VERB_FRAMES =
      """
      %s|please %s|can you %s|could you %s for me|how do i %s|how can i %s|i want to %s\
      |i need to %s|i would like to %s|i'd like to %s|help me %s|is it possible to %s\
      |when should i %s|where can i %s|why can't i %s|do i have to %s|did you %s|let's %s\
      |don't %s|i'm trying to %s|how long does it take to %s|what is the best way to %s""";
  private static final String NOUN_FRAMES =
      """
      what is the %s|what's my %s|tell me about the %s|where is my %s|show me the %s\
      |give me a %s|i need a %s|do you know the %s|is there a %s|how much is the %s\
      |how many %s are there|when is my %s|who is your %s|which %s should i get\
      |does anyone have a %s|i have a problem with my %s|thanks for the %s|find me a %s\
      |let me know about my %s|are you a %s""";

  /** A verb follows a modal such as "can" at least once in this many of its uses. */
  private static final int USES_PER_MODAL = 1000;

  private final Set<String> stopWords = Language.of("en").stopWords();
  private final ObjectIntHashMap<String> afterModal = new ObjectIntHashMap<>();
  private final Reservoir verbPhrases;
  private final Reservoir nounPhrases;

  Phrases(int candidates) {
    verbPhrases = new Reservoir(candidates);
    nounPhrases = new Reservoir(candidates);
  }

  void add(String text) {
    for (Matcher match = VERB_PHRASE.matcher(text); match.find(); ) {
      verbPhrases.add(match.group(2));
      afterModal.addTo(match.group(3), match.group(1).equals("to") ? 0 : 1);
    }
    for (Matcher match = NOUN_PHRASE.matcher(text); match.find(); ) {
      nounPhrases.add(match.group(1));
    }
  }

  /** Returns the requests and the short phrases, in proportion to {@code size} sentences. */
  Map<String, List<String>> sets(ObjectIntHashMap<String> counts, int size) {
    Predicate<String> isVerb =
        word ->
            afterModal.get(word) >= 2
                && (long) afterModal.get(word) * USES_PER_MODAL > counts.get(word)
                && !word.endsWith("ly")
                && !stopWords.contains(word);
    List<String> verbs = pick(verbPhrases, isVerb, 150);
    List<String> nouns = pick(nounPhrases, word -> true, 25);
    Random random = new Random(1);
    List<String> requests = new ArrayList<>(frame(verbs, size * 7 / 16, VERB_FRAMES, random));
    requests.addAll(frame(nouns, size * 5 / 16, NOUN_FRAMES, random));
    List<String> shortened = new ArrayList<>(shorten(verbs, size * 5 / 16, random));
    shortened.addAll(shorten(nouns, size * 4 / 16, random));
    Map<String, List<String>> sets = new LinkedHashMap<>();
    sets.put("requests", requests);
    sets.put("phrases", shortened);
    return sets;
  }

  /** Returns tidied phrases with a wanted first word, and at most {@code cap} for each. */
  private List<String> pick(Reservoir candidates, Predicate<String> wanted, int cap) {
    ObjectIntHashMap<String> taken = new ObjectIntHashMap<>();
    List<String> picked = new ArrayList<>();
    for (String phrase : candidates.sample()) {
      List<String> words = new ArrayList<>(Arrays.asList(phrase.split(" ", -1)));
      while (words.size() > 1 && isStopWord(words.get(words.size() - 1))) {
        words.remove(words.size() - 1);
      }
      if (wanted.test(words.get(0)) && taken.addTo(words.get(0), 1) <= cap) {
        picked.add(POSSESSIVE.matcher(String.join(" ", words)).replaceAll("my"));
      }
    }
    Collections.shuffle(picked, new Random(3));
    return picked;
  }

  private static List<String> frame(List<String> phrases, int count, String frames, Random random) {
    String[] choices = frames.split("\\|", -1);
    return phrases.stream()
        .limit(count)
        .map(phrase -> choices[random.nextInt(choices.length)].replace("%s", phrase))
        .toList();
  }

  private List<String> shorten(List<String> phrases, int count, Random random) {
    return phrases.subList(Math.max(0, phrases.size() - count), phrases.size()).stream()
        .map(
            phrase ->
                Arrays.stream(phrase.split(" ", -1))
                    .filter(word -> !isStopWord(word))
                    .limit(random.nextInt(3) == 0 ? 3 : 2)
                    .collect(Collectors.joining(" ")))
        .filter(phrase -> phrase.contains(" "))
        .distinct()
        .toList();
  }

  private boolean isStopWord(String word) {
    return stopWords.contains(word.toLowerCase(Locale.ROOT));
  }
}

package org.dataless.builder.events;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dataless.builder.events.WordNet.SenseLine;
import org.dataless.builder.events.WordNet.SynsetLine;
import org.dataless.index.BadInputException;
import org.dataless.index.events.EventLexicon;
import org.dataless.index.events.EventLexiconFile;
import org.dataless.index.events.Inflections;
import org.dataless.index.events.LexicalEntry;
import org.dataless.index.events.LexicalEntry.Sense;
import org.dataless.index.events.Synset;
import org.dataless.index.store.ExtraFiles;

/**
 * Makes an {@link EventLexicon} from WordNet 3: its verbs, its nouns that can be events, and just
 * enough of the rest to tell when such a word means something else. The same files give the same
 * bytes.
 */
public final class EventLexiconCompiler {
  private static final Pattern ONE_OR_TWO_WORDS = Pattern.compile("[a-z]{2,}( [a-z]{2,})?");
  private static final Pattern NOT_LETTERS = Pattern.compile("[^a-z]+");
  private static final int MOST_ENTRIES = 1 << 16;
  private static final int KEYWORDS = 4;

  /** The category that holds illnesses and symptoms, for few of which there is a verb. */
  private static final int STATES = 26;

  /** A word in more definitions than this, such as "something" or "act", tells nothing. */
  private static final int COMMON_IN_DEFINITIONS = 1200;

  /** Frequencies are counted in parts of one sighting, so that unseen senses keep their order. */
  private static final int PARTS = 4;

  private final WordNet wordNet;
  private final Map<String, List<SenseLine>> sensesByText = new HashMap<>();
  private final Map<String, Integer> definitionCounts = new HashMap<>();

  /** The synsets that are kept, by key. */
  private final Map<String, Integer> numbers = new LinkedHashMap<>();

  private EventLexiconCompiler(WordNet wordNet) {
    this.wordNet = wordNet;
    for (SenseLine sense : wordNet.senses) {
      String text = textOf(sense.lemma());
      if (ONE_OR_TWO_WORDS.matcher(text).matches() && !isName(sense)) {
        sensesByText.computeIfAbsent(text, absent -> new ArrayList<>()).add(sense);
      }
    }
    wordNet.synsets.values().stream()
        .flatMap(EventLexiconCompiler::definingWords)
        .forEach(word -> definitionCounts.merge(word, 1, Integer::sum));
    Set<String> seen = new HashSet<>();
    wordNet.synsets.keySet().forEach(key -> number(key, seen));
  }

  /** Compiles the database in the first folder into {@code events.bin} in the second. */
  public static void main(String[] folders) throws IOException {
    if (folders.length != 2) {
      throw new BadInputException("Name WordNet's folder, and then the model's");
    }
    write(compile(Path.of(folders[0])), Path.of(folders[1]));
  }

  /** Compiles the database in a folder, such as {@code /usr/share/wordnet}. */
  public static EventLexicon compile(Path folder) throws IOException {
    return new EventLexiconCompiler(new WordNet(folder)).lexicon();
  }

  /** Gives an English model the starter's lexicon, if that is on the class path. */
  public static void copyStarters(Path model, String language) throws IOException {
    EventLexicon lexicon = EventLexicon.of(ExtraFiles.in(model), language);
    if (!lexicon.entries().isEmpty()) {
      write(lexicon, model);
    }
  }

  private static void write(EventLexicon lexicon, Path model) throws IOException {
    EventLexiconFile.write(lexicon, Files.newOutputStream(model.resolve(EventLexiconFile.NAME)));
  }

  private static String textOf(String lemma) {
    return lemma.replace('_', ' ').replace('-', ' ');
  }

  private SynsetLine line(String key) {
    SynsetLine line = wordNet.synsets.get(key);
    if (line == null) {
      throw new BadInputException("WordNet's files do not belong together: no synset " + key);
    }
    return line;
  }

  private boolean isName(SenseLine sense) {
    return sense.synset().startsWith("n") && !line(sense.synset()).words().contains(sense.lemma());
  }

  /** Numbers a synset after its hypernyms, if it is kept. */
  private void number(String key, Set<String> seen) {
    if (seen.add(key) && isEvent(line(key))) {
      line(key).targets("@").forEach(hypernym -> number(hypernym, seen));
      numbers.put(key, numbers.size());
    }
  }

  /** Where most of a category's nouns are no events, those that a verb is near to are kept. */
  private boolean isEvent(SynsetLine synset) {
    float eventness = Synset.eventness(synset.category());
    return eventness > 0
        && synset.words().stream().anyMatch(word -> sensesByText.containsKey(textOf(word)))
        && (eventness > 0.5f
            || synset.category() == STATES
            || hasVerb(synset)
            || synset.targets("@").stream()
                .map(this::line)
                .anyMatch(EventLexiconCompiler::hasVerb));
  }

  private static boolean hasVerb(SynsetLine synset) {
    return synset.targets("+").stream().anyMatch(key -> key.startsWith("v"));
  }

  private static Stream<String> definingWords(SynsetLine synset) {
    return NOT_LETTERS.splitAsStream(synset.definition().toLowerCase(Locale.ROOT)).distinct();
  }

  /** Returns the first telling words of a definition, each in its base form. */
  private List<String> keywords(SynsetLine synset) {
    return definingWords(synset)
        .filter(word -> word.length() > 2)
        .filter(word -> definitionCounts.getOrDefault(word, 0) < COMMON_IN_DEFINITIONS)
        .flatMap(
            word ->
                Stream.concat(Inflections.verbBases(word).stream(), Stream.of(word))
                    .filter(sensesByText::containsKey)
                    .limit(1))
        .distinct()
        .limit(KEYWORDS)
        .toList();
  }

  private List<SenseLine> senses(String text) {
    return sensesByText.getOrDefault(text, List.of());
  }

  private boolean hasEventSense(String text) {
    return senses(text).stream().anyMatch(sense -> numbers.containsKey(sense.synset()));
  }

  /**
   * Besides words for events, the tagger needs the common adjectives, to find the nouns after them,
   * and the phrases in which an event's word is no event, as in "air force".
   */
  private boolean isNeeded(String text) {
    if (hasEventSense(text)) {
      return true;
    }
    boolean seen = senses(text).stream().anyMatch(sense -> sense.count() > 0);
    int space = text.indexOf(' ');
    if (space < 0) {
      return seen && frequency(text, "a") > 0;
    }
    String last = text.substring(space + 1);
    int all = senses(last).stream().mapToInt(EventLexiconCompiler::frequency).sum();
    boolean mostlyEvents = 3 * frequency(last, "nar") < all;
    return mostlyEvents
        || (seen && (hasEventSense(text.substring(0, space)) || hasEventSense(last)));
  }

  /** Returns the frequency of a text's senses that are no events, in some parts of speech. */
  private int frequency(String text, String parts) {
    return senses(text).stream()
        .filter(sense -> !numbers.containsKey(sense.synset()))
        .filter(sense -> parts.indexOf(sense.synset().charAt(0)) >= 0)
        .mapToInt(EventLexiconCompiler::frequency)
        .sum();
  }

  private static int frequency(SenseLine sense) {
    return PARTS * sense.count() + Math.max(1, PARTS / sense.rank());
  }

  private EventLexicon lexicon() throws IOException {
    NavigableSet<String> texts = new TreeSet<>();
    sensesByText.keySet().stream().filter(this::isNeeded).forEach(texts::add);
    numbers.keySet().forEach(key -> texts.addAll(keywords(line(key))));
    wordNet.irregularVerbs.keySet().stream()
        .filter(form -> ONE_OR_TWO_WORDS.matcher(form).matches())
        .forEach(texts::add);
    if (texts.size() > MOST_ENTRIES) {
      throw new BadInputException(
          "This WordNet gives %s words, and the limit is %s".formatted(texts.size(), MOST_ENTRIES));
    }
    Map<String, Integer> ids = new HashMap<>();
    texts.forEach(text -> ids.put(text, ids.size()));
    return new EventLexicon(
        texts.stream().map(text -> entry(text, ids)).toList(),
        numbers.keySet().stream().map(key -> synset(line(key), ids)).toList(),
        wordNet.licence());
  }

  private LexicalEntry entry(String text, Map<String, Integer> ids) {
    List<Sense> kept = new ArrayList<>();
    for (SenseLine sense : senses(text)) {
      Integer synset = numbers.get(sense.synset());
      if (synset != null) {
        kept.add(new Sense(synset, frequency(sense)));
      }
    }
    List<Integer> bases = known(wordNet.irregularVerbs.getOrDefault(text, List.of()), ids);
    return new LexicalEntry(text, kept, frequency(text, "n"), frequency(text, "ar"), bases);
  }

  private Synset synset(SynsetLine line, Map<String, Integer> ids) {
    return new Synset(
        line.category(),
        known(line.targets("@"), numbers),
        // Derived forms, verbs of one group, and what a verb causes.
        known(line.targets("+", "$", ">"), numbers),
        known(keywords(line), ids));
  }

  private static List<Integer> known(List<String> keys, Map<String, Integer> numbers) {
    return keys.stream().map(numbers::get).filter(Objects::nonNull).toList();
  }
}

package org.dataless.index.analysis;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.kernel.Vectors;

/**
 * A user's terms, of one word or several. Where a text has one, the words of its definition follow
 * it, and together weigh a little more than one rare word. Thread-safe.
 */
final class Glossary {
  /** The length of a definition's vector, in rare words. */
  private static final float DEFINITION_LENGTH = 1.5f;

  /** What is left of the meaning that the model has for a term's words. */
  private static final float USUAL_MEANING = 0.4f;

  /** A definition says what a thing is in its first words. */
  private static final int DEFINING_WORDS = 40;

  /** A term in capitals that spells one of this many commonest words matches only in capitals. */
  private static final int EVERYDAY_ROWS = 5000;

  private static final List<String> ENDINGS = List.of("s", "es", "'s");

  private final Lexicon lexicon;

  /** By the key of the term's words. */
  private final LongObjectHashMap<Entry> entries = new LongObjectHashMap<>();

  /** The keys of every term's first word, first two words, and so on. */
  private final LongHashSet beginnings = new LongHashSet();

  private record Entry(boolean capitalsOnly, Lazy<Definition> definition) {}

  /** The first {@code size} tokens define a term, each with this weight. */
  record Definition(Tokens tokens, int size, float weight) {}

  /** A term that runs from one word of a text to another, and the weight that it has there. */
  record Match(int first, int last, float weight, Definition definition) {
    void addDefinition(Tokens tokens, WordList words) {
      for (int i = 0; i < definition.size(); i++) {
        tokens.addCopy(
            definition.tokens(),
            i,
            words.start(first),
            words.end(last),
            weight * definition.weight());
      }
    }
  }

  /** Indexes the terms. {@code reader} analyses a definition when its term is first met. */
  Glossary(Lexicon lexicon, Map<String, String> definitions, Function<String, Tokens> reader) {
    this.lexicon = lexicon;
    definitions.forEach(
        (term, definition) -> add(term, new Lazy<>(() -> define(reader.apply(definition)))));
  }

  private void add(String term, Lazy<Definition> definition) {
    WordList words = WordScanner.scan(lexicon, term, false, true, hash -> false);
    if (words.size() == 0) {
      return;
    }
    int last = words.size() - 1;
    boolean everyday = last == 0 && words.row(0) >= 0 && words.row(0) < EVERYDAY_ROWS;
    Entry entry = new Entry(everyday && beginsInCapitals(words.written(0)), definition);
    long key = 0;
    for (int i = 0; i < last; i++) {
      key = Words.extendPhrase(key, words.hash(i));
      beginnings.add(key);
    }
    entries.put(Words.extendPhrase(key, words.hash(last)), entry);
    for (String ending : ENDINGS) {
      long form = Words.hash(words.word(last) + ending);
      if (!lexicon.isStopWord(lexicon.row(form)) && words.word(last).length() > 2) {
        entries.putIfAbsent(Words.extendPhrase(key, form), entry);
      }
    }
  }

  private static boolean beginsInCapitals(String word) {
    return word.chars().limit(2).allMatch(Character::isUpperCase);
  }

  private Definition define(Tokens definition) {
    Tokens tokens = definition.withoutStopWords();
    int size = Math.min(tokens.size(), DEFINING_WORDS);
    float[] sum = new float[lexicon.words().dimension()];
    for (int i = 0; i < size; i++) {
      int row = tokens.row(i);
      if (row >= 0) {
        Vectors.add(
            sum, tokens.weight(i) * lexicon.words().weight(row), lexicon.words().rows().get(row));
      }
    }
    float length = Vectors.norm(sum);
    float weight = length > 0 ? DEFINITION_LENGTH * lexicon.rareLength() / length : 1;
    return new Definition(tokens, size, Math.min(2, weight));
  }

  /** Returns the longest terms in a text, in order, and lightens their own words. */
  List<Match> match(WordList words, UnknownWords unknownWords) {
    if (entries.isEmpty()) {
      return List.of();
    }
    List<Match> matches = new ArrayList<>();
    for (int first = 0; first < words.size(); first++) {
      Match longest = null;
      long key = 0;
      for (int i = first; i < words.size() && (i == first || beginnings.contains(key)); i++) {
        long word = words.row(i) >= 0 ? words.hash(i) : unknownWords.read(words, i).word;
        Entry entry = entries.get(Words.extendPhrase(key, words.hash(i)));
        key = Words.extendPhrase(key, word);
        entry = entry != null ? entry : entries.get(key);
        if (entry != null && (!entry.capitalsOnly() || beginsInCapitals(words.written(i)))) {
          longest = new Match(first, i, words.weight(first), entry.definition().get());
        }
      }
      if (longest != null) {
        matches.add(longest);
        words.weigh(first, longest.last() + 1, USUAL_MEANING);
        first = longest.last();
      }
    }
    return matches;
  }
}

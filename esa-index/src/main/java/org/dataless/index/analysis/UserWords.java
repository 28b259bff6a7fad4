package org.dataless.index.analysis;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dataless.index.kernel.Lazy;
import org.jspecify.annotations.Nullable;

/** The words of a user's labels, examples and glossary, known to the model or not. Thread-safe. */
final class UserWords {
  private final LongIntHashMap indexes = new LongIntHashMap();

  /** Each word with the capitals that it first had, by which it may be split. */
  private final List<String> written = new ArrayList<>();

  private final Lazy<Spelling> spelling =
      new Lazy<>(() -> Spelling.ofList(written.stream().map(Words::normalize).toList()));

  /** The words without a row, by their stems. */
  private final Lazy<Map<String, String>> stems;

  UserWords(Lexicon lexicon, Iterable<String> texts, boolean raw) {
    for (String text : texts) {
      WordList words = WordScanner.scan(lexicon, text, raw, true, hash -> false);
      for (int i = 0; i < words.size(); i++) {
        if (!contains(words.hash(i))) {
          add(words.hash(i), words.written(i));
          if (words.row(i) < 0) {
            addHumps(words.written(i), lexicon);
          }
        }
      }
    }
    stems = new Lazy<>(() -> stemsOf(lexicon));
  }

  private void add(long hash, String word) {
    if (indexes.putIfAbsent(hash, written.size())) {
      written.add(word);
    }
  }

  private void addHumps(String word, Lexicon lexicon) {
    int from = 0;
    for (int to : Compounds.humps(word, lexicon::row)) {
      String part = word.substring(from, to);
      add(Words.hash(Words.normalize(part)), part);
      from = to;
    }
  }

  private Map<String, String> stemsOf(Lexicon lexicon) {
    Map<String, String> words = new HashMap<>();
    for (String spelt : written) {
      String word = Words.normalize(spelt);
      String stem = lexicon.row(Words.hash(word)) < 0 ? lexicon.stem(word) : null;
      if (stem != null) {
        words.putIfAbsent(stem, spelt);
      }
    }
    return words;
  }

  private int indexOf(long hash) {
    return indexes.getOrDefault(hash, -1);
  }

  boolean contains(long hash) {
    return indexes.containsKey(hash);
  }

  /** Returns the word with a hash, as the user wrote it, or null. */
  @Nullable String find(long hash) {
    int index = indexOf(hash);
    return index < 0 ? null : written.get(index);
  }

  /** Returns the word outside the table that has the same stem as another, or null. */
  @Nullable String withStemOf(String word, Lexicon lexicon) {
    String stem = stems.get().isEmpty() ? null : lexicon.stem(word);
    return stem == null ? null : stems.get().get(stem);
  }

  /** Returns the word that is one slip away from a normalised one, or null. */
  @Nullable String meantBy(String word) {
    int index = written.isEmpty() || !Spelling.isSpelt(word) ? -1 : spelling.get().correct(word);
    return index < 0 ? null : written.get(index);
  }
}

package org.dataless.index.language.pack;

import java.util.List;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.TokenWriter;
import org.dataless.index.analysis.WordList;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.language.Orthography;
import org.dataless.index.language.RecentWords;
import org.dataless.index.language.pack.PackFile.Sense;
import org.jspecify.annotations.Nullable;

/** Writes the words of one language as rows of an English model. Thread-safe. */
final class LanguagePack {
  private final Lexicon lexicon;
  private final PackFile file;
  private final PackDictionary dictionary;
  private final PackPhrases phrases;
  private final Lazy<Segmenter> segmenter;

  private final RecentWords<Meaning> recentWords = new RecentWords<>();

  /** Threads race on it harmlessly, because a meaning is immutable. */
  private final @Nullable Meaning[] keyMeanings;

  /** Where a word's meaning came from. */
  enum Source {
    LISTED,
    ENGLISH,
    GUESSED,
    NONE
  }

  /** The rows that stand for a word, each with its share. */
  private final class Meaning extends RecentWords.Entry {
    final long beginning;
    final boolean beginsPhrase;
    final Source source;

    /** Each row, followed by the bits of its share: one array costs one cache miss. */
    final int[] rows;

    Meaning(long hash, String word, Source source, List<Sense> senses) {
      super(hash);
      this.source = source;
      beginning = PackPhrases.beginning(word);
      beginsPhrase = phrases.find(PackPhrases.extend(0, beginning)) != PackPhrases.NONE;
      rows = new int[2 * senses.size()];
      for (int i = 0; i < senses.size(); i++) {
        rows[2 * i] = lexicon.rowOrStemRow(senses.get(i).english());
        rows[2 * i + 1] = Float.floatToRawIntBits(senses.get(i).weight());
      }
    }

    void addTo(TokenWriter out, int word, int start, int end) {
      for (int i = 0; i < rows.length; i += 2) {
        if (rows[i] >= 0) {
          out.add(word, start, end, rows[i], Float.intBitsToFloat(rows[i + 1]));
        }
      }
    }
  }

  LanguagePack(Lexicon lexicon, PackFile file) {
    this.lexicon = lexicon;
    this.file = file;
    dictionary = new PackDictionary(file);
    phrases = new PackPhrases(file.keys());
    segmenter = new Lazy<>(() -> new Segmenter(file));
    keyMeanings = new Meaning[file.keys().size()];
  }

  /** Returns how the pack comes by a word's meaning. */
  Source source(WordList words, int word) {
    return meaning(words, word).source;
  }

  /** Writes a text's tokens. */
  void translate(WordList words, TokenWriter out) {
    out.language(file.language());
    for (int word = 0; word < words.size(); ) {
      word =
          Orthography.isUnspaced(words.text().codePointAt(words.start(word)))
              ? addUnspaced(words, word, out)
              : addSpaced(words, word, out);
    }
  }

  /** Adds the longest phrase that begins at a word, or else that word, and returns the next. */
  private int addSpaced(WordList words, int first, TokenWriter out) {
    Meaning meaning = meaning(words, first);
    int last = first;
    long hash = PackPhrases.extend(0, meaning.beginning);
    int key = meaning.beginsPhrase ? PackPhrases.PREFIX : PackPhrases.NONE;
    for (int next = first + 1; key != PackPhrases.NONE && adjoins(words, next); next++) {
      hash = PackPhrases.extend(hash, meaning(words, next).beginning);
      key = phrases.find(hash);
      if (key >= 0 && phrases.confirms(key, words, first, next)) {
        meaning = meaningOfKey(key);
        last = next;
      }
    }
    meaning.addTo(out, first, words.start(first), words.end(last));
    if (meaning.source == Source.ENGLISH && meaning.rows.length == 0) {
      out.keep(first);
    } else if (meaning.source == Source.NONE) {
      out.addUnknown(first);
    }
    return last + 1;
  }

  /** Returns whether there is such a word, with no more than a space or a hyphen before it. */
  private static boolean adjoins(WordList words, int word) {
    return word < words.size() && words.start(word) == words.end(word - 1) + 1;
  }

  /** Adds a run of overlapping pairs of characters, and returns the word after it. */
  private int addUnspaced(WordList words, int first, TokenWriter out) {
    int next = first + 1;
    while (next < words.size() && words.start(next) < words.end(next - 1)) {
      next++;
    }
    int from = words.start(first);
    int last = next - 1;
    segmenter
        .get()
        .cut(
            words.text(),
            from,
            words.end(last),
            (start, end, key) -> {
              int word = Math.min(first + start - from, last);
              if (key >= 0) {
                meaningOfKey(key).addTo(out, word, start, end);
              } else {
                out.addUnknown(word);
              }
            });
    return next;
  }

  private Meaning meaningOfKey(int key) {
    Meaning meaning = keyMeanings[key];
    if (meaning == null) {
      meaning = new Meaning(0, "", Source.LISTED, file.senses(key));
      keyMeanings[key] = meaning;
    }
    return meaning;
  }

  private Meaning meaning(WordList words, int word) {
    Meaning meaning = recentWords.get(words.hash(word));
    return meaning != null
        ? meaning
        : recentWords.put(
            lookUp(words.hash(word), Spellings.key(words.word(word)), words.row(word) >= 0));
  }

  private Meaning lookUp(long hash, String word, boolean isEnglish) {
    String bare = Spellings.withoutElision(word);
    List<Sense> senses = dictionary.listed(word);
    senses = senses == null && !isEnglish ? dictionary.listed(bare) : senses;
    if (senses != null) {
      return new Meaning(hash, word, Source.LISTED, senses);
    }
    if (isEnglish || !bare.chars().allMatch(Character::isLetter)) {
      return new Meaning(hash, word, Source.ENGLISH, List.of());
    }
    String unaccented = Spellings.unaccented(bare);
    if (lexicon.row(Words.hash(unaccented)) >= 0) {
      return new Meaning(hash, word, Source.ENGLISH, List.of(new Sense(unaccented, 1)));
    }
    senses = dictionary.guess(bare);
    return new Meaning(hash, word, senses.isEmpty() ? Source.NONE : Source.GUESSED, senses);
  }
}

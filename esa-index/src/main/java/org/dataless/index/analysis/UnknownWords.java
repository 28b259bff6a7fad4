package org.dataless.index.analysis;

import static org.dataless.index.analysis.LexiconFile.NONE;
import static org.dataless.index.analysis.LexiconFile.STOP_WORD;
import static org.dataless.index.analysis.Reading.WHOLE;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.dataless.index.analysis.Reading.Part;
import org.dataless.index.language.RecentWords;
import org.jspecify.annotations.Nullable;

/**
 * Makes what it can of a word that is not in the table. It tries it as one of the {@link
 * UserWords}, without accents, by its stem, split at its capitals, as a misspelling, and as words
 * run together. A word of the user's is never taken for a misspelling. Thread-safe.
 */
final class UnknownWords {

  /** When words that are run together are parted, one of the user's is as likely as this row. */
  private static final int USER_WORD_RANK = 1000;

  private final Lexicon lexicon;
  private final UserWords userWords;
  private final boolean hashtags;

  private final RecentWords<Reading> recent = new RecentWords<>();

  UnknownWords(Lexicon lexicon, UserWords userWords, boolean hashtags) {
    this.lexicon = lexicon;
    this.userWords = userWords;
    this.hashtags = hashtags;
  }

  boolean isUserWord(long hash) {
    return userWords.contains(hash);
  }

  /** Returns the reading of a word that has no row. */
  Reading read(WordList words, int index) {
    return read(words, index, recent.get(key(words, index)));
  }

  /**
   * Returns the readings of all the words that have no row, in order. The cache is asked about them
   * all first, so that its misses in memory overlap.
   */
  Reading[] readAll(WordList words) {
    int[] unknown = new int[words.size()];
    int count = 0;
    for (int i = 0; i < unknown.length; i++) {
      unknown[count] = i;
      count += words.row(i) >>> 31;
    }
    @Nullable Reading[] cached = new Reading[count];
    for (int i = 0; i < count; i++) {
      cached[i] = recent.get(key(words, unknown[i]));
    }
    Reading[] readings = new Reading[count];
    for (int i = 0; i < count; i++) {
      readings[i] =
          cached[i] == null ? read(words, unknown[i]) : read(words, unknown[i], cached[i]);
    }
    return readings;
  }

  /** A hashtag is read in another way than the same word alone. */
  private long key(WordList words, int index) {
    int start = words.start(index);
    boolean hashtag = hashtags && start > 0 && words.text().charAt(start - 1) == '#';
    return hashtag ? ~words.hash(index) : words.hash(index);
  }

  private Reading read(WordList words, int index, @Nullable Reading cached) {
    long hash = words.hash(index);
    Reading reading = cached;
    if (reading == null) {
      long key = key(words, index);
      reading = recent.put(guess(words.word(index), key, key != hash));
    }
    // The cache knows a word in lower case, so capitals are looked at each time.
    if (!reading.sure && Compounds.hasHump(words.text(), words.start(index), words.end(index))) {
      String written = words.written(index);
      int[] ends = Compounds.humps(written, this::rank);
      if (ends.length > 0) {
        return new Reading(hash, hash, false, parts(written, ends));
      }
    }
    return reading;
  }

  private Reading guess(String word, long key, boolean hashtag) {
    long hash = Words.hash(word);
    List<Part> name = name(word, hash);
    if (name != null) {
      return new Reading(key, hash, true, name);
    }
    String own = userWords.find(hash);
    own = own != null ? own : userWords.find(Words.hash(plain(word)));
    if (own != null) {
      return ofUserWord(own, key, true);
    }
    Part known = otherForm(word);
    own = known.row() >= 0 ? null : userWords.withStemOf(word, lexicon);
    if (own != null) {
      return ofUserWord(own, key, true);
    }
    own = known.row() >= 0 ? null : userWords.meantBy(word);
    if (own != null) {
      return ofUserWord(own, key, false);
    }
    if (known.row() >= 0 || (known.term() != NONE && !hashtag)) {
      return new Reading(key, hash, true, List.of(known));
    }
    int[] ends = hashtag ? Compounds.segments(word, this::rank) : new int[0];
    int row = ends.length == 0 && known.term() == NONE ? lexicon.correct(word) : NONE;
    if (row >= 0) {
      return new Reading(key, hash, false, List.of(ofRow(row, 1)));
    }
    ends = ends.length > 0 ? ends : Compounds.halves(word, this::rank);
    return new Reading(key, hash, false, ends.length > 0 ? parts(word, ends) : List.of(known));
  }

  /** Reads a word of the user's as itself, or as the words that it is made of. */
  private Reading ofUserWord(String written, long key, boolean sure) {
    String word = Words.normalize(written);
    Part known = otherForm(word);
    List<Part> parts = List.of(known);
    if (known.row() < 0 && known.term() == NONE) {
      int[] humps = Compounds.humps(written, lexicon::row);
      int[] halves = Compounds.halves(word, lexicon::row);
      parts =
          humps.length > 0
              ? parts(written, humps)
              : halves.length > 0 ? parts(word, halves) : parts;
    }
    return new Reading(key, Words.hash(word), sure, parts);
  }

  /** Reads one of the {@link Names} as itself and what it means, or returns null for any other. */
  private @Nullable List<Part> name(String word, long hash) {
    Names.Meaning meaning = Names.meaning(word);
    if (meaning == null) {
      return null;
    }
    List<Part> parts = new ArrayList<>();
    for (String other : meaning.words()) {
      int row = lexicon.row(Words.hash(other));
      if (row >= 0) {
        parts.add(ofRow(row, meaning.isSynonym() ? 1 : 0.5f));
      }
    }
    if (parts.isEmpty() || !meaning.isSynonym()) {
      parts.add(0, new Part(0, WHOLE, NONE, NONE, hash, isUserWord(hash), 1));
    }
    return parts;
  }

  private List<Part> parts(String written, int[] ends) {
    List<Part> parts = new ArrayList<>();
    int from = 0;
    for (int to : ends) {
      String word = Words.normalize(written.substring(from, to));
      Part part = otherForm(word);
      boolean lost = part.row() < 0 && part.term() == NONE && !part.userWord();
      int row = lost ? lexicon.correct(word) : NONE;
      parts.add((row >= 0 ? ofRow(row, 1) : part).between(from, to));
      from = to;
    }
    return parts;
  }

  /** Finds a word as it is, without accents or by its stem. The part may have no row or term. */
  private Part otherForm(String word) {
    long hash = Words.hash(word);
    int row = lexicon.row(hash);
    row = row >= 0 ? row : lexicon.row(Words.hash(plain(word)));
    if (row >= 0) {
      return ofRow(row, 1);
    }
    String stem = lexicon.stem(word);
    int term = stem == null ? STOP_WORD : lexicon.termOf(stem);
    boolean known = stem != null && term >= 0;
    return new Part(
        0,
        WHOLE,
        known ? lexicon.termRow(term) : NONE,
        term,
        stem != null && known ? Words.hash(stem) : hash,
        isUserWord(hash),
        1);
  }

  private Part ofRow(int row, float weight) {
    return new Part(0, WHOLE, row, lexicon.term(row), 0, false, weight);
  }

  private int rank(long hash) {
    int row = lexicon.row(hash);
    return row < 0 && isUserWord(hash) ? USER_WORD_RANK : row;
  }

  /** Returns a word without its accents and its possessive ending. */
  private static String plain(String word) {
    int length = word.length() - (word.endsWith("'s") ? 2 : 0);
    int ascii = 0;
    while (ascii < length && word.charAt(ascii) < 128) {
      ascii++;
    }
    if (ascii == length) {
      return word.substring(0, length);
    }
    char[] folded = new char[4 * length];
    return new String(
        folded, 0, ASCIIFoldingFilter.foldToASCII(word.toCharArray(), 0, folded, 0, length));
  }
}

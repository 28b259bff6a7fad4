package org.dataless.index.analysis;

import static org.dataless.index.analysis.LexiconFile.NONE;
import static org.dataless.index.analysis.LexiconFile.STOP_WORD;

import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.language.Language;
import org.dataless.index.store.WordTable;
import org.jspecify.annotations.Nullable;

/**
 * Makes what it can of a word that is not in the table: it tries it without accents, by its stem,
 * split at its capitals, as a misspelling, and as two words run together. Thread-safe.
 */
final class UnknownWords {
  private static final int COMMON_ROWS = 12_000;
  private static final int GUESSES = 1 << 16;

  private final Lexicon lexicon;
  private final LexiconFile file;
  private final Lazy<Stems> stems;
  private final Lazy<Spelling> spelling;

  /** Recent words. Threads race on it harmlessly, because a guess is immutable. */
  private final @Nullable Guess[] guesses = new Guess[GUESSES];

  /**
   * A word's row and term; or, if {@code split} is not 0, the rows of its two halves.
   *
   * @param sure whether the model has this very word, in another form
   */
  private record Guess(long hash, boolean sure, int row, int term, int split, int secondRow) {
    Guess(long hash, boolean sure, int row, int term) {
      this(hash, sure, row, term, 0, NONE);
    }
  }

  private record Stems(Language language, HashIndex ids) {}

  UnknownWords(Lexicon lexicon, String language, WordTable words, LexiconFile file) {
    this.lexicon = lexicon;
    this.file = file;
    stems = new Lazy<>(() -> loadStems(language, file.termHashes()));
    spelling = new Lazy<>(() -> new Spelling(words, lexicon));
  }

  private static Stems loadStems(String language, long[] hashes) {
    HashIndex ids = new HashIndex(hashes.length);
    for (int term = 0; term < hashes.length; term++) {
      ids.putIfAbsent(hashes[term], term);
    }
    return new Stems(Language.of(language), ids);
  }

  /** Adds the tokens of the word between two offsets, whose hash is given. */
  void add(Tokens tokens, String text, int start, int end, long hash) {
    Guess whole = recall(text, start, end, hash);
    if (whole.sure() || !addHumps(tokens, text, start, end)) {
      addGuess(tokens, whole, start, end);
    }
  }

  /** Adds the parts of a word such as AddToPlaylist or getHTTPStatus, if they are mostly words. */
  private boolean addHumps(Tokens tokens, String text, int start, int end) {
    if (humpEnd(text, start, end) == end) {
      return false;
    }
    int parts = 0;
    int knownLetters = 0;
    for (int from = start, to; from < end; from = to) {
      to = humpEnd(text, from, end);
      parts++;
      knownLetters += to - from > 1 && lexicon.row(hashOf(text, from, to)) >= 0 ? to - from : 0;
    }
    // Random mixed case, as in encoded data, falls into parts of a letter or two.
    if (end - start < 2.6 * parts || (knownLetters * 3 < end - start && end - start < 4 * parts)) {
      return false;
    }
    for (int from = start, to; from < end; from = to) {
      to = humpEnd(text, from, end);
      addGuess(tokens, recall(text, from, to, hashOf(text, from, to)), from, to);
    }
    return true;
  }

  private static int humpEnd(String text, int from, int end) {
    for (int i = from + 1; i < end; i++) {
      if (Character.isUpperCase(text.charAt(i))
          && (!Character.isUpperCase(text.charAt(i - 1))
              || (i + 2 < end && Character.isLowerCase(text.charAt(i + 1))))) {
        return i;
      }
    }
    return end;
  }

  private static long hashOf(String text, int start, int end) {
    return Words.hash(Words.normalize(text.substring(start, end)));
  }

  private Guess recall(String text, int start, int end, long hash) {
    int slot = (int) (hash >>> 40) & (GUESSES - 1);
    Guess guess = guesses[slot];
    if (guess == null || guess.hash() != hash) {
      guess = guess(Words.normalize(text.substring(start, end)), hash);
      guesses[slot] = guess;
    }
    return guess;
  }

  private void addGuess(Tokens tokens, Guess guess, int start, int end) {
    int middle = guess.split() == 0 ? end : Math.min(start + guess.split(), end);
    tokens.add(start, middle, guess.row(), guess.term());
    if (middle < end) {
      tokens.add(middle, end, guess.secondRow(), lexicon.term(guess.secondRow()));
    }
  }

  private Guess guess(String word, long hash) {
    int row = lexicon.row(Words.hash(plain(word)));
    if (row >= 0) {
      return new Guess(hash, true, row, lexicon.term(row));
    }
    String stem = stems.get().language().term(word);
    int term = stem == null ? STOP_WORD : stems.get().ids().get(Words.hash(stem));
    if (term != NONE) {
      return new Guess(hash, true, term >= 0 ? file.termRow(term) : NONE, term);
    }
    row = Spelling.isSpelt(word) ? spelling.get().correct(word) : NONE;
    return row >= 0 ? new Guess(hash, false, row, lexicon.term(row)) : halve(word, hash);
  }

  /** Splits "forsale" into two common words, and "w2" or "windows95" where its digits begin. */
  private Guess halve(String word, long hash) {
    Guess best = new Guess(hash, false, NONE, NONE);
    int rarest = COMMON_ROWS;
    for (int split = 1; split < word.length(); split++) {
      boolean number =
          Character.isLetter(word.charAt(split - 1)) && Character.isDigit(word.charAt(split));
      if (number || (split >= 3 && word.length() - split >= 4)) {
        int first = lexicon.row(Words.hash(word, 0, split));
        int second = first < 0 ? NONE : lexicon.row(Words.hash(word, split, word.length()));
        if (second >= 0 && Math.max(first, second) < rarest) {
          rarest = Math.max(first, second);
          best = new Guess(hash, false, first, lexicon.term(first), split, second);
        }
      }
    }
    return best;
  }

  /** Returns a word without its accents and its possessive ending. */
  private static String plain(String word) {
    int length = word.length() - (word.endsWith("'s") ? 2 : 0);
    char[] folded = new char[4 * length];
    return new String(
        folded, 0, ASCIIFoldingFilter.foldToASCII(word.toCharArray(), 0, folded, 0, length));
  }
}

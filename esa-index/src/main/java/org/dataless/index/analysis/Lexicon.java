package org.dataless.index.analysis;

import static org.dataless.index.analysis.LexiconFile.NONE;
import static org.dataless.index.analysis.LexiconFile.STOP_WORD;

import com.carrotsearch.hppc.LongHashSet;
import org.dataless.index.BadInputException;
import org.dataless.index.store.StringTable;
import org.dataless.index.store.WordTable;

/**
 * Turns a text into {@link Tokens}. A word of the table takes one lookup. Any other goes to {@link
 * UnknownWords}. Thread-safe.
 */
public final class Lexicon {
  /** The longest text, in characters: some forty novels. */
  public static final int LONGEST_TEXT = 32_000_000;

  private static final int FOREIGN = 1;

  private final int[] rowTerms;

  /** By hash: (row + 1) * 2, plus {@link #FOREIGN}. */
  private final HashIndex entries;

  private final HashIndex pairs;
  private final LongHashSet foreignWords = new LongHashSet();
  private final UnknownWords unknownWords;

  /** Loads the lookup table. */
  public Lexicon(String language, WordTable words, LexiconFile file) {
    rowTerms = file.rowTerms();
    long[] hashes = file.rowHashes();
    StringTable foreign = file.foreignWords();
    for (int i = 0; i < foreign.size(); i++) {
      foreignWords.add(Words.hash(foreign.get(i)));
    }
    int pairCount = 0;
    for (int row = 0; row < hashes.length; row++) {
      pairCount += isPair(row) ? 1 : 0;
    }
    // Roomy, because most lookups of a pair find none.
    pairs = new HashIndex(2 * pairCount);
    entries = new HashIndex(hashes.length - pairCount + foreign.size());
    for (int row = 0; row < hashes.length; row++) {
      if (isPair(row)) {
        pairs.putIfAbsent(hashes[row], row);
      } else {
        entries.putIfAbsent(hashes[row], (row + 1) * 2 + (isForeign(hashes[row]) ? FOREIGN : 0));
      }
    }
    for (long hash : foreignWords.toArray()) {
      entries.putIfAbsent(hash, FOREIGN);
    }
    unknownWords = new UnknownWords(this, language, words, file);
  }

  /** Returns the row of the word with this hash, or -1. */
  public int row(long hash) {
    return (entry(hash) >> 1) - 1;
  }

  private int entry(long hash) {
    return Math.max(0, entries.get(hash));
  }

  boolean isForeign(long hash) {
    return foreignWords.contains(hash);
  }

  /** Returns the row for two words in a row, or -1. */
  public int pairRow(int firstRow, int secondRow) {
    return (firstRow | secondRow) < 0 ? NONE : pairs.get(LexiconFile.pairKey(firstRow, secondRow));
  }

  /** Returns whether a row stands for two words. */
  public boolean isPair(int row) {
    return rowTerms[row] == LexiconFile.PAIR;
  }

  /** Returns the term of a row's word, or a negative number. */
  public int term(int row) {
    return rowTerms[row];
  }

  /** Analyses a text. */
  public Tokens analyze(String text) {
    if (text.length() > LONGEST_TEXT) {
      throw new BadInputException(
          "the text has %s characters, and the limit is %s".formatted(text.length(), LONGEST_TEXT));
    }
    Tokens tokens = new Tokens(text);
    int ownStopWords = 0;
    int foreignStopWords = 0;
    for (Words cursor = new Words(text); cursor.next(); ) {
      int entry = entry(cursor.hash());
      int row = (entry >> 1) - 1;
      foreignStopWords += entry & FOREIGN;
      if (row >= 0) {
        int term = rowTerms[row];
        ownStopWords += term == STOP_WORD ? 1 : 0;
        tokens.add(cursor.start(), cursor.end(), row, term);
      } else {
        unknownWords.add(tokens, text, cursor.start(), cursor.end(), cursor.hash());
      }
    }
    if (ForeignText.test(tokens, this, ownStopWords, foreignStopWords)) {
      tokens.markForeign();
    }
    return tokens;
  }
}

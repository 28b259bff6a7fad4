package org.dataless.index.analysis;

import java.util.List;
import org.dataless.index.language.RecentWords;
import org.jspecify.annotations.Nullable;

/** The tokens that stand for one word outside the table. Immutable. */
final class Reading extends RecentWords.Entry {
  /** As the end of a part: the end of the word, however it is written. */
  static final int WHOLE = Words.LONGEST * 16;

  /** The hash of the user's word that this one is a form of, or else its own hash. */
  final long word;

  /** Whether the model or the user has this very word, perhaps in another form. */
  final boolean sure;

  /** Null for the usual reading, one token of full weight, whose fields follow to save a fetch. */
  private final @Nullable List<Part> parts;

  private final int row;
  private final int term;
  private final long hash;
  private final boolean userWord;

  /**
   * One token, between two offsets into the word.
   *
   * @param hash what identifies the part if it has no row
   * @param userWord whether a label or the glossary has it
   */
  record Part(int from, int to, int row, int term, long hash, boolean userWord, float weight) {
    Part between(int from, int to) {
      return new Part(from, to, row, term, hash, userWord, weight);
    }
  }

  /** The {@code key} is the word's hash, or another number by which a cache knows it. */
  Reading(long key, long word, boolean sure, List<Part> parts) {
    super(key);
    this.word = word;
    this.sure = sure;
    Part first = parts.get(0);
    this.parts = parts.size() == 1 && first.weight() == 1 ? null : parts;
    row = first.row();
    term = first.term();
    hash = first.hash();
    userWord = first.userWord();
  }

  void addTo(Tokens tokens, WordList words, int index) {
    int start = words.start(index);
    int length = words.end(index) - start;
    if (parts == null) {
      tokens.add(start, start + length, row, term, words.weight(index));
      tokens.identifyLast(hash, userWord);
      return;
    }
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      int from = Math.min(part.from(), length - 1);
      int to = i == parts.size() - 1 ? length : Math.min(part.to(), length);
      float weight = part.weight() * words.weight(index);
      tokens.add(start + from, start + to, part.row(), part.term(), weight);
      tokens.identifyLast(part.hash(), part.userWord());
    }
  }
}

package org.dataless.index.analysis;

import java.util.List;

/**
 * The tokens that stand for one word outside the table.
 *
 * @param key the word's hash, or another number by which a cache knows it
 * @param word the hash of the user's word that this one is a form of, or else its own hash
 * @param sure whether the model or the user has this very word, perhaps in another form
 */
record Reading(long key, long word, boolean sure, List<Reading.Part> parts) {
  /** As the end of a part: the end of the word, however it is written. */
  static final int WHOLE = Words.LONGEST * 16;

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

  void addTo(Tokens tokens, WordList words, int index) {
    int start = words.start(index);
    int length = words.end(index) - start;
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      int from = Math.min(part.from(), length - 1);
      int to = i == parts.size() - 1 ? length : Math.min(part.to(), length);
      float weight = part.weight() * words.weight(index);
      tokens.add(start + from, start + to, part.row(), part.term(), weight);
      if (part.row() < 0) {
        tokens.identifyLast(part.hash(), part.userWord());
      }
    }
  }
}

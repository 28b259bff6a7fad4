package org.dataless.builder.vectors;

import java.io.IOException;

/** A cursor over the entries of a word2vec or GloVe file. */
interface VectorRows {
  /** The longest entry that is not damage, in bytes. */
  int LONGEST_WORD = 1 << 16;

  /** Moves to the next entry, and returns false if there is none. */
  boolean next() throws IOException;

  /** Returns an array that starts with the entry's word. */
  byte[] word();

  /** Returns the word's length, or 0 if the entry is malformed. */
  int wordLength();

  /** Reads the entry's vector. What is not a number becomes NaN. */
  void read(float[] vector);
}

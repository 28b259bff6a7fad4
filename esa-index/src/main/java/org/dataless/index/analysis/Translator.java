package org.dataless.index.analysis;

/** Decides which language a text is in, and so how its words become tokens. Thread-safe. */
public interface Translator {
  /** Reads every text as being in the model's language. */
  Translator NONE = (words, out) -> out.keepAll();

  /** Writes the tokens of the words, in order. */
  void translate(WordList words, TokenWriter out);
}

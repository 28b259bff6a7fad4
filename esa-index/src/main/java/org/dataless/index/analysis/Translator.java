package org.dataless.index.analysis;

import java.util.Collection;

/** Decides which language a text is in, and so how its words become tokens. Thread-safe. */
public interface Translator {
  /** Reads every text as being in the model's language. */
  Translator NONE = (words, out) -> out.keepAll();

  /** Writes the tokens of the words, in order. */
  void translate(WordList words, TokenWriter out);

  /** Returns a translator that takes every text to be in one language, such as "de" or "pt-BR". */
  default Translator withLanguage(String tag) {
    return this;
  }

  /** Returns a translator that knows the labels whose texts it will be given. */
  default Translator withLabels(Collection<String> texts) {
    return this;
  }
}

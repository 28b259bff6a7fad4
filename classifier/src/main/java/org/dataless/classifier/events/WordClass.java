package org.dataless.classifier.events;

import java.util.HashMap;
import java.util.Map;

/** What an English word says about its neighbours' part of speech. */
enum WordClass {
  DETERMINER(
      "the a an this these those his her its their our my your some any no each every another several many such"),
  PREPOSITION(
      "of in on at by for with from into during after before against over under about between without through since"),
  /** A pronoun or auxiliary that a verb follows. */
  BEFORE_VERB(
      "i we you he she they who will would can could may might must shall should not did do does never"),
  TO("to"),
  BE("is are was were be been being am"),
  HAVE("has have had having"),
  CONJUNCTION("and or"),
  OTHER_FUNCTION_WORD(
      "but as it that which s someone something somebody anyone when whenever where if than then there also him them us me one"),
  ADJECTIVE(""),
  NOUN(""),
  /** A verb, an adverb, or a word that is as often one thing as another. */
  OTHER_CONTENT_WORD(""),
  /** Punctuation, or the text's start or end. */
  BOUNDARY("");

  private static final Map<String, WordClass> FUNCTION_WORDS = new HashMap<>();

  static {
    for (WordClass kind : values()) {
      for (String word : kind.words.split(" ", -1)) {
        FUNCTION_WORDS.put(word, kind);
      }
    }
    FUNCTION_WORDS.remove("");
  }

  private final String words;

  WordClass(String words) {
    this.words = words;
  }

  /** Returns the class of a function word, or else {@code otherwise}. */
  static WordClass of(String word, WordClass otherwise) {
    return FUNCTION_WORDS.getOrDefault(word, otherwise);
  }

  boolean isContent() {
    return this == ADJECTIVE || this == NOUN || this == OTHER_CONTENT_WORD;
  }
}

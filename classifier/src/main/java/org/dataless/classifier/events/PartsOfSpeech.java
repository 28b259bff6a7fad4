package org.dataless.classifier.events;

import org.dataless.classifier.events.Lexeme.Form;

/** How likely a word is to be a noun, a verb, or an adjective or adverb. */
record PartsOfSpeech(float noun, float verb, float modifier) {
  float total() {
    return noun + verb + modifier;
  }

  /**
   * Returns the chances for a lexeme between two neighbours: its frequencies, times the odds that
   * English grammar gives. "The fine" is no verb, and "is fine" is neither a verb nor a noun.
   */
  static PartsOfSpeech between(WordClass before, Lexeme lexeme, WordClass after) {
    Form form = lexeme.form();
    boolean present = form == Form.PLAIN || form == Form.THIRD_PERSON;
    // A verb's frequency counts all its forms, and a noun's has only these two.
    float verb = lexeme.frequencies().verb * (present ? 0.3f : 1);
    verb *=
        switch (before) {
          case DETERMINER, ADJECTIVE -> present ? 0.03f : 0.2f;
          case PREPOSITION -> form == Form.GERUND ? 1 : 0.05f;
          case BEFORE_VERB -> 20;
          case TO -> form == Form.PLAIN ? 10 : 0.2f;
          case BE -> present ? 0.03f : 5;
          case HAVE -> present ? 0.3f : 10;
          default -> 1;
        };
    verb *= after == WordClass.DETERMINER ? 4 : 1;
    float noun = lexeme.frequencies().noun;
    noun *= (before == WordClass.BE ? 0.2f : 1) * (after == WordClass.BE ? 4 : 1);
    float modifier = lexeme.frequencies().modifier;
    float total = noun + verb + modifier;
    return new PartsOfSpeech(noun / total, verb / total, modifier / total);
  }
}

package org.dataless.classifier.events;

import java.util.List;
import java.util.Map;
import org.dataless.index.events.LexicalEntry;
import org.dataless.index.events.LexicalEntry.Sense;

/**
 * A word or a fixed phrase as it is spelt, with all that it can mean.
 *
 * @param key the same for two lexemes only if they are the same
 * @param stem shared by the forms of a word that has no vector; otherwise 0
 * @param rows the rows of the word table whose sum is its vector
 * @param length that vector's length beside a common word's, which is greater for a word that says
 *     more
 * @param nounSenses its meanings as a noun that can be events
 * @param verbSenses its meanings as a verb
 * @param otherNouns the frequency of its other meanings as a noun
 * @param frequencies of all its meanings together, by part of speech
 * @param phrases the entries of two words that it can start, by their second word
 * @param bases its spelling, and what it could be the plural of
 */
record Lexeme(
    long key,
    String text,
    long stem,
    List<Integer> rows,
    float length,
    WordClass wordClass,
    Form form,
    Factuality factuality,
    List<Sense> nounSenses,
    List<Sense> verbSenses,
    int otherNouns,
    PartsOfSpeech frequencies,
    Map<String, LexicalEntry> phrases,
    List<String> bases) {

  /** The form that it has if it is a verb. */
  enum Form {
    PLAIN,
    THIRD_PERSON,
    PAST,
    GERUND
  }
}

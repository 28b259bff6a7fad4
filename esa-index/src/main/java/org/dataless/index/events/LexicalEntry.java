package org.dataless.index.events;

import java.util.List;

/**
 * A word of an {@link EventLexicon}, or two words with a space between them. Its frequencies are on
 * one scale, and only their ratios matter.
 *
 * @param senses the meanings that can be events
 * @param otherNouns the frequency of its other meanings as a noun
 * @param modifiers the frequency of its meanings as an adjective or adverb
 * @param bases the entries of which this is an irregular form, as "fled" is of "flee"
 */
public record LexicalEntry(
    String text, List<Sense> senses, int otherNouns, int modifiers, List<Integer> bases) {

  /** One meaning of a word: the number of a {@link Synset}, and how often the word means it. */
  public record Sense(int synset, int frequency) {}
}

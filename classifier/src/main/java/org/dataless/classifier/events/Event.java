package org.dataless.classifier.events;

/**
 * An event that a text reports, at its trigger: the word or short phrase that expresses it.
 *
 * @param label the event's type
 * @param start the offset of the trigger's first character in the text, in UTF-16 units
 * @param end the offset after its last character
 * @param text the trigger as the text spells it
 * @param score on the scale of the label's score, which is that of its best trigger
 */
public record Event(String label, int start, int end, String text, double score) {}

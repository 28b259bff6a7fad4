package org.dataless.classifier;

import java.util.List;
import java.util.Map;

/**
 * A score taken apart in three ways, each of which adds up.
 *
 * @param label the label whose score this is
 * @param score the score
 * @param parts the share of each kind of evidence, such as "concepts" and "words"; they add up to
 *     {@code score}
 * @param words the text's words that count most for the label, largest share first, and then those
 *     that count most against it, whose shares are negative
 * @param otherWords the share of the remaining words, and of parts without words, such as "prior";
 *     with {@code words} it adds up to {@code score}
 * @param concepts the pairs of concepts with the largest shares, largest first, of those whose
 *     titles fit both the text and the label
 * @param otherConcepts the share of the remaining pairs; with {@code concepts} it adds up to the
 *     part "concepts"
 */
public record Explanation(
    String label,
    double score,
    Map<String, Double> parts,
    List<WordShare> words,
    double otherWords,
    List<ConceptShare> concepts,
    double otherConcepts) {

  /**
   * A word's share of a score.
   *
   * @param word the word as the text spells it, in lower case
   * @param share what all its occurrences add together
   * @param spans where it occurs, up to the first hundred times
   */
  public record WordShare(String word, double share, List<Span> spans) {}

  /**
   * The share of one concept of the text, matched with one of the label.
   *
   * @param textConcept the title of the text's concept
   * @param labelConcept the title of the label's concept
   * @param similarity φ, which is 1 for a concept with itself
   * @param share what the pair adds to the score
   */
  public record ConceptShare(
      String textConcept, String labelConcept, double similarity, double share) {}

  /**
   * A stretch of the text, in the indexes of {@link String#substring(int, int)}.
   *
   * @param start the first character
   * @param end the character after the last
   */
  public record Span(int start, int end) {}
}

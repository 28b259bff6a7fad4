package org.dataless.classifier.blend;

/**
 * The global settings of {@code blend}. One set serves all data; the ablation zeroes each in turn.
 *
 * @param words the weight of the cosine between the text's and the label's word vectors
 * @param closeWords the weight of the text's single words that are close to the label
 * @param concepts the weight of the concepts that the text's words share with the label
 * @param lead the extra weight of a text's first words
 * @param contrast how much a label's vector sheds what it shares with the other labels
 * @param rivals how much of the mean evidence for all labels is taken off each
 * @param titles how much a label's concepts are chosen by their titles' vectors, from 0 to 1
 * @param specificity the handicap of a label that is very close to its concepts' titles
 * @param labelConcepts the number of concepts that a label keeps
 */
public record BlendWeights(
    float words,
    float closeWords,
    float concepts,
    float lead,
    float contrast,
    float rivals,
    float titles,
    float specificity,
    int labelConcepts) {

  /** What {@code blend} uses. */
  public static final BlendWeights DEFAULT =
      new BlendWeights(
          /* words= */ 1,
          /* closeWords= */ 1.5f,
          /* concepts= */ 0.08f,
          /* lead= */ 3,
          /* contrast= */ 1,
          /* rivals= */ 1,
          /* titles= */ 0.98f,
          /* specificity= */ 0.25f,
          /* labelConcepts= */ 60);

  /** Returns these weights with another number of concepts a label. */
  public BlendWeights withLabelConcepts(int count) {
    return new BlendWeights(
        words, closeWords, concepts, lead, contrast, rivals, titles, specificity, count);
  }
}

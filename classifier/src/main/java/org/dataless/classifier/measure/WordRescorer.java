package org.dataless.classifier.measure;

import org.dataless.index.analysis.Tokens;

/** A stage that works on a text's words, and so can credit each with its share. Thread-safe. */
public interface WordRescorer {
  /** Changes the scores in place. */
  void rescore(Tokens text, float[] scores);

  /** Returns whether this stage knows a word of the text, even if the model knows none. */
  default boolean hasEvidence(Tokens text) {
    return false;
  }

  /** Returns the factor with which a column's earlier score enters its new one. */
  float carried(Tokens text, float[] before, int column);

  /** Adds the rest of a column's new score, times {@code factor}, to {@code shares}. */
  void explain(Tokens text, float[] before, int column, float factor, Attribution shares);
}

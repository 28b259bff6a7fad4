package org.dataless.classifier.measure;

import java.util.List;
import org.dataless.index.analysis.Tokens;

/** Compares texts with a fixed list of columns, such as labels. Immutable and thread-safe. */
public interface Scorer {
  /** Returns each column's score, perhaps followed by padding. */
  float[] score(Tokens text);

  /** Returns each text's {@link #score}, which some scorers find faster for many at once. */
  default List<float[]> scoreAll(List<Tokens> texts) {
    return texts.stream().map(this::score).toList();
  }

  /** Adds the parts of one column's score, each times {@code factor}, to {@code shares}. */
  void explain(Tokens text, int column, float factor, Attribution shares);
}

package org.dataless.classifier.measure;

import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.concept.ConceptMapper;

/** A user's own measure over concept vectors. */
public final class CustomScorer implements Scorer {
  private final ConceptMapper mapper;
  private final ToDoubleBiFunction<SparseVector, SparseVector> measure;
  private final int concepts;
  private final List<SparseVector> labels;

  /** Maps the labels to their concepts. */
  public CustomScorer(
      ConceptMapper mapper,
      List<Tokens> labels,
      ToDoubleBiFunction<SparseVector, SparseVector> measure,
      int concepts) {
    this.mapper = mapper;
    this.measure = measure;
    this.concepts = concepts;
    this.labels = labels.stream().map(this::map).toList();
  }

  private SparseVector map(Tokens text) {
    return mapper.map(text.termBag(), concepts).strongest(concepts);
  }

  @Override
  public float[] score(Tokens text) {
    SparseVector vector = map(text);
    float[] scores = new float[labels.size()];
    for (int column = 0; column < scores.length && vector.size() > 0; column++) {
      double score = measure.applyAsDouble(vector, labels.get(column));
      // Infinite scores could not be ranked, averaged or written as JSON.
      scores[column] =
          Double.isNaN(score)
              ? 0
              : (float) Math.max(-Float.MAX_VALUE, Math.min(Float.MAX_VALUE, score));
    }
    return scores;
  }

  @Override
  public void explain(Tokens text, int column, float factor, Attribution shares) {
    throw new UnsupportedOperationException("A measure of your own cannot be explained");
  }
}

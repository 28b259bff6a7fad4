package org.dataless.classifier.blend;

import com.carrotsearch.hppc.IntFloatHashMap;
import java.util.List;
import org.dataless.classifier.measure.Alignment;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.EdgeTable;
import org.dataless.index.SparseVector;
import org.dataless.index.kernel.TopK;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.TermIndex;

/**
 * What one term says for each label through Wikipedia: the ESA cosine of the two, as a multiple of
 * an ordinary term's, damped, and weighted by the term's idf to the power 1.5.
 */
final class SharedConcepts {
  private static final float ORDINARY = 0.7f;

  private static final float TYPICAL_IDF = 4;

  /** Keeps a label with very few concepts from multiplying its cosines without bound. */
  private static final float LEAST_EXPECTED = 0.002f;

  private final TermIndex terms;
  private final List<SparseVector> labels;
  private final EdgeTable table;

  /** For each label, one over its cosine with an ordinary term; 0 if it has no concepts. */
  private final float[] gains;

  SharedConcepts(ModelFiles model, List<SparseVector> labels) {
    this.labels = labels;
    terms = model.terms();
    table = new EdgeTable(model.titles().size(), labels, column -> List.of(), Alignment.IDENTITY);
    gains = new float[labels.size()];
    for (int column = 0; column < gains.length; column++) {
      SparseVector label = labels.get(column);
      float expected = 0;
      for (int i = 0; i < label.size(); i++) {
        expected += label.weight(i) * model.background().weight(label.id(i));
      }
      gains[column] = label.size() == 0 ? 0 : 1 / Math.max(expected, LEAST_EXPECTED);
    }
  }

  /** Adds {@code weight} times a term's evidence to each label's sum. */
  void addTo(float[] sums, int term, float weight) {
    float[] dots = new float[gains.length];
    terms.forEach(term, (concept, value) -> table.addTo(dots, concept, value));
    addDamped(sums, term, weight, dots);
  }

  private void addDamped(float[] sums, int term, float weight, float[] dots) {
    float rarity = terms.idf(term) / TYPICAL_IDF;
    float scale = weight * rarity * (float) Math.sqrt(rarity);
    float inverseNorm = 1 / terms.norm(term);
    for (int column = 0; column < dots.length; column++) {
      float ratio = dots[column] * inverseNorm * gains[column];
      // The power 0.75.
      float damped = ratio > 0 ? (float) Math.sqrt(ratio * Math.sqrt(ratio)) : 0;
      sums[column] += gains[column] > 0 ? scale * (damped - ORDINARY) : 0;
    }
  }

  /** Returns an explainer of one label's evidence. */
  Explainer explainer(int column) {
    return new Explainer(column);
  }

  /** Divides terms' evidence for one label among the concepts that they share with it. */
  final class Explainer {
    private final int column;
    private final IntFloatHashMap label;

    private Explainer(int column) {
      this.column = column;
      SparseVector vector = labels.get(column);
      // Nearly every lookup is a miss, which is quickest in a nearly empty table.
      label = new IntFloatHashMap(16 * vector.size());
      for (int i = 0; i < vector.size(); i++) {
        label.put(vector.id(i), vector.weight(i));
      }
    }

    /** As {@link SharedConcepts#addTo} on {@code sums} of zeros, and credits the concepts. */
    void addTo(float[] sums, int term, float weight, Attribution shares) {
      float[] dots = new float[gains.length];
      TopK shared = new TopK();
      terms.forEach(
          term,
          (concept, value) -> {
            table.addTo(dots, concept, value);
            float weightInLabel = label.get(concept);
            if (weightInLabel > 0) {
              shared.add(concept, value * weightInLabel);
            }
          });
      addDamped(sums, term, weight, dots);
      int[] concepts = shared.ids();
      float[] products = shared.weights();
      for (int i = 0; i < concepts.length; i++) {
        shares.addPair(concepts[i], concepts[i], 1, sums[column] * products[i] / dots[column]);
      }
    }
  }
}

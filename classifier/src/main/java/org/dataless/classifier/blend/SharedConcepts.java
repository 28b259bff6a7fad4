package org.dataless.classifier.blend;

import java.util.List;
import org.dataless.classifier.measure.Alignment;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.EdgeTable;
import org.dataless.index.SparseVector;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.TermIndex;
import org.jspecify.annotations.Nullable;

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

  private final EdgeTable table;

  /** For each label, one over its cosine with an ordinary term; 0 if it has no concepts. */
  private final float[] gains;

  /** Those that explanations have asked for lately. */
  private final Lazy<@Nullable Overlap[]> overlaps = new Lazy<>(() -> new Overlap[1 << 17]);

  SharedConcepts(ModelFiles model, List<SparseVector> labels) {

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

  /**
   * Divides {@code weight} times a term's evidence for one label among the concepts that the two
   * share.
   *
   * @return that evidence, less {@code rivalShare} of the evidence for all labels
   */
  double credit(int term, int column, double weight, float rivalShare, Attribution shares) {
    @Nullable Overlap[] recent = overlaps.get();
    int slot = (term + column * 0x9E3779B9) & (recent.length - 1);
    Overlap overlap = recent[slot];
    if (overlap == null || overlap.term != term || overlap.column != column) {
      overlap = new Overlap(term, column);
      recent[slot] = overlap;
    }
    for (int i = 0; i < overlap.concepts.length; i++) {
      shares.addPair(overlap.concepts[i], overlap.concepts[i], 1, weight * overlap.parts[i]);
    }
    return weight * (overlap.evidence - rivalShare * overlap.total);
  }

  /** What one term has in common with one label. Immutable, so threads may race to make it. */
  private final class Overlap {
    final int term;
    final int column;
    final float evidence;
    final float total;
    final int[] concepts;

    /** By concept: its part of the evidence. */
    final float[] parts;

    Overlap(int term, int column) {
      this.term = term;
      this.column = column;
      float[] dots = new float[gains.length];
      TopK shared = new TopK();
      terms.forEach(
          term,
          (concept, value) -> {
            float before = dots[column];
            table.addTo(dots, concept, value);
            if (dots[column] > before) {
              shared.add(concept, dots[column] - before);
            }
          });
      float[] sums = new float[gains.length];
      addDamped(sums, term, 1, dots);
      evidence = sums[column];
      float all = 0;
      for (float sum : sums) {
        all += sum;
      }
      total = all;
      concepts = shared.ids();
      parts = shared.weights();
      Vectors.scale(parts, evidence / dots[column]);
    }
  }
}

package org.dataless.classifier.blend;

import org.dataless.classifier.measure.LabelTexts;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Bag;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.RowCache;

/** One label as {@code blend} sees it, apart from the others. */
final class LabelProfile {
  private static final int CANDIDATES_PER_CONCEPT = 5;

  /** The mean direction of its descriptions and examples. */
  final float[] vector;

  final Bag terms;

  /** Its ESA concepts, each weighted also by how close its title is to {@link #vector}. */
  final SparseVector concepts;

  /** The mean cosine of those titles: high for "baseball", and low for "world". */
  final float specificity;

  /** The mean direction of those titles: the words that surround the label's subject. */
  private final float[] field;

  LabelProfile(ModelFiles model, LabelTexts label, BlendWeights weighting) {
    vector = label.vector(model);
    Bag bag = label.termBag();
    terms = bag;
    SparseVector candidates =
        model
            .mapper()
            .map(
                bag,
                i -> model.mapper().termWeight(bag, i) / model.terms().norm(bag.id(i)),
                weighting.labelConcepts() * CANDIDATES_PER_CONCEPT);
    RowCache titles = model.titleCache().vectors();
    float[] cosines = titles.dots(vector, candidates.ids());
    TopK ranked = new TopK();
    for (int i = 0; i < cosines.length; i++) {
      cosines[i] = Math.max(0, cosines[i]);
      ranked.add(
          i, candidates.weight(i) * (1 - weighting.titles() + weighting.titles() * cosines[i]));
    }
    int[] kept = ranked.keep(weighting.labelConcepts()).ids();
    float[] weights = ranked.weights();
    Vectors.normalize(weights);
    float closeness = 0;
    field = new float[vector.length];
    for (int i = 0; i < kept.length; i++) {
      closeness += weights[i] * weights[i] * cosines[kept[i]];

      kept[i] = candidates.id(kept[i]);
    }
    titles.addTo(field, kept, weights, kept.length);
    concepts = new SparseVector(kept, weights);
    specificity = closeness;
    Vectors.normalize(field);
  }

  /** Returns {@link #vector} plus a multiple of its field, at length 1. Zeros stay zeros. */
  float[] towardsField(float share) {
    float[] moved = vector.clone();
    Vectors.add(moved, specificity > 0 ? share : 0, field);
    Vectors.normalize(moved);
    return moved;
  }
}

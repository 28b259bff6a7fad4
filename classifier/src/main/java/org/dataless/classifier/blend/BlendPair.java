package org.dataless.classifier.blend;

import com.carrotsearch.hppc.IntFloatHashMap;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/**
 * {@code blend} between two texts, where neither is a label: a weighted mean of the cosine of their
 * word vectors and the cosine of their concept vectors. It is symmetric, and 1 for a text itself.
 */
public final class BlendPair {
  private static final double CONCEPT_SHARE = 0.5;

  private BlendPair() {}

  /** Compares two texts. A kind of evidence that either lacks is left out of the mean. */
  public static double compare(ModelFiles model, Tokens first, Tokens second, int concepts) {
    TextVector a = new TextVector(model, first);
    TextVector b = new TextVector(model, second);
    SparseVector x = model.mapper().map(first.termBag(), concepts);
    SparseVector y = model.mapper().map(second.termBag(), concepts);
    double wordWeight = a.norm() > 0 && b.norm() > 0 ? 1 - CONCEPT_SHARE : 0;
    double conceptWeight = x.norm() > 0 && y.norm() > 0 ? CONCEPT_SHARE : 0;
    double sum =
        wordWeight * Vectors.dot(a.unit(), b.unit())
            + (conceptWeight > 0 ? conceptWeight * cosine(x, y) : 0);
    return sum == 0 ? 0 : Math.min(1, sum / (wordWeight + conceptWeight));
  }

  private static double cosine(SparseVector x, SparseVector y) {
    IntFloatHashMap weights = new IntFloatHashMap(2 * x.size());
    for (int i = 0; i < x.size(); i++) {
      weights.put(x.id(i), x.weight(i));
    }
    double dot = 0;
    for (int j = 0; j < y.size(); j++) {
      dot += (double) y.weight(j) * weights.get(y.id(j));
    }
    return dot / ((double) x.norm() * y.norm());
  }
}

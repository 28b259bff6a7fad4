package org.dataless.index;

import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;

/** Weights on distinct ids, such as a text's concepts. Immutable. */
public final class SparseVector {
  private final int[] ids;
  private final float[] weights;
  private final float norm;

  /** Copies ids, which must be distinct and not negative, and their weights. */
  public SparseVector(int[] ids, float[] weights) {
    if (ids.length != weights.length) {
      throw new BadInputException(ids.length + " ids, but " + weights.length + " weights");
    }
    this.ids = ids.clone();
    this.weights = weights.clone();
    norm = Vectors.norm(weights);
  }

  /** Returns the number of entries. */
  public int size() {
    return ids.length;
  }

  /** Returns the id of the entry at an index. */
  public int id(int index) {
    return ids[index];
  }

  /** Returns the weight of the entry at an index. */
  public float weight(int index) {
    return weights[index];
  }

  /** Returns a copy of the ids. */
  public int[] ids() {
    return ids.clone();
  }

  /** Returns the Euclidean length. */
  public float norm() {
    return norm;
  }

  /** Returns up to {@code count} entries of positive weight, heaviest first, then by rising id. */
  public SparseVector strongest(int count) {
    TopK ranked = new TopK();
    for (int i = 0; i < ids.length; i++) {
      if (weights[i] > 0) {
        ranked.add(ids[i], weights[i]);
      }
    }
    return new SparseVector(ranked.keep(count).sort().ids(), ranked.weights());
  }
}

package org.dataless.index;

import com.carrotsearch.hppc.IntFloatHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;
import org.jspecify.annotations.Nullable;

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

  /** Returns a copy of the weights, in the order of {@link #ids}. */
  public float[] weights() {
    return weights.clone();
  }

  /** Returns the sum of the products of the two vectors' weights for each id. */
  public double dot(SparseVector other) {
    IntFloatHashMap own = byId();
    double sum = 0;
    for (int i = 0; i < other.ids.length; i++) {
      sum += (double) other.weights[i] * own.get(other.ids[i]);
    }
    return sum;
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

  /** Two vectors are equal if they give every id the same weight, in whatever order. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SparseVector vector && byId().equals(vector.byId());
  }

  @Override
  public int hashCode() {
    return byId().hashCode();
  }

  /** Returns the first ten entries, as in {@code {3=0.5, 7=0.25}}, and the number of the others. */
  @Override
  public String toString() {
    int shown = Math.min(ids.length, 10);
    String end = shown < ids.length ? ", and " + (ids.length - shown) + " more}" : "}";
    return IntStream.range(0, shown)
        .mapToObj(i -> ids[i] + "=" + weights[i])
        .collect(Collectors.joining(", ", "{", end));
  }

  private IntFloatHashMap byId() {
    IntFloatHashMap entries = new IntFloatHashMap(ids.length);
    for (int i = 0; i < ids.length; i++) {
      if (weights[i] != 0) {
        entries.put(ids[i], weights[i]);
      }
    }
    return entries;
  }
}

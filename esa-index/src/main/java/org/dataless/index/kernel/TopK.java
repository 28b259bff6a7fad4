package org.dataless.index.kernel;

import java.util.Arrays;

/**
 * Picks the ids with the highest weights. An id and its weight are packed in a long whose order is:
 * higher weight first, then lower id.
 */
public final class TopK {
  private long[] keys = new long[16];
  private int size;

  /** Adds a candidate, whose id is not negative. */
  public void add(int id, float weight) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, size * 2);
    }
    keys[size++] = (long) ~sortable(Float.floatToRawIntBits(weight)) << 32 | id;
  }

  /** Maps a float's bits to an int of the same order, and back. */
  private static int sortable(int bits) {
    return bits ^ ((bits >> 31) >>> 1);
  }

  /** Forgets all candidates. */
  public void clear() {
    size = 0;
  }

  /** Returns the number of candidates. */
  public int size() {
    return size;
  }

  /** Keeps the best {@code count} candidates, in no particular order. */
  public TopK keep(int count) {
    int low = 0;
    int high = size - 1;
    while (count < size && low < high) {
      // Keys are distinct, and a branch-free partition suits their random order.
      int middle = (low + high) >>> 1;
      long pivot = keys[middle];
      keys[middle] = keys[high];
      int split = low;
      for (int i = low; i < high; i++) {
        long key = keys[i];
        keys[i] = keys[split];
        keys[split] = key;
        // 1 if key < pivot, without overflow.
        split += (int) (((key >> 1) - (pivot >> 1) - (~key & pivot & 1)) >>> 63);
      }
      keys[high] = keys[split];
      keys[split] = pivot;
      if (split < count) {
        low = split + 1;
      } else {
        high = split - 1;
      }
    }
    size = Math.min(size, count);
    return this;
  }

  /** Puts the candidates in order, best first. */
  public TopK sort() {
    Arrays.sort(keys, 0, size);
    return this;
  }

  /** Returns the candidates' ids. */
  public int[] ids() {
    int[] ids = new int[size];
    for (int i = 0; i < size; i++) {
      ids[i] = (int) keys[i];
    }
    return ids;
  }

  /** Returns the candidates' weights. */
  public float[] weights() {
    float[] weights = new float[size];
    for (int i = 0; i < size; i++) {
      weights[i] = Float.intBitsToFloat(sortable(~(int) (keys[i] >>> 32)));
    }
    return weights;
  }
}

package org.dataless.index.kernel;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Picks the ids with the highest weights. An id and its weight are packed in a long whose order is:
 * higher weight first, then lower id.
 */
public final class TopK {
  private static final int SAMPLE_STEP = 16;
  private static final int BLOCK = 512;

  private long[] keys = new long[16];
  private int size;

  /** Returns the indexes of the {@code count} highest weights, highest first. */
  public static int[] best(float[] weights, int count) {
    TopK ranked = new TopK();
    for (int id = 0; id < Math.min(count, weights.length); id++) {
      ranked.add(id, weights[id]);
    }
    // The best so far are a heap, with the worst of them on top.
    long[] heap = ranked.keys;
    for (int parent = ranked.size / 2 - 1; parent >= 0; parent--) {
      ranked.sink(parent, heap[parent]);
    }
    for (int id = ranked.size; id < weights.length && count > 0; id++) {
      long key = key(id, weights[id]);
      if (key < heap[0]) {
        ranked.sink(0, key);
      }
    }
    return ranked.sort().ids();
  }

  /** Returns the best {@code count} positive ones of {@code size} weights, in no order. */
  public static TopK among(IntUnaryOperator ids, float[] weights, int size, int count) {
    TopK ranked = new TopK();
    float floor = guessFloor(weights, size, count);
    ranked.addAbove(floor, ids, weights, size);
    if (ranked.size < count && floor > 0) {
      ranked.addAbove(0, ids, weights, size);
    }
    return ranked.keep(count);
  }

  /** Returns a weight that a few more than {@code count} are likely to pass, from a sample. */
  private static float guessFloor(float[] weights, int size, int count) {
    double expected = (double) count / SAMPLE_STEP;
    int wanted = (int) (expected + 3 * Math.sqrt(expected) + 2);
    if (wanted >= size / SAMPLE_STEP) {
      return 0;
    }
    TopK sample = new TopK();
    for (int i = 0; i < size; i += SAMPLE_STEP) {
      sample.add(i, weights[i]);
    }
    return weightOf(sample.keep(wanted + 1).keep(wanted).keys[wanted]);
  }

  /** Replaces the candidates. Which weights pass cannot be predicted, so it does not branch. */
  private void addAbove(float floor, IntUnaryOperator ids, float[] weights, int length) {
    clear();
    int[] places = new int[Math.min(length, BLOCK)];
    for (int from = 0; from < length; from += BLOCK) {
      int passed = 0;
      for (int i = from, to = Math.min(length, from + BLOCK); i < to; i++) {
        places[passed] = i;
        passed += Float.floatToRawIntBits(floor - weights[i]) >>> 31;
      }
      for (int i = 0; i < passed; i++) {
        add(ids.applyAsInt(places[i]), weights[places[i]]);
      }
    }
  }

  /** Puts a key into the heap, at a place or under it. */
  private void sink(int from, long key) {
    int place = from;
    for (int child; (child = 2 * place + 1) < size; place = child) {
      child += child + 1 < size && keys[child + 1] > keys[child] ? 1 : 0;
      if (keys[child] < key) {
        break;
      }
      keys[place] = keys[child];
    }
    keys[place] = key;
  }

  /** Adds a candidate, whose id is not negative. */
  public void add(int id, float weight) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, size * 2);
    }
    keys[size++] = key(id, weight);
  }

  private static long key(int id, float weight) {
    return (long) ~sortable(Float.floatToRawIntBits(weight)) << 32 | id;
  }

  private static float weightOf(long key) {
    return Float.intBitsToFloat(sortable(~(int) (key >>> 32)));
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
      weights[i] = weightOf(keys[i]);
    }
    return weights;
  }
}

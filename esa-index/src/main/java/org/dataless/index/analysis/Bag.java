package org.dataless.index.analysis;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The distinct ids in a text, in order of first occurrence, with their counts. */
public final class Bag {
  private static final int LARGEST_GUESS = 1 << 12;
  private static final float[] DAMPED = new float[256];

  static {
    for (int count = 1; count < DAMPED.length; count++) {
      DAMPED[count] = (float) (1 + StrictMath.log(count));
    }
  }

  private int[] ids;
  private int[] counts;
  private int[] firsts;
  private int[] slots;
  private int size;

  /** If occurrences have weights: for each id, their sum and then the greatest. */
  private float @Nullable [] weighted;

  /** Counts the ids that are not negative among the first {@code length}. */
  public Bag(int[] values, int length) {
    this(values, length, null);
  }

  /** As {@link #Bag(int[], int)}, with a positive weight for each place, or null if all are 1. */
  public Bag(int[] values, int length, @Nullable IntToDoubleFunction weights) {
    int present = 0;
    for (int i = 0; i < length; i++) {
      present += ~values[i] >>> 31;
    }
    // Words repeat, so a little over half as many are distinct.
    int capacity = Integer.highestOneBit(Math.max(8, Math.min(present * 5 / 8, LARGEST_GUESS))) * 2;
    ids = new int[capacity];
    counts = new int[capacity];
    firsts = new int[capacity];
    slots = new int[capacity * 2];
    weighted = weights == null ? null : new float[2 * capacity];
    for (int place = 0; place < length; place++) {
      if (values[place] >= 0) {
        int index = add(values[place], place);
        float[] sums = weighted;
        if (weights != null && sums != null) {
          float weight = (float) weights.applyAsDouble(place);
          sums[2 * index] += weight;
          if (weight > sums[2 * index + 1]) {
            sums[2 * index + 1] = weight;
            firsts[index] = place;
          }
        }
      }
    }
  }

  /** Counts an id, and returns its index. */
  private int add(int id, int place) {
    int slot = slotOf(id);
    if (slots[slot] != 0) {
      counts[slots[slot] - 1]++;
      return slots[slot] - 1;
    }
    ids[size] = id;
    counts[size] = 1;
    firsts[size] = place;
    slots[slot] = ++size;
    if (size == ids.length) {
      grow();
    }
    return size - 1;
  }

  private int slotOf(int id) {
    int mask = slots.length - 1;
    int slot = (id * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
    while (slots[slot] != 0 && ids[slots[slot] - 1] != id) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    ids = Arrays.copyOf(ids, size * 2);
    counts = Arrays.copyOf(counts, size * 2);
    firsts = Arrays.copyOf(firsts, size * 2);
    weighted = weighted == null ? null : Arrays.copyOf(weighted, size * 4);
    slots = new int[size * 4];
    for (int i = 0; i < size; i++) {
      slots[slotOf(ids[i])] = i + 1;
    }
  }

  /** Returns the number of distinct ids. */
  public int size() {
    return size;
  }

  /** Returns the id at an index. */
  public int id(int index) {
    return ids[index];
  }

  /** Returns an id's index, or -1. */
  public int indexOf(int id) {
    return id < 0 ? -1 : slots[slotOf(id)] - 1;
  }

  /** Returns where the id at an index first occurs with its greatest weight. */
  public int first(int index) {
    return firsts[index];
  }

  /** Returns how often the id at an index occurs. */
  public int count(int index) {
    return counts[index];
  }

  /** Returns the damped count of the id at an index, times the weight of its heaviest place. */
  public float dampedCount(int index) {
    if (weighted == null) {
      return damp(counts[index]);
    }
    float heaviest = weighted[2 * index + 1];
    if (counts[index] == 1) {
      return heaviest;
    }
    float count = weighted[2 * index] / heaviest;
    int whole = (int) count;
    return heaviest * (damp(whole) + (count - whole) * (damp(whole + 1) - damp(whole)));
  }

  /** Returns 1 + ln(count), so that repeating a word adds less and less. */
  public static float damp(int count) {
    return count < DAMPED.length ? DAMPED[count] : (float) (1 + StrictMath.log(count));
  }
}

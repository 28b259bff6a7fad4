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

  // Entries are numbered from 1 here, so that 0 marks an empty slot and needs no branch.
  private int[] ids;
  private float[] totals;

  /** The bits of an entry's greatest weight, above the complement of its first place with that. */
  private long[] heaviest;

  private int[] slots;
  private int size;

  /** Counts the ids that are not negative among the first {@code length}. */
  public Bag(int[] values, int length) {
    this(values, length, null);
  }

  /** As {@link #Bag(int[], int)}, with a positive weight for each place, or null if all are 1. */
  public Bag(int[] values, int length, @Nullable IntToDoubleFunction weights) {
    int[] places = new int[length];
    int present = 0;
    for (int place = 0; place < length; place++) {
      places[present] = place;
      present += ~values[place] >>> 31;
    }
    // Words repeat, so a long text has far fewer distinct ones.
    int capacity = 2 + Math.min(present, Math.min(32 + present * 5 / 8, LARGEST_GUESS));
    ids = new int[capacity];
    totals = new float[capacity];
    heaviest = new long[capacity];
    slots = new int[Integer.highestOneBit(capacity) * 4];
    for (int i = 0; i < present; i++) {
      int place = places[i];
      add(values[place], place, weights == null ? 1 : (float) weights.applyAsDouble(place));
    }
  }

  /** Whether an id is new cannot be predicted, so nothing here branches on it. */
  private void add(int id, int place, float weight) {
    int slot = slotOf(id);
    int isNew = (slots[slot] - 1) >>> 31;
    size += isNew;
    int entry = slots[slot] + (size & -isNew);
    slots[slot] = entry;
    ids[entry] = id;
    totals[entry] += weight;
    long gain =
        ((long) Float.floatToRawIntBits(weight) << 32 | (~place & 0xFFFFFFFFL)) - heaviest[entry];
    heaviest[entry] += gain & ~(gain >> 63);
    if (size + 1 == ids.length) {
      grow();
    }
  }

  /** Returns the slot that has an id, or else the empty one where it belongs. */
  private int slotOf(int id) {
    int mask = slots.length - 1;
    int slot = (id * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
    while ((-slots[slot] & -(ids[slots[slot]] ^ id)) < 0) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    ids = Arrays.copyOf(ids, ids.length * 2);
    totals = Arrays.copyOf(totals, ids.length);
    heaviest = Arrays.copyOf(heaviest, ids.length);
    slots = new int[slots.length * 2];
    for (int entry = 1; entry <= size; entry++) {
      slots[slotOf(ids[entry])] = entry;
    }
  }

  /** Returns the number of distinct ids. */
  public int size() {
    return size;
  }

  /** Returns the id at an index. */
  public int id(int index) {
    return ids[index + 1];
  }

  /** Returns an id's index, or -1. */
  public int indexOf(int id) {
    return id < 0 ? -1 : slots[slotOf(id)] - 1;
  }

  /** Returns where the id at an index first occurs with its greatest weight. */
  public int first(int index) {
    return ~(int) heaviest[index + 1];
  }

  /** Returns the damped count of the id at an index, times the weight of its heaviest place. */
  public float dampedCount(int index) {
    float weight = Float.intBitsToFloat((int) (heaviest[index + 1] >>> 32));
    float count = totals[index + 1] / weight;
    int whole = (int) count;
    return weight * (damp(whole) + (count - whole) * (damp(whole + 1) - damp(whole)));
  }

  /** Returns 1 + ln(count), so that repeating a word adds less and less. */
  public static float damp(int count) {
    return count < DAMPED.length ? DAMPED[count] : (float) (1 + StrictMath.log(count));
  }
}

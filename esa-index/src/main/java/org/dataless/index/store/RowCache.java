package org.dataless.index.store;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.apache.lucene.util.BitUtil;
import org.dataless.index.kernel.Kernels;
import org.dataless.index.kernel.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * Vectors at a byte an element, each made on first use and kept on the heap. A hit and a miss give
 * the same bits. Thread-safe.
 */
public final class RowCache {
  private static final int MOST_SLOTS = 1 << 18;
  private static final int OVERHEAD = 48;
  private static final int CACHE_LINE = 64;

  /** The processor fetches the rest of a longer row by itself. */
  private static final int FETCHED_AHEAD = 256;

  private final Source source;
  private final int width;

  /**
   * An entry is one array: a byte for each element, then the size of a unit as a float, then the
   * id. Threads may fill a slot twice, to the same effect.
   */
  private final AtomicReferenceArray<byte @Nullable []> slots;

  /** Makes rows. */
  public interface Source {
    /** Writes a row as whole {@code units}, which start as zeros, and returns the size of one. */
    float write(int id, byte[] units);
  }

  /**
   * Creates a cache for ids below {@code ids}, of which the lowest are the commonest. It takes at
   * most {@code budget} bytes, or an eighth of the heap.
   */
  public RowCache(int ids, int width, long budget, Source source) {
    this.source = source;
    this.width = width;
    slots = new AtomicReferenceArray<>(slotCount(ids, width, budget));
  }

  /** Returns the bytes that such a cache takes once it is full. */
  public static long largest(int ids, int width, long budget) {
    return (long) slotCount(ids, width, budget) * (width + OVERHEAD);
  }

  private static int slotCount(int ids, int width, long budget) {
    long bytes = Math.min(budget, Runtime.getRuntime().maxMemory() / 8);
    return 1 + (int) Math.min(bytes / (width + OVERHEAD), Math.min(ids, MOST_SLOTS));
  }

  /** Adds {@code weight} times a row to {@code sum}. */
  public void addTo(float[] sum, int id, float weight) {
    addTo(sum, new int[] {id}, new float[] {weight}, 1);
  }

  /**
   * Adds {@code weights[i]} times row {@code ids[i]} to {@code sum}, for the first {@code count}.
   */
  public void addTo(float[] sum, int[] ids, float[] weights, int count) {
    for (int from = 0; from < count; from += heldAtOnce()) {
      float[] factors = new float[Math.min(heldAtOnce(), count - from)];
      byte[][] entries = fetch(ids, from, factors);
      for (int i = 0; i < entries.length; i++) {
        factors[i] *= weights[from + i];
      }
      Kernels.BEST.addRows(sum, factors, entries, entries.length);
    }
  }

  /**
   * Returns a vector's dot product with each of some rows. The vector is rounded to about five
   * digits, because sums of whole numbers are fast and the same on every CPU.
   */
  public float[] dots(float[] vector, int[] ids) {
    int withoutOverflow = Integer.MAX_VALUE / 128 / Math.max(width, 256);
    float unit = Vectors.largest(vector) / withoutOverflow;
    int[] whole = new int[width];
    for (int i = 0; i < width && unit > 0; i++) {
      whole[i] = (int) Math.rint(vector[i] / unit);
    }
    float[] dots = new float[ids.length];
    for (int from = 0; from < ids.length; from += heldAtOnce()) {
      float[] units = new float[Math.min(heldAtOnce(), ids.length - from)];
      byte[][] entries = fetch(ids, from, units);
      for (int i = 0; i < entries.length; i++) {
        dots[from + i] = unit * units[i] * Kernels.BEST.dot(whole, entries[i]);
      }
    }
    return dots;
  }

  /** A long text would otherwise need more memory than the cache has. */
  private int heldAtOnce() {
    return 1 + slots.length() / 8;
  }

  /**
   * Returns as many entries as there are {@code units}, and fills those. Most of the time goes in
   * waiting for memory, so each step is a short loop over them all, in which the waits overlap.
   */
  private byte[][] fetch(int[] ids, int from, float[] units) {
    byte[][] entries = new byte[units.length][];
    for (int i = 0; i < entries.length; i++) {
      entries[i] = slots.getAcquire(slotOf(ids[from + i]));
    }
    for (int i = 0; i < entries.length; i++) {
      entries[i] = checked(entries[i], ids[from + i]);
    }
    // Java cannot prefetch, so this reads a byte from each line of the cache, for nothing else.
    for (int at = 0; at < Math.min(width, FETCHED_AHEAD); at += CACHE_LINE) {
      for (int i = 0; i < entries.length; i++) {
        units[i] = entries[i][at];
      }
    }
    for (int i = 0; i < entries.length; i++) {
      units[i] = unit(entries[i]);
    }
    return entries;
  }

  /** Returns a copy of one row. */
  public float[] get(int id) {
    float[] row = new float[width];
    addTo(row, id, 1);
    return row;
  }

  /** Returns one element of a row. */
  public float get(int id, int element) {
    byte[] entry = checked(slots.getAcquire(slotOf(id)), id);
    return unit(entry) * entry[element];
  }

  private float unit(byte[] entry) {
    return (float) BitUtil.VH_LE_FLOAT.get(entry, width);
  }

  /** Ids past the end share the upper half, and leave the commonest their own slots. */
  private int slotOf(int id) {
    int half = slots.length() / 2;
    return id < slots.length() ? id : half + id % (slots.length() - half);
  }

  /** Returns what a slot held if that is the id's entry, and else makes the entry. */
  private byte[] checked(byte @Nullable [] entry, int id) {
    return entry != null && (int) BitUtil.VH_LE_INT.get(entry, width + Float.BYTES) == id
        ? entry
        : fill(id);
  }

  private byte[] fill(int id) {
    byte[] entry = new byte[width + Float.BYTES + Integer.BYTES];
    BitUtil.VH_LE_FLOAT.set(entry, width, source.write(id, entry));
    BitUtil.VH_LE_INT.set(entry, width + Float.BYTES, id);
    slots.setRelease(slotOf(id), entry);
    return entry;
  }
}

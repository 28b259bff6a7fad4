package org.dataless.classifier.blend;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import org.apache.lucene.util.BitUtil;
import org.dataless.index.analysis.Bag;
import org.dataless.index.kernel.Kernels;
import org.dataless.index.model.TextVector;
import org.dataless.index.store.ByteRows;
import org.jspecify.annotations.Nullable;

/**
 * Each word's evidence for every label, at a byte a label, worked out on first use. It takes at
 * most 96 MB or an eighth of the heap. A hit and a miss give the same bits.
 */
final class EvidenceCache {
  private static final long LARGEST = 96L << 20;
  private static final int MOST_SLOTS = 1 << 18;
  private static final int OVERHEAD = 48;

  private final IntFunction<float[]> source;

  /**
   * An entry is one array, so that it costs one cache miss: a byte for each label, then the size of
   * a unit as a float, then the id. Threads may fill a slot twice, to the same effect.
   */
  private final AtomicReferenceArray<byte @Nullable []> slots;

  private final int width;

  /** Creates a cache for ids below {@code ids}, of which the lowest are the commonest. */
  EvidenceCache(int ids, int width, IntFunction<float[]> source) {
    this.source = source;
    this.width = width;
    slots = new AtomicReferenceArray<>(slotCount(ids, width));
  }

  /** Returns the bytes that such a cache takes once it is full. */
  static long largest(int ids, int width) {
    return (long) slotCount(ids, width) * (width + OVERHEAD);
  }

  private static int slotCount(int ids, int width) {
    long budget = Math.min(LARGEST, Runtime.getRuntime().maxMemory() / 8);
    return 1 + (int) Math.min(budget / (width + OVERHEAD), Math.min(ids, MOST_SLOTS));
  }

  /**
   * Adds the weighted evidence of a text's words to the sums.
   *
   * @param rows the first id of a word without a row, whose evidence is scaled by {@code rowless}
   *     and not by {@code scale}
   */
  void addTo(float[] sums, TextVector text, int rows, float scale, float rowless) {
    Bag bag = text.bag();
    int[] words = new int[bag.size()];
    int count = 0;
    for (int i = 0; i < words.length; i++) {
      words[count] = i;
      count += text.isPair(i) ? 0 : 1;
    }
    // All the slots are read before any entry is, so that the cache misses overlap.
    byte[][] entries = new byte[count][];
    for (int i = 0; i < count; i++) {
      entries[i] = slots.getAcquire(slotOf(bag.id(words[i])));
    }
    float[] factors = new float[count];
    for (int i = 0; i < count; i++) {
      int id = bag.id(words[i]);
      entries[i] = checked(entries[i], id);
      factors[i] = (id < rows ? scale : rowless) * text.weight(words[i]) * unit(entries[i]);
    }
    Kernels.BEST.addRows(sums, factors, entries, count);
  }

  /** Returns a word's evidence for one label. */
  float get(int id, int column) {
    byte[] entry = checked(slots.getAcquire(slotOf(id)), id);
    return unit(entry) * entry[column];
  }

  private float unit(byte[] entry) {
    return (float) BitUtil.VH_LE_FLOAT.get(entry, width);
  }

  /** Ids past the end share the upper half, and leave the commonest words their own slots. */
  private int slotOf(int id) {
    int half = slots.length() / 2;
    return id < slots.length() ? id : half + id % (slots.length() - half);
  }

  /** Returns what a slot held if that is the id's entry, and else works the entry out. */
  private byte[] checked(byte @Nullable [] entry, int id) {
    return entry != null && (int) BitUtil.VH_LE_INT.get(entry, width + Float.BYTES) == id
        ? entry
        : fill(id);
  }

  private byte[] fill(int id) {
    byte[] entry = new byte[width + Float.BYTES + Integer.BYTES];
    BitUtil.VH_LE_FLOAT.set(entry, width, ByteRows.quantize(source.apply(id), entry));
    BitUtil.VH_LE_INT.set(entry, width + Float.BYTES, id);
    slots.setRelease(slotOf(id), entry);
    return entry;
  }
}

package org.dataless.classifier.blend;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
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

  /** Threads race on it harmlessly, because an entry is immutable. */
  private final @Nullable Entry[] slots;

  private static final class Entry {
    final int id;
    final float unit;
    final byte[] units;

    Entry(int id, float[] values) {
      this.id = id;
      units = new byte[values.length];
      unit = ByteRows.quantize(values, units);
    }
  }

  /** Creates a cache for ids below {@code ids}, of which the lowest are the commonest. */
  EvidenceCache(int ids, int width, IntFunction<float[]> source) {
    this.source = source;
    slots = new Entry[slotCount(ids, width)];
  }

  /** Returns the bytes that such a cache takes once it is full. */
  static long largest(int ids, int width) {
    return (long) slotCount(ids, width) * (width + OVERHEAD);
  }

  private static int slotCount(int ids, int width) {
    long budget = Math.min(LARGEST, Runtime.getRuntime().maxMemory() / 8);
    return 1 + (int) Math.min(budget / (width + OVERHEAD), Math.min(ids, MOST_SLOTS));
  }

  /** Adds the weighted evidence of a text's words to the sums, each times its id's scale. */
  void addTo(float[] sums, TextVector text, IntToDoubleFunction scales) {
    int size = text.bag().size();
    // Fetched in a loop of their own, so that the cache misses overlap.
    @Nullable Entry[] entries = new Entry[size];
    for (int i = 0; i < size; i++) {
      Entry entry = text.isPair(i) ? null : slots[slotOf(text.bag().id(i))];
      if (entry != null && entry.id == text.bag().id(i)) {
        entries[i] = entry;
      }
    }
    for (int i = 0; i < size; i++) {
      if (!text.isPair(i)) {
        Entry entry = entries[i] == null ? get(text.bag().id(i)) : entries[i];
        float scale = (float) scales.applyAsDouble(entry.id);
        Kernels.BEST.addScaled(sums, scale * text.weight(i) * entry.unit, entry.units);
      }
    }
  }

  /** Returns a word's evidence for one label. */
  float get(int id, int column) {
    Entry entry = get(id);
    return entry.unit * entry.units[column];
  }

  /** Ids past the end share the upper half, and leave the commonest words their own slots. */
  private int slotOf(int id) {
    int half = slots.length / 2;
    return id < slots.length ? id : half + id % (slots.length - half);
  }

  private Entry get(int id) {
    int slot = slotOf(id);
    Entry entry = slots[slot];
    if (entry == null || entry.id != id) {
      entry = new Entry(id, source.apply(id));
      slots[slot] = entry;
    }
    return entry;
  }
}

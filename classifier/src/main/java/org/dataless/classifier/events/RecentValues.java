package org.dataless.classifier.events;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Immutable values by key, each in one of a few slots that its key gives, so that a hit costs no
 * lock and no allocation. Threads race on it harmlessly.
 */
final class RecentValues<T> {
  private static final long LARGEST = 48L << 20;
  private static final int MOST_SLOTS = 1 << 17;

  /** With only one slot for a key, two common words would keep evicting each other. */
  private static final int SLOTS_PER_KEY = 8;

  private record Slot<T>(long key, T value) {}

  private final @Nullable Slot<T>[] slots;

  /** Takes at most 48 MB or a sixteenth of the heap, for values of about the given size. */
  @SuppressWarnings("unchecked")
  RecentValues(long bytesPerValue) {
    long size = Math.max(1, Math.min(MOST_SLOTS, budget() / bytesPerValue));
    slots = (Slot<T>[]) new Slot<?>[(int) size + SLOTS_PER_KEY];
  }

  static long budget() {
    return Math.min(LARGEST, Runtime.getRuntime().maxMemory() / 16);
  }

  @Nullable T get(long key) {
    int first = firstSlot(key);
    for (int i = first; i < first + SLOTS_PER_KEY; i++) {
      Slot<T> slot = slots[i];
      if (slot == null || slot.key == key) {
        return slot == null ? null : slot.value;
      }
    }
    return null;
  }

  /** Takes the key's first free slot, or else any of them. */
  T put(long key, T value) {
    int first = firstSlot(key);
    int free = first;
    while (free < first + SLOTS_PER_KEY && slots[free] != null) {
      free++;
    }
    boolean full = free == first + SLOTS_PER_KEY;
    slots[full ? first + ThreadLocalRandom.current().nextInt(SLOTS_PER_KEY) : free] =
        new Slot<>(key, value);
    return value;
  }

  private int firstSlot(long key) {
    long mixed = (key * 0x9E3779B97F4A7C15L) >>> Integer.SIZE;
    return (int) ((mixed * (slots.length - SLOTS_PER_KEY)) >>> Integer.SIZE);
  }
}

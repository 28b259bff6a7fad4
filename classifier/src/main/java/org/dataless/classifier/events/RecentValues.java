package org.dataless.classifier.events;

import org.jspecify.annotations.Nullable;

/**
 * Immutable values by key, each in the one slot that its key gives, so that a hit costs no lock and
 * no allocation. Threads race on it harmlessly.
 */
final class RecentValues<T> {
  private static final long LARGEST = 32L << 20;
  private static final int MOST_SLOTS = 1 << 17;

  private record Slot<T>(long key, T value) {}

  private final @Nullable Slot<T>[] slots;

  /** Takes at most 32 MB or a sixteenth of the heap, for values of about the given size. */
  @SuppressWarnings("unchecked")
  RecentValues(long bytesPerValue) {
    long size = Math.max(1, Math.min(MOST_SLOTS, budget() / bytesPerValue));
    slots = (Slot<T>[]) new Slot<?>[Integer.highestOneBit((int) size)];
  }

  static long budget() {
    return Math.min(LARGEST, Runtime.getRuntime().maxMemory() / 16);
  }

  @Nullable T get(long key) {
    Slot<T> slot = slots[indexOf(key)];
    return slot != null && slot.key == key ? slot.value : null;
  }

  T put(long key, T value) {
    slots[indexOf(key)] = new Slot<>(key, value);
    return value;
  }

  private int indexOf(long key) {
    return Long.hashCode(key) & (slots.length - 1);
  }
}

package org.dataless.index.analysis;

/**
 * Small numbers by 64-bit hash. Looking up words is bound by memory, so a slot holds the number and
 * 37 bits of its hash in one long, and costs one cache miss where a general map costs two. About
 * one lookup in 10¹¹ finds a number for a hash that has none.
 */
final class HashIndex {
  private static final int VALUE_BITS = 27;
  private static final long VALUE_MASK = (1L << VALUE_BITS) - 1;

  private final long[] slots;

  /** Makes room for {@code capacity} hashes. */
  HashIndex(int capacity) {
    slots = new long[2 * capacity + 1];
  }

  /**
   * Stores a number from 0 up to 2²⁷ − 2, unless the hash has one. Early ones are found fastest.
   */
  void putIfAbsent(long hash, int value) {
    long mixed = mix(hash);
    int slot = find(mixed);
    if (slots[slot] == 0) {
      slots[slot] = (mixed << VALUE_BITS) | (value + 1);
    }
  }

  /** Returns a hash's number, or -1. */
  int get(long hash) {
    return (int) (slots[find(mix(hash))] & VALUE_MASK) - 1;
  }

  /**
   * Returns {@link #get} of the first {@code count} hashes. Each one's first slot is read without a
   * branch, so that the cache misses overlap; the few that must look further come afterwards.
   */
  int[] getAll(long[] hashes, int count) {
    int[] values = new int[count];
    int[] displaced = new int[count];
    int left = 0;
    for (int i = 0; i < count; i++) {
      long mixed = mix(hashes[i]);
      long slot = slots[home(mixed)];
      values[i] = (int) (slot & VALUE_MASK) - 1;
      displaced[left] = i;
      left += holdsAnother(slot, mixed);
    }
    for (int i = 0; i < left; i++) {
      values[displaced[i]] = get(hashes[displaced[i]]);
    }
    return values;
  }

  /** Returns 1 if a slot is taken by another hash, and else 0. */
  private static int holdsAnother(long slot, long mixed) {
    long difference = (slot ^ (mixed << VALUE_BITS)) >>> VALUE_BITS;
    return (int) ((-difference & -(slot & VALUE_MASK)) >>> 63);
  }

  private int home(long mixed) {
    return (int) (((mixed >>> 32) * slots.length) >>> 32);
  }

  private int find(long mixed) {
    int slot = home(mixed);
    while (holdsAnother(slots[slot], mixed) != 0) {
      slot = slot + 1 == slots.length ? 0 : slot + 1;
    }
    return slot;
  }

  private static long mix(long hash) {
    long mixed = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }
}

package org.dataless.index.language;

import org.jspecify.annotations.Nullable;

/**
 * What has been worked out about recent words, by their hashes. A word may take either of two
 * places, so that two common ones seldom push each other out. Threads race on it harmlessly,
 * because an entry has only final fields.
 */
public final class RecentWords<T extends RecentWords.Entry> {
  private static final int PLACES = 1 << 17;

  private final @Nullable Entry[] entries = new Entry[PLACES];

  /** Something about one word. */
  public abstract static class Entry {
    private final long hash;

    /** Takes the word's hash. */
    protected Entry(long hash) {
      this.hash = hash;
    }
  }

  private static int place(long hash) {
    return (int) (hash >>> 40) & (PLACES - 2);
  }

  /** Returns a word's entry, or null. */
  @SuppressWarnings("unchecked") // Only put writes entries.
  public @Nullable T get(long hash) {
    Entry entry = entries[place(hash)];
    if (entry != null && entry.hash != hash) {
      entry = entries[place(hash) + 1];
    }
    return entry != null && entry.hash == hash ? (T) entry : null;
  }

  /** Remembers an entry, and returns it. */
  public T put(T entry) {
    int place = place(((Entry) entry).hash);
    entries[place + 1] = entries[place];
    entries[place] = entry;
    return entry;
  }
}

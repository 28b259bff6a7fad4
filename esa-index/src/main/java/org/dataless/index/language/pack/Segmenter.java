package org.dataless.index.language.pack;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.List;
import org.dataless.index.language.Orthography;

/** Cuts text that is written without spaces into its likeliest words, by Viterbi. Thread-safe. */
final class Segmenter {
  private static final int NONE = -1;
  private static final int PREFIX = -2;
  private static final int UNKNOWN_RARITY = PackFile.RAREST + 4;
  private static final int RARITY_BITS = 5;

  /** By the hash of some characters: their key and its rarity, or {@link #PREFIX}. */
  private final LongIntHashMap entries = new LongIntHashMap();

  /** Takes a word: its stretch of the text, and its key or a negative number. */
  interface WordVisitor {
    void visit(int start, int end, int key);
  }

  Segmenter(PackFile file) {
    List<String> keys = file.keys();
    for (int key = 0; key < keys.size(); key++) {
      String word = keys.get(key);
      if (Orthography.isUnspaced(word.codePointAt(0))) {
        long hash = 0;
        for (int i = 0; i < word.length(); i++) {
          hash = extend(hash, word.charAt(i));
          entries.putIfAbsent(hash, PREFIX);
        }
        entries.put(hash, key << RARITY_BITS | file.rarity(key));
      }
    }
  }

  private static long extend(long hash, char c) {
    return (hash + c) * 0x9E3779B97F4A7C15L;
  }

  /** Visits the words between two offsets, in order. */
  void cut(String text, int from, int to, WordVisitor visitor) {
    int length = to - from;
    // For each offset: the least rarity of what follows, and the word that begins there.
    int[] rarities = new int[length + 1];
    int[] ends = new int[length];
    int[] keys = new int[length];
    for (int start = length - 1; start >= 0; start--) {
      rarities[start] = UNKNOWN_RARITY + rarities[start + 1];
      ends[start] = start + 1;
      keys[start] = NONE;
      long hash = 0;
      for (int end = start + 1, entry = PREFIX; end <= length && entry != NONE; end++) {
        hash = extend(hash, text.charAt(from + end - 1));
        entry = entries.getOrDefault(hash, NONE);
        int rarity = (entry & ((1 << RARITY_BITS) - 1)) + rarities[end];
        if (entry >= 0 && rarity <= rarities[start]) {
          rarities[start] = rarity;
          ends[start] = end;
          keys[start] = entry >> RARITY_BITS;
        }
      }
    }
    for (int start = 0; start < length; start = ends[start]) {
      visitor.visit(from + start, from + ends[start], keys[start]);
    }
  }
}

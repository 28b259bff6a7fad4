package org.dataless.index.language.pack;

import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.List;
import org.dataless.index.analysis.WordList;
import org.dataless.index.analysis.Words;

/**
 * A pack's keys of several words. A phrase matches by the beginnings of its words, so that "cartes
 * bancaires" finds "carte bancaire". Thread-safe.
 */
final class PackPhrases {
  /** No phrase begins with these words. */
  static final int NONE = -1;

  /** Only longer phrases begin with these words. */
  static final int PREFIX = -2;

  private static final int BEGINNING = 5;
  private static final int LONGEST_FUNCTION_WORD = 3;

  private final LongIntHashMap places = new LongIntHashMap();

  /** By key: the hash of the whole words, for a phrase that matches only as it is written. */
  private final IntLongHashMap exactHashes = new IntLongHashMap();

  PackPhrases(List<String> keys) {
    for (int key = 0; key < keys.size(); key++) {
      if (keys.get(key).indexOf(' ') > 0) {
        long hash = 0;
        long exact = 0;
        int longWords = 0;
        for (String word : keys.get(key).split(" ", -1)) {
          hash = extend(hash, beginning(word));
          places.putIfAbsent(hash, PREFIX);
          exact = extend(exact, Words.hash(word));
          longWords += word.length() > LONGEST_FUNCTION_WORD ? 1 : 0;
        }
        places.put(hash, key);
        if (longWords < 2) {
          exactHashes.put(key, exact);
        }
      }
    }
  }

  /** Returns the hash by which a word matches in a phrase. */
  static long beginning(String word) {
    String bare = Spellings.unaccented(Spellings.withoutElision(word));
    return Words.hash(bare.substring(0, Math.min(bare.length(), BEGINNING)));
  }

  /** Returns the hash of a phrase from that of the words before its last, which is 0 for none. */
  static long extend(long hash, long beginning) {
    return Long.rotateLeft(hash, 29) * 31 + beginning;
  }

  /** Returns a phrase's key, {@link #PREFIX} or {@link #NONE}. */
  int find(long hash) {
    return places.getOrDefault(hash, NONE);
  }

  /**
   * Returns whether some words, which begin like a key's, are that phrase. One long word is too
   * little to go by: "partido de" is not "partir de".
   */
  boolean confirms(int key, WordList words, int first, int last) {
    long exact = exactHashes.getOrDefault(key, 0);
    long hash = 0;
    for (int word = first; word <= last && exact != 0; word++) {
      hash = extend(hash, words.hash(word));
    }
    return hash == exact;
  }
}

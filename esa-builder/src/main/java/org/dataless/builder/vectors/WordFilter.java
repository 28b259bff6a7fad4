package org.dataless.builder.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Locale;
import org.dataless.index.analysis.Words;
import org.dataless.index.language.Orthography;
import org.dataless.index.store.WordTable;
import org.jspecify.annotations.Nullable;

/** Decides which of a vector file's entries a model can use, and accounts for the others. */
final class WordFilter {
  /** Larger numbers are damage, and their squares would overflow. */
  private static final float LARGEST = 1e12f;

  private final int limit;
  private final Orthography orthography;
  private final LongHashSet seen = new LongHashSet();
  private boolean fitted;
  private long entries;
  private long malformed;
  private long unusable;
  private long repeated;

  WordFilter(int limit, Orthography orthography) {
    this.orthography = orthography;
    this.limit = limit;
  }

  /** Takes the next entry, and returns its normalised word if a model can use it. */
  @Nullable String admit(byte[] bytes, int length) {
    String entry = new String(bytes, 0, length, UTF_8);
    if (entries++ == 0 && entry.equals(WordTable.FITTED_MARK)) {
      fitted = true;
      return null;
    } else if (entry.isEmpty() || entry.indexOf('\uFFFD') >= 0) {
      malformed++;
      return null;
    }
    int joint = fitted ? entry.indexOf(WordTable.PAIR_JOINT) : -1;
    if (joint < 0
        ? !isWord(entry)
        : !isWord(entry.substring(0, joint)) || !isWord(entry.substring(joint + 1))) {
      unusable++;
      return null;
    }
    String word = Words.normalize(orthography.respell(entry));
    if (!seen.add(Words.hash(word))) {
      repeated++;
      return null;
    }
    return word;
  }

  private boolean isWord(String entry) {
    Words cursor = new Words(entry, orthography);
    return cursor.next() && cursor.start() == 0 && cursor.end() == entry.length();
  }

  /** Returns whether an admitted word's vector is sound. If not, the word counts as malformed. */
  boolean confirm(String word, float[] vector) {
    boolean sound = isSound(vector);
    if (!sound) {
      seen.remove(Words.hash(word));
      malformed++;
    }
    return sound;
  }

  static boolean isSound(float[] vector) {
    for (float value : vector) {
      if (!(Math.abs(value) < LARGEST)) {
        return false;
      }
    }
    return true;
  }

  boolean isFull() {
    return seen.size() >= limit;
  }

  boolean fitted() {
    return fitted;
  }

  /** Returns whether enough entries were sound for this to have been a vector file. */
  boolean isPlausible() {
    return seen.size() > malformed;
  }

  String account() {
    return String.format(
        Locale.ROOT,
        "kept %,d words%s; skipped %,d malformed, %,d not a single word, %,d other spellings",
        seen.size(),
        isFull() ? " (--max-words)" : "",
        malformed,
        unusable,
        repeated);
  }
}

package org.dataless.index.analysis;

import static org.dataless.index.language.Orthography.isUnspaced;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.language.Orthography;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over a text's words: runs of letters, digits and marks, with apostrophes inside them. A
 * script written without spaces yields overlapping pairs of characters.
 *
 * <p>It hashes each word while it scans, so that looking up a known word allocates nothing.
 */
public final class Words {
  /** Longer runs are encoded data rather than words, and are passed over. */
  public static final int LONGEST = 48;

  private static final long SEED = 0xCBF29CE484222325L;
  private static final char[] ASCII_LOWER = new char[128];

  static {
    for (char c = 0; c < 128; c++) {
      ASCII_LOWER[c] = Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : 0;
    }
  }

  /** The lower case of each Latin, Greek and Cyrillic letter that is otherwise normal, else 0. */
  private static final Lazy<char[]> SIMPLE_LOWER = new Lazy<>(Words::simpleLowerCase);

  private final String text;
  private final Orthography orthography;
  private @Nullable BitSet boundaries;
  private int next;
  private int start;
  private int end;
  private long hash;

  /** Places a cursor before the text's first word. */
  public Words(String text) {
    this(text, Orthography.STANDARD);
  }

  /** Places a cursor that follows one language's rules. */
  public Words(String text, Orthography orthography) {
    this.text = text;
    this.orthography = orthography;
  }

  /** Returns a text's words, normalised. */
  public static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    for (Words cursor = new Words(text); cursor.next(); ) {
      words.add(cursor.word());
    }
    return words;
  }

  /** Moves to the next word, and returns false if there is none. */
  public boolean next() {
    while (next < text.length()) {
      char c = text.charAt(next);
      if (c < 128 && ASCII_LOWER[c] == 0) {
        next++;
      } else if (readAt(next)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a word can begin at an offset. */
  static boolean beginsAt(String text, int at) {
    char c = text.charAt(at);
    return c < 128 ? ASCII_LOWER[c] != 0 : Character.isLetterOrDigit(text.codePointAt(at));
  }

  /** Reads the word that begins at an offset, and returns false if it is to be passed over. */
  boolean readAt(int from) {
    int length = text.length();
    int at = from;
    long sum = SEED;
    char c = 0;
    for (; at < length; at++) {
      c = text.charAt(at);
      if (c < 128 && ASCII_LOWER[c] != 0) {
        sum = mix(sum, ASCII_LOWER[c]);
      } else if ((c == '\'' || c == '’') && at > from && isAsciiLetter(text, at + 1)) {
        sum = mix(sum, '\'');
      } else {
        break;
      }
    }
    boolean plain = c < 128 && c != '\'' && orthography == Orthography.STANDARD;
    start = from;
    end = at;
    next = at;
    if (!plain) {
      scanInFull();
    }
    if (end == start || end - start > LONGEST) {
      return false;
    }
    hash = plain ? sum : hashInFull();
    return true;
  }

  /** Most words need no normalising but their lower case, which is far quicker. */
  private long hashInFull() {
    char[] lower = SIMPLE_LOWER.get();
    long sum = SEED;
    for (int at = start; at < end; at++) {
      char c = text.charAt(at);
      c = c < lower.length ? lower[c] : Orthography.isCommonIdeograph(c) ? c : 0;
      if (c == 0 || orthography != Orthography.STANDARD) {
        return hash(word());
      }
      sum = mix(sum, c);
    }
    return sum;
  }

  private static char[] simpleLowerCase() {
    char[] lower = new char[0x500];
    for (char c = 0; c < lower.length; c++) {
      boolean simple = Character.isLetterOrDigit(c) || c == '\'';
      if (simple && Normalizer.isNormalized(String.valueOf(c), Normalizer.Form.NFKC)) {
        lower[c] = Character.toLowerCase(c);
      }
    }
    return lower;
  }

  /** Returns the offset at which to look for the next word. */
  int resume() {
    return next;
  }

  /** Returns whether the text has a letter from A to Z, in either case, at an offset. */
  static boolean isAsciiLetter(String text, int at) {
    return at < text.length() && (char) ((text.charAt(at) | 0x20) - 'a') < 26;
  }

  /** Scans from {@code start} again, by code point. */
  private void scanInFull() {
    int first = text.codePointAt(start);
    int second = start + Character.charCount(first);
    if (!Character.isLetterOrDigit(first)) {
      end = start;
      next = second;
    } else if (orthography.usesDictionary(first)) {
      boundaries = boundaries == null ? orthography.boundaries(text) : boundaries;
      end = boundaries.nextSetBit(second);
      next = end;
    } else if (isUnspaced(first)) {
      boolean pair = second < text.length() && isUnspaced(text.codePointAt(second));
      boolean covered = start > 0 && isUnspaced(text.codePointBefore(start));
      end = pair ? text.offsetByCodePoints(second, 1) : covered ? start : second;
      next = second;
    } else {
      end = second;
      while (end < text.length() && (continuesWord(end) || joinsWord(end))) {
        end += Character.charCount(text.codePointAt(end));
      }
      next = end;
    }
  }

  private boolean continuesWord(int at) {
    int c = text.codePointAt(at);
    int type = Character.getType(c);
    return (Character.isLetterOrDigit(c) && !isUnspaced(c))
        || ((type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK)
            && !isInvisible(c));
  }

  private boolean joinsWord(int at) {
    char c = text.charAt(at);
    return orthography.joins(c, c == '\'' || c == '’' || isInvisible(c))
        && at + 1 < text.length()
        && Character.isLetter(text.charAt(at + 1))
        && continuesWord(at + 1);
  }

  /** Soft hyphens, zero-width joiners and variation selectors. */
  private static boolean isInvisible(int c) {
    return c == 0xAD || c == 0x200C || c == 0x200D || (c >= 0xFE00 && c <= 0xFE0F);
  }

  /** Returns the offset of the word's first character. */
  public int start() {
    return start;
  }

  /** Returns the offset after the word's last character. */
  public int end() {
    return end;
  }

  /** Returns the word, normalised. */
  public String word() {
    return normalize(orthography.respell(text.substring(start, end)));
  }

  /** Returns {@link #hash(String)} of {@link #word}. */
  public long hash() {
    return hash;
  }

  /** Returns a 64-bit hash of a normalised word. It stands in for the word in lookups. */
  public static long hash(String word) {
    return hash(word, 0, word.length());
  }

  /** Returns the hash of a part of a word. */
  static long hash(String word, int from, int to) {
    return extend(SEED, word, from, to);
  }

  private static long extend(long sum, String word, int from, int to) {
    for (int i = from; i < to; i++) {
      sum = mix(sum, word.charAt(i));
    }
    return sum;
  }

  /** Returns the hash of a word with the character at {@code skipped} left out. */
  static long hashWithout(String word, int skipped) {
    return extend(hash(word, 0, skipped), word, skipped + 1, word.length());
  }

  /** Returns the hash of a word with the character at {@code first} swapped with the next. */
  static long hashSwapped(String word, int first) {
    long sum = mix(mix(hash(word, 0, first), word.charAt(first + 1)), word.charAt(first));
    return extend(sum, word, first + 2, word.length());
  }

  /** Returns the key of a phrase, from that of the words before its last, which is 0 for none. */
  static long extendPhrase(long key, long word) {
    return Long.rotateLeft(key, 23) * 0x9E3779B97F4A7C15L + word;
  }

  private static long mix(long sum, char c) {
    return (sum ^ c) * 0x9E3779B97F4A7C15L;
  }

  /** Returns a word as models store it: NFKC, lower case, with a straight apostrophe. */
  public static String normalize(String word) {
    boolean ascii = true;
    for (int i = 0; i < word.length(); i++) {
      ascii &= word.charAt(i) < 128;
    }
    if (ascii) {
      return word.toLowerCase(Locale.ROOT);
    }
    StringBuilder lower = new StringBuilder(word.length());
    Normalizer.normalize(word, Normalizer.Form.NFKC)
        .codePoints()
        .filter(c -> !isInvisible(c))
        .forEach(c -> lower.appendCodePoint(c == '’' ? '\'' : Character.toLowerCase(c)));
    return lower.toString();
  }
}

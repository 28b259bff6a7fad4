package org.dataless.index.analysis;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A text's words as they are written, after cleaning and before any is guessed or translated. */
public final class WordList {
  private static final int LARGEST_GUESS = 1 << 14;

  private final String text;
  private final boolean label;
  private int[] spans;
  private long[] hashes;
  private int[] rows = {};
  private int[] terms = {};
  private int size;
  private float @Nullable [] weights;

  /** The offsets at which quoted words have a character, or null if none was made lighter. */
  private @Nullable BitSet quoted;

  private float quoteWeight = 1;

  /** By offset: the words that are not just their stretch of the text, normalised. */
  private @Nullable IntObjectHashMap<String> spellings;

  WordList(String text, boolean label) {
    this.text = text;
    this.label = label;
    int capacity = Math.min(text.length() / 5 + 8, LARGEST_GUESS);
    spans = new int[2 * capacity];
    hashes = new long[capacity];
  }

  void add(int start, int end, long hash) {
    if (size == hashes.length) {
      spans = Arrays.copyOf(spans, 4 * size);
      hashes = Arrays.copyOf(hashes, 2 * size);
    }
    spans[2 * size] = start;
    spans[2 * size + 1] = end;
    hashes[size++] = hash;
  }

  /** Adds a word that differs from its stretch of the text, as one broken by a hyphen does. */
  void add(int start, int end, String word) {
    if (spellings == null) {
      spellings = new IntObjectHashMap<>();
    }
    spellings.put(start, word);
    add(start, end, Words.hash(word));
  }

  /** Ends the list. The lookups have loops of their own, so that their cache misses overlap. */
  void lookUpRows(Lexicon lexicon) {
    rows = lexicon.rows(hashes, size);
    terms = new int[size];
    for (int i = 0; i < size; i++) {
      terms[i] = lexicon.term(rows[i]);
    }
  }

  /** Returns how many of the words at some indexes are not stop words. */
  int countContent(BitSet indexes) {
    int count = 0;
    for (int from = indexes.nextSetBit(0), to; from >= 0; from = indexes.nextSetBit(to)) {
      to = indexes.nextClearBit(from);
      count += countContent(from, to);
    }
    return count;
  }

  /** Returns how many words of a run are not stop words. */
  int countContent(int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      count += Integer.signum(terms[i] - LexiconFile.STOP_WORD) & 1;
    }
    return count;
  }

  /** Multiplies the weights of a run of words by a positive factor. */
  void weigh(int from, int to, float factor) {
    if (weights == null) {
      weights = new float[size];
      Arrays.fill(weights, 1);
    }
    for (int i = from; i < to; i++) {
      weights[i] *= factor;
    }
  }

  /** Gives the words at some indexes the weight of quoted ones, which is less than 1. */
  void quote(BitSet indexes, float weight) {
    quoted = new BitSet(text.length());
    quoteWeight = weight;
    for (int from = indexes.nextSetBit(0), to; from >= 0; from = indexes.nextSetBit(to)) {
      to = indexes.nextClearBit(from);
      quoted.set(start(from), end(to - 1));
      weigh(from, to, weight);
    }
  }

  /** Returns the weight of a quoted word, or 1 if there is none. */
  float quoteWeight() {
    return quoteWeight;
  }

  boolean isQuotedAt(int offset) {
    return quoted != null && quoted.get(offset);
  }

  /** Takes out the words at some indexes. */
  void remove(BitSet indexes) {
    int kept = indexes.isEmpty() ? size : indexes.nextSetBit(0);
    for (int i = indexes.nextClearBit(kept); i < size; i = indexes.nextClearBit(i + 1), kept++) {
      spans[2 * kept] = spans[2 * i];
      spans[2 * kept + 1] = spans[2 * i + 1];
      hashes[kept] = hashes[i];
      rows[kept] = rows[i];
      terms[kept] = terms[i];
      if (weights != null) {
        weights[kept] = weights[i];
      }
    }
    size = kept;
  }

  /** Returns the whole original text. */
  public String text() {
    return text;
  }

  /** Returns whether the text is a label's description or example, or part of a glossary. */
  public boolean isLabel() {
    return label;
  }

  /** Returns the number of words. */
  public int size() {
    return size;
  }

  /** Returns the offset of a word's first character. */
  public int start(int index) {
    return spans[2 * index];
  }

  /** Returns the offset after a word's last character. */
  public int end(int index) {
    return spans[2 * index + 1];
  }

  /** Returns {@link Words#hash(String)} of {@link #word}. */
  public long hash(int index) {
    return hashes[index];
  }

  /** Returns a word, normalised. */
  public String word(int index) {
    return wordBetween(start(index), end(index));
  }

  /** Returns a word with the capitals that it has in the text. */
  String written(int index) {
    String spelling = spellings == null ? null : spellings.get(start(index));
    return spelling != null ? spelling : text.substring(start(index), end(index));
  }

  /** Returns a stretch of the text, normalised: a word, a part of one, or a phrase. */
  String wordBetween(int start, int end) {
    String spelling = spellings == null ? null : spellings.get(start);
    return spelling != null && spelling.length() <= end - start
        ? spelling
        : Words.normalize(text.substring(start, end));
  }

  /** Returns the row of this very word in the model's table, or -1. */
  public int row(int index) {
    return rows[index];
  }

  /** Returns the term of a word's {@link #row}, or a negative number. */
  int term(int index) {
    return terms[index];
  }

  /** Returns how much a word counts: 1 for the writer's own words, and less in a quotation. */
  public float weight(int index) {
    return weights == null ? 1 : weights[index];
  }
}

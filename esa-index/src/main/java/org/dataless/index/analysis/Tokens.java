package org.dataless.index.analysis;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A text's words, in order, each with its row of the word table, its term and its weight. Several
 * tokens share one stretch of the text where a word stands for a definition or a translation.
 */
public final class Tokens {
  private final WordList words;
  private int[] spans;
  private int[] rows;
  private int[] terms;
  private int size;
  private boolean evidence;
  private boolean foreign;
  private @Nullable String language;

  /** Null while every weight is 1. */
  private float @Nullable [] weights;

  /** Null while every token has a row. */
  private long @Nullable [] hashes;

  Tokens(WordList words) {
    this.words = words;
    int capacity = words.size() + words.size() / 16 + 4;
    spans = new int[capacity * 2];
    rows = new int[capacity];
    terms = new int[capacity];
  }

  void add(int start, int end, int row, int term, float weight) {
    if (size == rows.length) {
      grow();
    }
    if (weights == null && weight != 1) {
      weights = new float[rows.length];
      Arrays.fill(weights, 0, size, 1);
    }
    if (weights != null) {
      weights[size] = weight;
    }
    spans[2 * size] = start;
    spans[2 * size + 1] = end;
    rows[size] = row;
    terms[size++] = term;
    evidence |= row >= 0 || term >= 0;
  }

  /** Gives the last token its hash if it has no row, and says whether the user has named it. */
  void identifyLast(long hash, boolean userWord) {
    if (rows[size - 1] >= 0) {
      return;
    }
    if (hashes == null) {
      hashes = new long[rows.length];
    }
    hashes[size - 1] = hash;
    evidence |= userWord;
  }

  /** Adds one of another text's tokens, on a stretch of this text. */
  void addCopy(Tokens source, int index, int start, int end, float weight) {
    add(start, end, source.row(index), source.term(index), weight * source.weight(index));
    identifyLast(source.hash(index), source.evidence);
  }

  private void grow() {
    int capacity = size + size / 2;
    spans = Arrays.copyOf(spans, 2 * capacity);
    rows = Arrays.copyOf(rows, capacity);
    terms = Arrays.copyOf(terms, capacity);
    weights = weights == null ? null : Arrays.copyOf(weights, capacity);
    hashes = hashes == null ? null : Arrays.copyOf(hashes, capacity);
  }

  void markForeign() {
    foreign = true;
  }

  void setLanguage(String code) {
    language = code;
  }

  /** Returns the tokens that are not stop words. */
  public Tokens withoutStopWords() {
    Tokens kept = new Tokens(words);
    for (int i = 0; i < size; i++) {
      if (terms[i] != LexiconFile.STOP_WORD) {
        kept.addCopy(this, i, start(i), end(i), 1);
      }
    }
    return kept;
  }

  /** Returns whether some words weigh less for being quoted. */
  public boolean hasLightQuotes() {
    return words.quoteWeight() < 1;
  }

  /** Returns these tokens with the quoted words as heavy as the writer's own. */
  public Tokens withQuotesInFull() {
    Tokens full = new Tokens(words);
    for (int i = 0; i < size; i++) {
      full.addCopy(
          this, i, start(i), end(i), words.isQuotedAt(start(i)) ? 1 / words.quoteWeight() : 1);
    }
    return full;
  }

  /** Returns the original text, which the offsets point into. */
  public String text() {
    return words.text();
  }

  /** Returns the writer's own words as running text: no links, markup, quotations or signature. */
  public String message() {
    return OwnWords.of(words);
  }

  /** Returns the number of words, known or not. */
  public int size() {
    return size;
  }

  /** Returns the offset of a word's first character in the original text. */
  public int start(int index) {
    return spans[2 * index];
  }

  /** Returns the offset after a word's last character. */
  public int end(int index) {
    return spans[2 * index + 1];
  }

  /** Returns a word as the text spells it, normalised. */
  public String word(int index) {
    return words.wordBetween(start(index), end(index));
  }

  /** Returns a word's row, or a negative number. */
  public int row(int index) {
    return rows[index];
  }

  /** Returns a word's term, or a negative number. */
  public int term(int index) {
    return terms[index];
  }

  /** Returns what a word without a row has in common with its other forms and with no other. */
  public long hash(int index) {
    return hashes == null ? 0 : hashes[index];
  }

  /** Returns how much a word counts: 1 for the writer's own words, and less in a quotation. */
  public float weight(int index) {
    return weights == null ? 1 : weights[index];
  }

  /** Returns whether a token stands for the same stretch of the text as the one before it. */
  public boolean sharesSpan(int index) {
    return index > 0 && start(index) <= start(index - 1);
  }

  /** Returns whether some word's weight is not 1. */
  public boolean isWeighted() {
    return weights != null;
  }

  /** Returns whether some word has no row. */
  public boolean hasWordWithoutRow() {
    return hashes != null;
  }

  /** Returns whether a word is a stop word. */
  public boolean isStopWord(int index) {
    return terms[index] == LexiconFile.STOP_WORD;
  }

  /** Returns whether the text writes a word with digits alone. */
  public boolean isNumber(int index) {
    int at = start(index);
    while (at < end(index) && Character.isDigit(words.text().charAt(at))) {
      at++;
    }
    return at == end(index);
  }

  /** Returns whether a word, or a near spelling of it, is in the model. */
  public boolean isKnown(int index) {
    return rows[index] >= 0 || terms[index] >= 0;
  }

  /** Returns whether any word is known to the model, or stands in a label or the glossary. */
  public boolean hasEvidence() {
    return evidence;
  }

  /** Returns whether the text is in a language that the model cannot read. */
  public boolean isForeign() {
    return foreign;
  }

  /** Returns the code of the language that the text was translated from, or null. */
  public @Nullable String language() {
    return language;
  }

  /** Counts the rows. */
  public Bag rowBag() {
    return bag(rows);
  }

  /** Counts the terms. */
  public Bag termBag() {
    return bag(terms);
  }

  /** Counts ids of your own, one for each word, by the words' weights. */
  public Bag bag(int[] ids) {
    return weights == null ? new Bag(ids, size) : new Bag(ids, size, this::weight);
  }
}

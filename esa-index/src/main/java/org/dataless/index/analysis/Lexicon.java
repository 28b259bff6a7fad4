package org.dataless.index.analysis;

import static org.dataless.index.analysis.LexiconFile.NONE;
import static org.dataless.index.analysis.LexiconFile.STOP_WORD;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.language.Language;
import org.dataless.index.language.Orthography;
import org.dataless.index.store.CheckedFile;
import org.dataless.index.store.WordTable;
import org.jspecify.annotations.Nullable;

/** A model's words: finds their rows and terms, and starts a {@link TextAnalyzer}. Thread-safe. */
public final class Lexicon {
  /** The longest text, in characters: some forty novels. */
  public static final int LONGEST_TEXT = 32_000_000;

  private static final int PAIR_FILTER_BITS = 19;
  private static final int SAMPLED_RARE_ROWS = 200;

  private final WordTable words;
  private final LexiconFile file;
  private final boolean english;

  /** Each row's term, after one for the row -1, so that a lookup needs no branch. */
  private final int[] rowTerms;

  private final HashIndex rows;
  private final HashIndex pairs;

  /**
   * A bit for each pair's hash. It stays in the fastest cache, and answers most lookups with no.
   */
  private final long[] pairFilter = new long[1 << (PAIR_FILTER_BITS - 6)];

  private final Language language;
  private final Lazy<HashIndex> terms = new Lazy<>(this::loadTerms);
  private final Lazy<Spelling> spelling;
  private final Lazy<Float> rareLength = new Lazy<>(this::measureRareLength);
  private final Lazy<TextAnalyzer> analyzer;
  private final Lazy<TextAnalyzer> untranslated =
      new Lazy<>(() -> analyzer().withTranslator(Translator.NONE));

  /** Loads the lookup table alone, with no translation and no glossary. */
  public Lexicon(Language language, WordTable words, LexiconFile file) {
    this(language, words, file, null, lexicon -> Translator.NONE);
  }

  /**
   * Loads the lookup table. The first text loads the translator, and any glossary in the concepts'
   * file.
   */
  public Lexicon(
      Language language,
      WordTable words,
      LexiconFile file,
      @Nullable CheckedFile concepts,
      Function<Lexicon, Translator> translator) {
    this.words = words;
    this.file = file;
    this.language = language;
    english = language.code().equals("en");
    rowTerms = new int[1 + words.size()];
    rowTerms[0] = NONE;
    file.rowTerms().get(rowTerms, 1, words.size());
    long[] hashes = file.rowHashes();
    int pairCount = 0;
    for (int row = 0; row < hashes.length; row++) {
      pairCount += isPair(row) ? 1 : 0;
    }
    pairs = new HashIndex(pairCount);
    rows = new HashIndex(hashes.length - pairCount);
    for (int row = 0; row < hashes.length; row++) {
      (isPair(row) ? pairs : rows).putIfAbsent(hashes[row], row);
      if (isPair(row)) {
        int bit = filterBit(hashes[row]);
        pairFilter[bit >> 6] |= 1L << bit;
      }
    }
    spelling = new Lazy<>(() -> Spelling.ofTable(words));
    analyzer =
        new Lazy<>(
            () ->
                new TextAnalyzer(
                    this,
                    translator.apply(this),
                    false,
                    concepts == null ? Map.of() : StoredGlossary.read(concepts, this),
                    List.of()));
  }

  private HashIndex loadTerms() {
    long[] hashes = file.termHashes();
    HashIndex ids = new HashIndex(hashes.length);
    for (int term = 0; term < hashes.length; term++) {
      ids.putIfAbsent(hashes[term], term);
    }
    return ids;
  }

  private float measureRareLength() {
    float sum = 0;
    int count = 0;
    int step = 1 + words.size() / 4 / SAMPLED_RARE_ROWS;
    for (int row = words.size() / 4; row < words.size() / 2; row += step) {
      if (!isPair(row)) {
        sum += words.weight(row) * Vectors.norm(words.rows().get(row));
        count++;
      }
    }
    return sum > 0 ? sum / count : 1;
  }

  /**
   * Returns the analyzer with the default settings, and the glossary that the model was built with.
   */
  public TextAnalyzer analyzer() {
    return analyzer.get();
  }

  /** Analyses a text with {@link #analyzer}. */
  public Tokens analyze(String text) {
    return analyzer().analyze(text);
  }

  /** Analyses a text that is known to be in the model's language, such as a concept's title. */
  public Tokens analyzeUntranslated(String text) {
    return untranslated.get().analyze(text);
  }

  /** Returns the rules by which the model's texts fall into words. */
  public Orthography orthography() {
    return language.orthography();
  }

  /** Returns the row of the word with this hash, or -1. */
  public int row(long hash) {
    return rows.get(hash);
  }

  /** Returns the {@link #row} of the first {@code count} hashes. */
  int[] rows(long[] hashes, int count) {
    return rows.getAll(hashes, count);
  }

  /** Returns the row of a normalised word, or else of the commonest word with its stem, or -1. */
  public int rowOrStemRow(String word) {
    int row = row(Words.hash(word));
    String stem = row >= 0 ? null : stem(word);
    int term = stem == null ? NONE : termOf(stem);
    return term >= 0 ? termRow(term) : row;
  }

  /** Returns, for each token, the row of the pair that it makes with the one before, or -1. */
  public int[] pairRows(Tokens text) {
    int[] tokens = new int[text.size()];
    long[] keys = new long[tokens.length];
    int count = 0;
    for (int token = 1; token < tokens.length; token++) {
      tokens[count] = token;
      keys[count] = LexiconFile.pairKey(text.row(token - 1), text.row(token));
      int bit = filterBit(keys[count]);
      count += (int) (pairFilter[bit >> 6] >>> bit) & 1;
    }
    int[] likely = pairs.getAll(keys, count);
    int[] found = new int[tokens.length];
    Arrays.fill(found, NONE);
    for (int i = 0; i < count; i++) {
      int token = tokens[i];
      // The words of a definition or a translation are not neighbours in the text.
      boolean apart = text.isWeighted() && (text.sharesSpan(token) || text.sharesSpan(token - 1));
      found[token] = apart || (text.row(token - 1) | text.row(token)) < 0 ? NONE : likely[i];
    }
    return found;
  }

  private static int filterBit(long key) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - PAIR_FILTER_BITS));
  }

  /** Returns whether a row stands for two words. */
  public boolean isPair(int row) {
    return term(row) == LexiconFile.PAIR;
  }

  /** Returns whether a number is the row of a stop word. */
  public boolean isStopWord(int row) {
    return term(row) == STOP_WORD;
  }

  /** Returns the term of a row's word, or a negative number. */
  public int term(int row) {
    return rowTerms[row + 1];
  }

  /** Returns the length of a rare word's weighted vector, which a word without a row counts for. */
  public float rareLength() {
    return rareLength.get();
  }

  WordTable words() {
    return words;
  }

  boolean isEnglish() {
    return english;
  }

  /** Returns a normalised word's stem, or null for a stop word. */
  @Nullable String stem(String word) {
    return language.term(word);
  }

  /** Returns a stem's term, or -1. */
  int termOf(String stem) {
    return terms.get().get(Words.hash(stem));
  }

  /** Returns the row of a term's commonest word, or -1. */
  int termRow(int term) {
    return file.termRow(term);
  }

  /** Returns the row of the common word that a misspelt one stands for, or -1. */
  int correct(String word) {
    return Spelling.isSpelt(word) ? spelling.get().correct(word) : NONE;
  }
}

package org.dataless.index.analysis;

import com.carrotsearch.hppc.ObjectIntHashMap;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.store.IndexOutput;
import org.dataless.index.language.Language;
import org.dataless.index.store.CheckedFile;
import org.dataless.index.store.StringTable;
import org.dataless.index.store.TermIndex;
import org.dataless.index.store.WordTable;

/**
 * {@code lexicon.bin}: the links between the word table and the terms, so that a known word needs
 * no stemming.
 *
 * <p>Layout: {@code int} each row's term, or {@link #NONE}, {@link #STOP_WORD} or {@link #PAIR};
 * {@code int} each term's commonest row, or {@link #NONE}; {@code long} each row's hash; {@code
 * long} each term's hash; and a {@link StringTable} that only the first release reads.
 */
public final class LexiconFile {
  /** No such term or row. */
  public static final int NONE = -1;

  /** The term of a stop word. */
  public static final int STOP_WORD = -2;

  /** The term of a row that stands for two words. Its hash is their {@link #pairKey}. */
  public static final int PAIR = -3;

  public static final String KIND = "lexicon";

  private final CheckedFile file;
  private final int rows;
  private final int terms;

  public LexiconFile(CheckedFile file, int rows, int terms) {
    this.file = file;
    this.rows = rows;
    this.terms = terms;
  }

  /** Returns the term of every row. */
  IntBuffer rowTerms() {
    return file.slice(file.start(), 4 * rows).asIntBuffer();
  }

  /** Returns the row of a term's commonest word, or {@link #NONE}. */
  public int termRow(int term) {
    return file.getInt(file.start() + 4L * (rows + term));
  }

  /** Returns the hash of every row's word. */
  public long[] rowHashes() {
    return hashes(0, rows);
  }

  /** Returns the hash of every term. */
  public long[] termHashes() {
    return hashes(rows, terms);
  }

  private long[] hashes(int from, int count) {
    long[] values = new long[count];
    file.slice(file.start() + 4L * (rows + terms) + 8L * from, 8 * count)
        .asLongBuffer()
        .get(values);
    return values;
  }

  public static void write(Path folder, Language language, WordTable words, TermIndex terms)
      throws IOException {
    ObjectIntHashMap<String> ids = new ObjectIntHashMap<>(terms.size());
    for (int term = 0; term < terms.size(); term++) {
      ids.put(terms.term(term), term);
    }
    int[] termRows = new int[terms.size()];
    Arrays.fill(termRows, NONE);
    try (IndexOutput out = CheckedFile.create(folder, KIND)) {
      for (int row = 0; row < words.size(); row++) {
        String stem = language.term(words.word(row));
        int term = stem == null ? STOP_WORD : ids.getOrDefault(stem, NONE);
        term = isPair(words.word(row)) ? PAIR : term;
        out.writeInt(term);
        if (term >= 0 && termRows[term] == NONE) {
          termRows[term] = row;
        }
      }
      for (int row : termRows) {
        out.writeInt(row);
      }
      writeRowHashes(out, words);
      for (int term = 0; term < terms.size(); term++) {
        out.writeLong(Words.hash(terms.term(term)));
      }
      StringTable.write(out, List.of());
      CheckedFile.finish(out);
    }
  }

  /** Returns the key of the row for two words in a row. */
  public static long pairKey(int firstRow, int secondRow) {
    return (long) firstRow << 32 | (secondRow & 0xFFFFFFFFL);
  }

  private static boolean isPair(String word) {
    return word.indexOf(WordTable.PAIR_JOINT) >= 0;
  }

  private static void writeRowHashes(IndexOutput out, WordTable words) throws IOException {
    ObjectIntHashMap<String> rows = new ObjectIntHashMap<>(words.size());
    for (int row = 0; row < words.size(); row++) {
      rows.put(words.word(row), row);
    }
    for (int row = 0; row < words.size(); row++) {
      String word = words.word(row);
      int joint = word.indexOf(WordTable.PAIR_JOINT);
      out.writeLong(
          joint < 0
              ? Words.hash(word)
              : pairKey(
                  rows.getOrDefault(word.substring(0, joint), NONE),
                  rows.getOrDefault(word.substring(joint + 1), NONE)));
    }
  }
}

package org.dataless.index.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.IndexOutput;

/**
 * {@code words.bin}: the model's word vectors, commonest word first.
 *
 * <p>Layout: {@code int} dimension, 1 if fitted, shortest n-gram, longest n-gram, buckets; {@link
 * ByteRows} for the words and then the buckets; the words as a {@link StringTable}.
 *
 * <p>A <em>fitted</em> table was trained so that a text's vector is the plain sum of its rows. It
 * may also have rows for word pairs, written {@code turn_off}, which are added to that sum.
 */
public final class WordTable {
  /** A vector file whose first word is this one holds a fitted table. Its vector is unused. */
  public static final String FITTED_MARK = "</fitted>";

  /** Joins the two words of a pair. No single word holds it. */
  public static final char PAIR_JOINT = '_';

  public static final String KIND = "words";

  // Smooth inverse frequency, a / (a + p), with a = 0.0003 and Zipf's p = 1 / (12 rank).
  private static final float HALF_WEIGHT_RANK = 278;

  private final StringTable words;
  private final RowCache rows;
  private final int dimension;
  private final boolean fitted;
  private final Subwords subwords;

  public WordTable(CheckedFile file) {
    long at = file.start();
    dimension = file.getInt(at);
    fitted = file.getInt(at + 4) == 1;
    subwords = new Subwords(file.getInt(at + 8), file.getInt(at + 12), file.getInt(at + 16));
    words = new StringTable(file);
    rows = ByteRows.read(file, at + 20, words.size() + subwords.buckets(), dimension);
  }

  /** Returns the number of words and pairs. */
  public int size() {
    return words.size();
  }

  /** Returns the length of a vector. */
  public int dimension() {
    return dimension;
  }

  /** Returns whether rows carry their own weights. */
  public boolean fitted() {
    return fitted;
  }

  /** Returns a row's word. */
  public String word(int row) {
    return words.get(row);
  }

  /** Returns the vectors. */
  public RowCache rows() {
    return rows;
  }

  /** Returns the weight of a row in a text's vector: less for common words. */
  public float weight(int row) {
    return fitted ? 1 : weightAtRank(row);
  }

  /** Returns the smooth inverse frequency of the word at a rank, counted from 0. */
  public static float weightAtRank(int rank) {
    return (rank + 1) / (rank + 1 + HALF_WEIGHT_RANK);
  }

  /** Returns whether unknown words can be given a vector. */
  public boolean hasSubwords() {
    return subwords.buckets() > 0;
  }

  /** Returns the mean of a word's n-gram rows, or zeros if it has none. */
  public float[] subwordVector(String word) {
    float[] sum = new float[dimension];
    int[] buckets = subwords.of(word);
    for (int bucket : buckets) {
      rows.addTo(sum, size() + bucket, 1f / buckets.length);
    }
    return sum;
  }

  /** Writes the words, commonest first, and then every bucket. */
  public static final class Writer implements Closeable {
    private final IndexOutput out;
    private final List<String> words = new ArrayList<>();

    /** Starts the file in a model's folder. */
    public Writer(Path folder, int dimension, boolean fitted, Subwords subwords)
        throws IOException {
      out = CheckedFile.create(folder, KIND);
      out.writeInt(dimension);
      out.writeInt(fitted ? 1 : 0);
      out.writeInt(subwords.shortest());
      out.writeInt(subwords.longest());
      out.writeInt(subwords.buckets());
    }

    /** Adds a new word, spelt as {@code Words.normalize} spells it, with its final vector. */
    public void add(String word, float[] vector) throws IOException {
      words.add(word);
      ByteRows.write(out, vector);
    }

    /** Adds the next subword bucket, after the last word. */
    public void addBucket(float[] vector) throws IOException {
      ByteRows.write(out, vector);
    }

    @Override
    public void close() throws IOException {
      try (out) {
        StringTable.write(out, words);
        CheckedFile.finish(out);
      }
    }
  }
}

package org.dataless.builder.vectors;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.InputStreamDataInput;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.store.Subwords;
import org.dataless.index.store.WordTable;

/**
 * fastText's {@code .bin}. A word's vector is the mean of rows from all over the input matrix, so
 * the rows that are needed go to a scratch file, and none stays in memory.
 *
 * <p>Layout, little-endian: magic and version; twelve {@code int} arguments and a {@code double};
 * the dictionary's sizes and entries; a flag for quantisation; the matrix's size; and its rows, the
 * words' and then the buckets'.
 */
final class FastTextFile {
  /** The int 793712314, as Latin-1. */
  static final String MAGIC = "\u00BA\u0016O/";

  private static final int SUPERVISED = 3;
  private static final int LONGEST_NGRAM = 100;

  private final VectorFile source;
  private final InputStream in;
  private final WordFilter filter;
  private final int dimension;
  private final int words;
  private final Subwords subwords;
  private final List<Entry> kept = new ArrayList<>();
  private final ByteBuffer row;

  /** The n-grams come from the word as fastText spelt it. */
  private record Entry(int row, String spelling, String word) {}

  /** Reads up to the matrix's first row. */
  FastTextFile(VectorFile source, InputStream in, WordFilter filter) throws IOException {
    this.source = source;
    this.in = in;
    this.filter = filter;
    DataInput data = new InputStreamDataInput(in);
    int[] header = new int[19];
    data.readInts(header, 0, header.length);
    int version = header[1];
    if (version != 11 && version != 12) {
      throw source.bad("has fastText's format " + version + ", and only 11 and 12 can be read");
    }
    dimension = header[2];
    source.checkDimension(dimension);
    int buckets = header[10];
    // Supervised models of version 11 record n-grams that they did not use.
    int longest = version == 11 && header[9] == SUPERVISED ? 0 : header[12];
    words = header[17];
    if (buckets < 0
        || header[11] < 0
        || longest > LONGEST_NGRAM
        || words < 0
        || words > header[16]) {
      throw source.bad("damaged: its fastText header is impossible");
    }
    subwords =
        longest > 0 && buckets > 0 ? new Subwords(header[11], longest, buckets) : Subwords.NONE;
    data.readLong();
    boolean pruned = data.readLong() >= 0;
    readDictionary(data, header[16]);
    if (pruned || data.readByte() != 0) {
      throw source.bad("a quantised fastText model (.ftz). Give its .bin or .vec instead.");
    }
    if (data.readLong() != (long) words + buckets || data.readLong() != dimension) {
      throw source.bad("damaged: its matrix does not match its dictionary");
    }
    row = ByteBuffer.allocate(4 * dimension).order(ByteOrder.LITTLE_ENDIAN);
  }

  private void readDictionary(DataInput data, int entries) throws IOException {
    byte[] bytes = new byte[VectorRows.LONGEST_WORD];
    for (int id = 0; id < entries; id++) {
      int length = 0;
      for (byte b = data.readByte(); b != 0; b = data.readByte()) {
        bytes[length] = b;
        length = Math.min(length + 1, bytes.length - 1);
      }
      // Its count, and whether it is a word or a label.
      data.readLong();
      data.readByte();
      String word = id < words && !filter.isFull() ? filter.admit(bytes, length) : null;
      if (word != null) {
        kept.add(new Entry(id, new String(bytes, 0, length, StandardCharsets.UTF_8), word));
      }
    }
  }

  /** Writes each kept word's final vector, and then every bucket. */
  void copy(Path folder) throws IOException {
    try (FileChannel scratch =
            FileChannel.open(folder.resolve("matrix"), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
        WordTable.Writer out = new WordTable.Writer(folder, dimension, false, subwords)) {
      spool(scratch);
      float[] part = new float[dimension];
      for (int i = 0; i < kept.size(); i++) {
        float[] vector = read(scratch, i, new float[dimension]);
        int[] buckets = subwords.of(kept.get(i).spelling());
        for (int bucket : buckets) {
          Vectors.add(vector, 1, read(scratch, (long) kept.size() + bucket, part));
        }
        Vectors.scale(vector, 1f / (1 + buckets.length));
        if (filter.confirm(kept.get(i).word(), vector)) {
          out.add(kept.get(i).word(), vector);
        }
      }
      for (int bucket = 0; bucket < subwords.buckets(); bucket++) {
        if (!WordFilter.isSound(read(scratch, (long) kept.size() + bucket, part))) {
          throw source.bad("damaged: n-gram row " + bucket + " is not a vector of numbers");
        }
        out.addBucket(part);
      }
    }
  }

  private void spool(FileChannel scratch) throws IOException {
    int next = 0;
    for (long id = 0; id < (long) words + subwords.buckets(); id++) {
      source.read(this::readRow);
      boolean keptWord = next < kept.size() && kept.get(next).row() == id;
      next += keptWord ? 1 : 0;
      for (row.clear(); (keptWord || id >= words) && row.hasRemaining(); ) {
        scratch.write(row);
      }
    }
  }

  private ByteBuffer readRow() throws IOException {
    if (in.readNBytes(row.array(), 0, row.capacity()) < row.capacity()) {
      throw new EOFException();
    }
    return row;
  }

  private float[] read(FileChannel scratch, long index, float[] into) throws IOException {
    for (row.clear(); row.hasRemaining(); ) {
      if (scratch.read(row, index * row.capacity() + row.position()) < 0) {
        throw new EOFException("The scratch copy of " + source.file() + " was cut short");
      }
    }
    row.flip().asFloatBuffer().get(into);
    return into;
  }
}

package org.dataless.index.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.store.IndexOutput;

/**
 * {@code terms.bin}: each term's concept vector.
 *
 * <p>Layout: the postings, three bytes each ({@code ushort} gap to the previous concept, {@code
 * ubyte} weight; a longer gap is bridged by postings of weight 0); for each term {@code long}
 * position, {@code int} postings, {@code float} idf, {@code float} weight of one unit, {@code
 * float} length of the vector; and the terms as a {@link StringTable}.
 */
public final class TermIndex {
  public static final String KIND = "terms";
  private static final int ENTRY = 24;
  private static final int POSTING = 3;
  private static final int LONGEST_GAP = 0xFFFF;

  private final CheckedFile file;
  private final StringTable terms;
  private final long entries;

  /** Receives one term's postings, by rising concept. */
  public interface PostingVisitor {
    /** Takes one concept and the term's weight in it. */
    void visit(int concept, float weight);
  }

  public TermIndex(CheckedFile file) {
    this.file = file;
    terms = new StringTable(file);
    entries = terms.start() - (long) ENTRY * terms.size();
  }

  /** Returns the number of terms. */
  public int size() {
    return terms.size();
  }

  /** Returns a term's text. */
  public String term(int term) {
    return terms.get(term);
  }

  /** Returns a term's inverse document frequency. */
  public float idf(int term) {
    return file.getFloat(entry(term) + 12);
  }

  /** Returns the length of a term's concept vector. */
  public float norm(int term) {
    return file.getFloat(entry(term) + 20);
  }

  /** Returns the number of a term's postings. */
  public int postings(int term) {
    return file.getInt(entry(term) + 8);
  }

  /** Adds {@code weight} times a term's concept vector to {@code sums}, indexed by concept. */
  public void addTo(float[] sums, int term, float weight) {
    float unit = weight * file.getFloat(entry(term) + 16);
    int count = postings(term);
    ByteBuffer postings = slice(term, count);
    int concept = 0;
    for (int i = 0; i < count; i++) {
      int posting = postings.getInt(i * POSTING);
      concept += posting & LONGEST_GAP;
      sums[concept] += unit * (posting >>> 16 & 0xFF);
    }
  }

  /**
   * Moves the positive sums of a term's concepts to the end of a list, and leaves zeros.
   *
   * @param listed the entries that {@code ids} and {@code weights} have; there is room for one more
   *     than all the concepts
   * @return the entries that they have afterwards
   */
  public int takeSums(float[] sums, int term, int[] ids, float[] weights, int listed) {
    int count = postings(term);
    ByteBuffer postings = slice(term, count);
    int concept = 0;
    for (int i = 0; i < count; i++) {
      concept += postings.getInt(i * POSTING) & LONGEST_GAP;
      float sum = sums[concept];
      sums[concept] = 0;
      ids[listed] = concept;
      weights[listed] = sum;
      // A branch on whether another term has taken it would often be mispredicted.
      listed += -Float.floatToRawIntBits(sum) >>> 31;
    }
    return listed;
  }

  /** Visits a term's concept vector. */
  public void forEach(int term, PostingVisitor visitor) {
    float unit = file.getFloat(entry(term) + 16);
    int count = postings(term);
    ByteBuffer postings = slice(term, count);
    int concept = 0;
    for (int i = 0; i < count; i++) {
      int posting = postings.getInt(i * POSTING);
      concept += posting & LONGEST_GAP;
      int units = posting >>> 16 & 0xFF;
      if (units > 0) {
        visitor.visit(concept, unit * units);
      }
    }
  }

  // One byte more, so that the last posting too can be read as an int.
  private ByteBuffer slice(int term, int count) {
    return file.slice(file.getLong(entry(term)), count * POSTING + 1);
  }

  private long entry(int term) {
    return entries + (long) ENTRY * term;
  }

  /** Writes terms one at a time, in any order. */
  public static final class Writer implements Closeable {
    private final IndexOutput out;
    private final List<String> terms = new ArrayList<>();
    private final ByteBuffersDataOutput entries = new ByteBuffersDataOutput();

    /** Starts the file in a model's folder. */
    public Writer(Path folder) throws IOException {
      out = CheckedFile.create(folder, KIND);
    }

    /** Adds a term whose first {@code count} concepts rise and have positive weights. */
    public void add(String term, float idf, int[] concepts, float[] weights, int count)
        throws IOException {
      float largest = 0;
      for (int i = 0; i < count; i++) {
        largest = Math.max(largest, weights[i]);
      }
      float unit = largest / 255;
      long position = out.getFilePointer();
      long squares = 0;
      int previous = 0;
      for (int i = 0; i < count; i++) {
        for (; concepts[i] - previous > LONGEST_GAP; previous += LONGEST_GAP) {
          writePosting(LONGEST_GAP, 0);
        }
        int units = Math.max(1, Math.round(weights[i] / unit));
        writePosting(concepts[i] - previous, units);
        previous = concepts[i];
        squares += (long) units * units;
      }
      terms.add(term);
      entries.writeLong(position);
      entries.writeInt((int) ((out.getFilePointer() - position) / POSTING));
      entries.writeInt(Float.floatToIntBits(idf));
      entries.writeInt(Float.floatToIntBits(unit));
      entries.writeInt(Float.floatToIntBits(unit * (float) Math.sqrt((double) squares)));
    }

    private void writePosting(int gap, int units) throws IOException {
      out.writeShort((short) gap);
      out.writeByte((byte) units);
    }

    @Override
    public void close() throws IOException {
      try (out) {
        entries.copyTo(out);
        StringTable.write(out, terms);
        CheckedFile.finish(out);
      }
    }
  }
}

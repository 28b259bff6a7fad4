package org.dataless.index.concept;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.store.IndexOutput;
import org.dataless.index.kernel.Workers;
import org.dataless.index.store.CheckedFile;

/**
 * {@code neighbours.bin}: for each concept, the concepts whose titles are most like its own.
 *
 * <p>Layout: the lists, as {@code int} concept and {@code float} cosine, nearest first; then for
 * each concept {@code long} position, {@code int} length, {@code float} the lowest cosine down to
 * which its list is complete, {@code float} the length of its title's vector.
 */
public final class NeighbourFile {
  public static final String KIND = "neighbours";
  private static final int ENTRY = 20;
  private static final int LONGEST_LIST = 512;
  private static final int BATCH = 128;

  /** Up to this many concepts every pair is compared. Past it, a few neighbours may be missed. */
  private static final int MOST_COMPARED_EXACTLY = 50_000;

  private final CheckedFile file;
  private final long entries;

  public NeighbourFile(CheckedFile file, int concepts) {
    this.file = file;
    entries = file.end() - (long) ENTRY * concepts;
  }

  /** Returns whether the stored list has every neighbour with a cosine of {@code gamma} or more. */
  public boolean covers(int concept, float gamma) {
    return gamma >= file.getFloat(entry(concept) + 12);
  }

  /** Returns the length of the mean vector of a title's words. */
  public float titleNorm(int concept) {
    return file.getFloat(entry(concept) + 16);
  }

  /** Returns the stored neighbours with a cosine of {@code gamma} or more. */
  public Neighbours read(int concept, float gamma) {
    long at = file.getLong(entry(concept));
    int stored = file.getInt(entry(concept) + 8);
    int count = 0;
    while (count < stored && file.getFloat(at + 8L * count + 4) >= gamma) {
      count++;
    }
    int[] concepts = new int[count];
    float[] cosines = new float[count];
    for (int i = 0; i < count; i++) {
      concepts[i] = file.getInt(at + 8L * i);
      cosines[i] = file.getFloat(at + 8L * i + 4);
    }
    return new Neighbours(concepts, cosines);
  }

  private long entry(int concept) {
    return entries + (long) ENTRY * concept;
  }

  public static void write(Path folder, TitleSpace titles, float gamma, int threads)
      throws IOException {
    int count = titles.size();
    try (IndexOutput out = CheckedFile.create(folder, KIND)) {
      Lists lists = new Lists(out, count, gamma);
      if (count <= MOST_COMPARED_EXACTLY) {
        Workers.mapInOrder(
            IntStream.iterate(0, from -> from < count, from -> from + BATCH).iterator(),
            threads,
            from ->
                titles.scan(IntStream.range(from, Math.min(count, from + BATCH)).toArray(), gamma),
            lists::write);
      } else {
        // One more than is stored, which tells down to which cosine a list is complete.
        HashedNeighbours.of(
                Workers.map(count, BATCH, threads, titles::unit), gamma, LONGEST_LIST + 1, threads)
            .forEachRemaining(list -> lists.write(List.of(list)));
      }
      for (int concept = 0; concept < count; concept++) {
        out.writeLong(lists.positions[concept]);
        out.writeInt(lists.lengths[concept]);
        CheckedFile.writeFloat(out, lists.floors[concept]);
        CheckedFile.writeFloat(out, titles.norm(concept));
      }
      CheckedFile.finish(out);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static final class Lists {
    final IndexOutput out;
    final long[] positions;
    final int[] lengths;
    final float[] floors;
    int next;

    Lists(IndexOutput out, int count, float gamma) {
      this.out = out;
      positions = new long[count];
      lengths = new int[count];
      floors = new float[count];
      Arrays.fill(floors, gamma);
    }

    void write(List<Neighbours> batch) {
      try {
        for (Neighbours list : batch) {
          positions[next] = out.getFilePointer();
          lengths[next] = Math.min(list.size(), LONGEST_LIST);
          if (list.size() > LONGEST_LIST) {
            floors[next] = Math.nextUp(list.cosine(LONGEST_LIST));
          }
          for (int i = 0; i < lengths[next]; i++) {
            out.writeInt(list.concept(i));
            CheckedFile.writeFloat(out, list.cosine(i));
          }
          next++;
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}

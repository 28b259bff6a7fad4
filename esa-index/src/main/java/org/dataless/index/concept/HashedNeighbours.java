package org.dataless.index.concept;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Workers;

/**
 * Finds nearly all pairs of vectors with a high cosine, without trying every pair, by
 * locality-sensitive hashing (Charikar, 2002). The result is the same on any number of threads.
 *
 * <p>A vector's signature says on which side of 256 random hyperplanes it lies. Two vectors at an
 * angle θ agree in a bit with the chance 1 − θ/π. Each table groups the vectors by a few of those
 * bits, and there are enough tables for close vectors to meet in one. A pair that meets gets its
 * exact cosine, once, if its whole signatures are close too.
 */
final class HashedNeighbours {
  private static final int WORDS = 4;
  private static final int BITS = WORDS * Long.SIZE;

  /** How often a pair at the least cosine is expected to meet. */
  private static final double MEETINGS = 8;

  private static final int MOST_TABLES = 300;

  /** How many standard deviations more than expected a pair's signatures may differ. */
  private static final double DEVIATIONS = 3.5;

  /** In a group of more vectors than this, each is compared only with this many that follow it. */
  private static final int WINDOW = 2048;

  private static final int VECTORS_PER_TASK = 2048;

  private final List<float[]> units;
  private final float gamma;
  private final long[] signatures;
  private final int mostDifferences;

  /** By table: the bits by which it groups. */
  private final List<BitSet> tables = new ArrayList<>();

  private final long[][] masks;

  /** The pairs that one task found: two ids and a cosine each. */
  private record Pairs(IntArrayList ids, FloatArrayList cosines) {}

  private HashedNeighbours(List<float[]> units, float gamma, int threads) {
    this.units = units;
    this.gamma = gamma;
    Random random = new Random(1);
    signatures = sign(units, random, threads);
    double differs = StrictMath.acos(gamma) / Math.PI;
    mostDifferences =
        (int) Math.ceil(BITS * differs + DEVIATIONS * Math.sqrt(BITS * differs * (1 - differs)));
    // About eight vectors a group, unless that takes too many tables.
    double bitsForSize = StrictMath.log(units.size() / 8.0) / StrictMath.log(2);
    int bits =
        (int)
            Math.max(
                1,
                Math.min(
                    bitsForSize,
                    StrictMath.log(MEETINGS / MOST_TABLES) / StrictMath.log1p(-differs - 1e-9)));
    while (tables.size() < MEETINGS / StrictMath.pow(1 - differs, bits)) {
      BitSet chosen = new BitSet();
      random.ints(0, BITS).distinct().limit(bits).forEach(chosen::set);
      tables.add(chosen);
    }
    masks =
        tables.stream()
            .map(table -> Arrays.copyOf(table.toLongArray(), WORDS))
            .toArray(long[][]::new);
  }

  /**
   * Returns, for each vector of length 1 or 0, up to {@code most} others with a cosine of γ or
   * more.
   */
  static Iterator<Neighbours> of(List<float[]> units, float gamma, int most, int threads) {
    HashedNeighbours search = new HashedNeighbours(units, gamma, threads);
    TopK[] lists = new TopK[units.size()];
    Arrays.setAll(lists, id -> new TopK());
    int[] ids =
        IntStream.range(0, units.size()).filter(id -> Vectors.norm(units.get(id)) > 0).toArray();
    Workers.mapInOrder(
        IntStream.range(0, search.masks.length)
            .boxed()
            .flatMap(table -> search.tasks(table, ids))
            .iterator(),
        threads,
        Supplier::get,
        pairs -> {
          for (int i = 0; i < pairs.ids().size(); i++) {
            TopK list = lists[pairs.ids().get(i)];
            list.add(pairs.ids().get(i ^ 1), pairs.cosines().get(i / 2));
            if (list.size() == 2 * most) {
              list.keep(most);
            }
          }
        });
    return Arrays.stream(lists)
        .map(list -> new Neighbours(list.keep(most).sort().ids(), list.weights()))
        .iterator();
  }

  private static long[] sign(List<float[]> units, Random random, int threads) {
    int dimension = units.get(0).length;
    float[][] planes = new float[BITS][dimension];
    for (float[] plane : planes) {
      for (int d = 0; d < dimension; d++) {
        plane[d] = (float) random.nextGaussian();
      }
    }
    ColumnMatrix matrix = new ColumnMatrix(List.of(planes), dimension);
    return Workers.map(
            units.size(),
            VECTORS_PER_TASK,
            threads,
            id -> {
              float[] sides = matrix.dots(units.get(id));
              long[] signature = new long[WORDS];
              for (int bit = 0; bit < BITS; bit++) {
                signature[bit / Long.SIZE] |= (sides[bit] > 0 ? 1L : 0L) << bit;
              }
              return signature;
            })
        .stream()
        .flatMapToLong(Arrays::stream)
        .toArray();
  }

  /** Sorts the vectors by their group in one table, and cuts the comparing into tasks. */
  private Stream<Supplier<Pairs>> tasks(int table, int[] ids) {
    int[] bits = tables.get(table).stream().toArray();
    long[] order = new long[ids.length];
    for (int i = 0; i < ids.length; i++) {
      long group = 0;
      for (int bit : bits) {
        group = group << 1 | (signatures[ids[i] * WORDS + bit / Long.SIZE] >>> bit & 1);
      }
      order[i] = group << Integer.SIZE | ids[i];
    }
    Arrays.sort(order);
    return IntStream.iterate(0, from -> from < order.length, from -> from + VECTORS_PER_TASK)
        .mapToObj(from -> () -> compare(table, order, from));
  }

  private Pairs compare(int table, long[] order, int from) {
    Pairs pairs = new Pairs(new IntArrayList(), new FloatArrayList());
    for (int i = from; i < Math.min(order.length, from + VECTORS_PER_TASK); i++) {
      int end = Math.min(order.length, i + WINDOW);
      for (int j = i + 1; j < end && order[j] >>> Integer.SIZE == order[i] >>> Integer.SIZE; j++) {
        int a = (int) order[i];
        int b = (int) order[j];
        if (differences(a, b) <= mostDifferences && firstMeeting(a, b) == table) {
          float cosine = Vectors.dot(units.get(a), units.get(b));
          if (cosine >= gamma) {
            pairs.ids().add(a, b);
            pairs.cosines().add(Math.min(1, cosine));
          }
        }
      }
    }
    return pairs;
  }

  private int differences(int a, int b) {
    int count = 0;
    for (int word = 0; word < WORDS; word++) {
      count += Long.bitCount(signatures[a * WORDS + word] ^ signatures[b * WORDS + word]);
    }
    return count;
  }

  /** Returns the first table in which two vectors share a group. There must be one. */
  private int firstMeeting(int a, int b) {
    for (int table = 0; ; table++) {
      long differing = 0;
      for (int word = 0; word < WORDS; word++) {
        differing |=
            (signatures[a * WORDS + word] ^ signatures[b * WORDS + word]) & masks[table][word];
      }
      if (differing == 0) {
        return table;
      }
    }
  }
}

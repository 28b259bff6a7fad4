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

  /** How often a pair at the least cosine is expected to meet. It never does once in e⁵ = 148. */
  private static final double MEETINGS = 5;

  private static final int MOST_TABLES = 300;

  /** How many standard deviations more than expected a pair's signatures may differ. */
  private static final double DEVIATIONS = 2.5;

  /** In a group of more vectors than this, each is compared only with this many that follow it. */
  private static final int WINDOW = 2048;

  private static final int VECTORS_PER_TASK = 2048;

  private final List<float[]> units;
  private final float gamma;
  private final long[] signatures;
  private final int mostDifferences;

  /** By table: the bits by which it groups, as a mask over a signature. */
  private final List<long[]> tables = new ArrayList<>();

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
      tables.add(Arrays.copyOf(chosen.toLongArray(), WORDS));
    }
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
        IntStream.range(0, search.tables.size())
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
    int[] bits = BitSet.valueOf(tables.get(table)).stream().toArray();
    int[] groups = new int[ids.length];
    int[] ends = new int[1 << bits.length];
    for (int i = 0; i < ids.length; i++) {
      int group = 0;
      for (int bit : bits) {
        group = group << 1 | (int) (signatures[ids[i] * WORDS + bit / Long.SIZE] >>> bit & 1);
      }
      groups[i] = group;
      ends[group]++;
    }
    for (int group = 1; group < ends.length; group++) {
      ends[group] += ends[group - 1];
    }
    long[] order = new long[ids.length];
    for (int i = ids.length - 1; i >= 0; i--) {
      order[--ends[groups[i]]] = (long) groups[i] << Integer.SIZE | ids[i];
    }
    return IntStream.iterate(0, from -> from < order.length, from -> from + VECTORS_PER_TASK)
        .mapToObj(from -> () -> compare(table, order, from));
  }

  /** Compares each of a task's vectors with those that follow it in its group. */
  private Pairs compare(int table, long[] order, int from) {
    int count = Math.min(order.length - from, VECTORS_PER_TASK);
    int reach = groupEnd(order, from + count - 1, from + count) - from;
    // Copied side by side, the signatures stay in the processor's cache.
    long[] near = new long[reach * WORDS];
    for (int i = 0; i < reach; i++) {
      System.arraycopy(signatures, (int) order[from + i] * WORDS, near, i * WORDS, WORDS);
    }
    Pairs pairs = new Pairs(new IntArrayList(), new FloatArrayList());
    for (int i = 0, end = 0; i < count; i++) {
      end = groupEnd(order, from + i, from + Math.max(end, i + 1)) - from;
      for (int j = i + 1; j < end; j++) {
        long d0 = near[i * WORDS] ^ near[j * WORDS];
        long d1 = near[i * WORDS + 1] ^ near[j * WORDS + 1];
        long d2 = near[i * WORDS + 2] ^ near[j * WORDS + 2];
        long d3 = near[i * WORDS + 3] ^ near[j * WORDS + 3];
        int differences =
            Long.bitCount(d0) + Long.bitCount(d1) + Long.bitCount(d2) + Long.bitCount(d3);
        if (differences <= mostDifferences && !metBefore(table, d0, d1, d2, d3)) {
          addIfClose(pairs, (int) order[from + i], (int) order[from + j]);
        }
      }
    }
    return pairs;
  }

  /** Returns where a vector's group or its window ends, which is no earlier than {@code least}. */
  private static int groupEnd(long[] order, int at, int least) {
    int limit = Math.min(order.length, at + WINDOW);
    int end = least;
    while (end < limit && order[end] >>> Integer.SIZE == order[at] >>> Integer.SIZE) {
      end++;
    }
    return end;
  }

  /** Returns whether two signatures that differ in these bits share a group in an earlier table. */
  private boolean metBefore(int table, long d0, long d1, long d2, long d3) {
    for (int earlier = 0; earlier < table; earlier++) {
      long[] mask = tables.get(earlier);
      if (((d0 & mask[0]) | (d1 & mask[1]) | (d2 & mask[2]) | (d3 & mask[3])) == 0) {
        return true;
      }
    }
    return false;
  }

  private void addIfClose(Pairs pairs, int a, int b) {
    float cosine = Vectors.dot(units.get(a), units.get(b));
    if (cosine >= gamma) {
      pairs.ids().add(a, b);
      pairs.cosines().add(Math.min(1, cosine));
    }
  }
}

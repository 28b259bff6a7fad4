package org.dataless.index.kernel;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Unit vectors in clusters, by spherical k-means. Immutable, and the same on any number of threads.
 */
public final class Clustering {
  private static final int POINTS_PER_TASK = 512;

  private final List<float[]> points;
  private final int threads;
  private final int[] clusters;
  private final int[] sizes;

  /** By cluster: the sum of its points. */
  private final List<float[]> sums = new ArrayList<>();

  private Clustering(List<float[]> points, int threads, int[] clusters, int count) {
    this.points = points;
    this.threads = threads;
    this.clusters = clusters;
    sizes = new int[count];
    for (int cluster = 0; cluster < count; cluster++) {
      sums.add(new float[points.get(0).length]);
    }
    for (int point = 0; point < clusters.length; point++) {
      sizes[clusters[point]]++;
      Vectors.add(sums.get(clusters[point]), 1, points.get(point));
    }
  }

  /** Gives each point to the closest of some unit vectors. There must be a point. */
  public static Clustering around(List<float[]> centroids, List<float[]> points, int threads) {
    ColumnMatrix matrix = new ColumnMatrix(centroids, points.get(0).length);
    List<Integer> closest =
        Workers.map(
            points.size(),
            POINTS_PER_TASK,
            threads,
            point -> Vectors.indexOfMax(matrix.dots(points.get(point)), centroids.size()));
    return new Clustering(
        points, threads, closest.stream().mapToInt(i -> i).toArray(), centroids.size());
  }

  /** Runs k-means from randomly chosen points. */
  public static Clustering of(List<float[]> points, int count, int iterations, int threads) {
    List<float[]> shuffled = new ArrayList<>(points);
    Collections.shuffle(shuffled, new Random(1));
    return around(shuffled.subList(0, Math.min(count, points.size())), points, threads)
        .refined(iterations, List.of());
  }

  /**
   * Runs more iterations of k-means.
   *
   * @param anchors for the first clusters, vectors that are added to their centroids to hold them
   */
  public Clustering refined(int iterations, List<float[]> anchors) {
    Clustering current = this;
    for (int iteration = 0; iteration < iterations; iteration++) {
      List<float[]> centroids = current.centroids();
      for (int cluster = 0; cluster < anchors.size(); cluster++) {
        Vectors.add(centroids.get(cluster), 1, anchors.get(cluster));
        Vectors.normalize(centroids.get(cluster));
      }
      Clustering next = around(centroids, points, threads);
      if (Arrays.equals(next.clusters, current.clusters)) {
        break;
      }
      current = next;
    }
    return current;
  }

  /**
   * Merges clusters until {@code count} are left. As in Ward's method, each step joins the two
   * whose points lose least of their cosine with their centroid. Empty clusters go first.
   */
  public Clustering mergedTo(int count) {
    ColumnMatrix matrix = new ColumnMatrix(sums, sums.get(0).length);
    float[][] products = sums.stream().map(matrix::dots).toArray(float[][]::new);
    double[] norms = sums.stream().mapToDouble(Vectors::norm).toArray();
    IntArrayList left = IntArrayList.from(IntStream.range(0, count()).toArray());
    int[] targets = left.toArray();
    while (left.size() > count) {
      int[] pair = cheapestPair(left.toArray(), products, norms);
      int kept = pair[0];
      int gone = pair[1];
      norms[kept] = joinedNorm(kept, gone, products, norms);
      Vectors.add(products[kept], 1, products[gone]);
      for (float[] row : products) {
        row[kept] += row[gone];
      }
      left.removeElement(gone);
      Arrays.setAll(targets, cluster -> targets[cluster] == gone ? kept : targets[cluster]);
    }
    Arrays.setAll(targets, cluster -> left.indexOf(targets[cluster]));
    return new Clustering(
        points, threads, Arrays.stream(clusters).map(c -> targets[c]).toArray(), left.size());
  }

  private static int[] cheapestPair(int[] clusters, float[][] products, double[] norms) {
    int[] pair = new int[2];
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < clusters.length; i++) {
      for (int j = i + 1; j < clusters.length; j++) {
        int a = clusters[i];
        int b = clusters[j];
        double loss = norms[a] + norms[b] - joinedNorm(a, b, products, norms);
        if (loss < least) {
          least = loss;
          pair[0] = a;
          pair[1] = b;
        }
      }
    }
    return pair;
  }

  private static double joinedNorm(int a, int b, float[][] products, double[] norms) {
    return Math.sqrt(Math.max(0, norms[a] * norms[a] + norms[b] * norms[b] + 2 * products[a][b]));
  }

  /** Returns this clustering with one cluster's points moved to another, which leaves it empty. */
  public Clustering moving(int from, int to) {
    return new Clustering(
        points, threads, Arrays.stream(clusters).map(c -> c == from ? to : c).toArray(), count());
  }

  /**
   * Returns the simplified silhouette: how much closer points are to their own centroid than to the
   * next. A point is left out of its own centroid, or else small clusters would always win.
   */
  public double silhouette() {
    ColumnMatrix matrix = new ColumnMatrix(centroids(), sums.get(0).length);
    double[] norms = sums.stream().mapToDouble(Vectors::norm).toArray();
    double total = 0;
    for (int point = 0; point < clusters.length; point++) {
      float[] cosines = matrix.dots(points.get(point));
      int own = clusters[point];
      double product = cosines[own] * norms[own];
      double others = norms[own] * norms[own] - 2 * product + 1;
      double near = sizes[own] > 1 && others > 0 ? (product - 1) / Math.sqrt(others) : 0;
      cosines[own] = -1;
      double next = cosines[Vectors.indexOfMax(cosines, count())];
      total += (near - next) / Math.max(1e-6, 1 - Math.min(near, next));
    }
    return total / clusters.length;
  }

  /** Returns the mean cosine between two different points of a cluster. */
  public double cohesion(int cluster) {
    double size = sizes[cluster];
    float[] sum = sums.get(cluster);
    return size < 2 ? 0 : (Vectors.dot(sum, sum) - size) / (size * (size - 1));
  }

  /** Returns the number of clusters, empty ones included. */
  public int count() {
    return sizes.length;
  }

  /** Returns a point's cluster. */
  public int clusterOf(int point) {
    return clusters[point];
  }

  /** Returns the number of a cluster's points. */
  public int size(int cluster) {
    return sizes[cluster];
  }

  /** Returns a cluster's points, the closest to its centroid first. */
  public int[] members(int cluster) {
    TopK members = new TopK();
    for (int point = 0; point < clusters.length; point++) {
      if (clusters[point] == cluster) {
        members.add(point, Vectors.dot(points.get(point), sums.get(cluster)));
      }
    }
    return members.sort().ids();
  }

  /** Returns each cluster's direction, or zeros for an empty one. */
  public List<float[]> centroids() {
    List<float[]> centroids = sums.stream().map(float[]::clone).toList();
    centroids.forEach(Vectors::normalize);
    return centroids;
  }
}

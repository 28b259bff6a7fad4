package org.dataless.classifier.survey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.classifier.Prediction;
import org.dataless.index.kernel.Clustering;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;

/**
 * Finds the groups of texts that some labels miss. Each label gets a cluster, which starts from its
 * best texts, and some free clusters compete with those. A free cluster is a gap if it is large and
 * tight, lies away from the labels' clusters, and gets low scores from every label. Its texts
 * should also lean to one and the same label: those of a missing subject do, whereas texts that
 * share only a manner, such as requests for an address, are on all the labels' subjects.
 */
final class CoverageGaps {
  /** The least {@link Gap#strength} that is worth a label. */
  static final double EVIDENT = 0.067;

  private static final int ITERATIONS = 8;

  /** How firmly a label's cluster is held at its best texts, where its own centroid has 1. */
  private static final float ANCHOR = 0.5f;

  /** A label whose best texts score less is not in the corpus, and so gets no cluster. */
  private static final double LEAST_SCORE = 0.15;

  /** Two free clusters are one topic from this cosine, unless either is closer to a label. */
  private static final float SAME_TOPIC = 0.3f;

  /** A gap's size is measured against an even share among the topics, or among this many. */
  private static final int MOST_TOPICS = 20;

  /** Fewer texts than this can be alike by chance. */
  private static final int FEWEST_TEXTS = 8;

  private final List<float[]> points;
  private final List<Prediction> predictions;
  private final List<String> labels = new ArrayList<>();
  private final List<float[]> seeds = new ArrayList<>();

  /** A free cluster's points, the most typical first, and how clearly the labels miss them. */
  static final class Gap {
    final int[] members;
    final double strength;

    Gap(int[] members, double strength) {
      this.members = members;
      this.strength = strength;
    }
  }

  /** Takes a prediction for each point. */
  CoverageGaps(List<float[]> points, List<Prediction> predictions) {
    this.points = points;
    this.predictions = predictions;
    Map<String, TopK> texts = new TreeMap<>();
    for (int point = 0; point < points.size(); point++) {
      for (var best : predictions.get(point).scores().entrySet().stream().limit(1).toList()) {
        texts
            .computeIfAbsent(best.getKey(), label -> new TopK())
            .add(point, best.getValue().floatValue());
      }
    }
    texts.forEach((label, own) -> seed(label, own.keep(Math.max(1, own.size() / 3)).sort().ids()));
  }

  private void seed(String label, int[] best) {
    if (meanScores(best).getOrDefault(label, 0.0) >= LEAST_SCORE) {
      float[] seed = new float[points.get(0).length];
      Arrays.stream(best).forEach(point -> Vectors.add(seed, 1, points.get(point)));
      Vectors.normalize(seed);
      labels.add(label);
      seeds.add(seed);
    }
  }

  /** Returns the number of labels that have texts in the corpus. */
  int labelsInUse() {
    return labels.size();
  }

  /**
   * Returns up to {@code free} gaps, the strongest first.
   *
   * @param candidates the centroids of many small clusters, from which the free ones start
   * @param topics how many topics the corpus is thought to have in all
   * @param join whether free clusters that are alike become one
   */
  List<Gap> find(List<float[]> candidates, int free, int topics, boolean join, int threads) {
    List<float[]> anchors = seeds.stream().map(float[]::clone).toList();
    anchors.forEach(anchor -> Vectors.scale(anchor, ANCHOR));
    Clustering refined =
        Clustering.around(withFreeCentroids(candidates, free), points, threads)
            .refined(ITERATIONS, anchors);
    Clustering clustering = join ? joinAlike(refined) : refined;
    List<float[]> centroids = clustering.centroids();
    double[] ownScores =
        IntStream.range(0, labels.size())
            .mapToDouble(
                i ->
                    Math.max(
                        LEAST_SCORE,
                        meanScores(clustering.members(i)).getOrDefault(labels.get(i), 0.0)))
            .toArray();
    List<Gap> gaps = new ArrayList<>();
    for (int cluster = labels.size(); cluster < clustering.count(); cluster++) {
      int[] members = clustering.members(cluster);
      if (members.length > 0) {
        double size =
            members.length < FEWEST_TEXTS
                ? 0
                : (double) members.length / points.size() * Math.min(topics, MOST_TOPICS);
        double misfit = 1 - fit(members, ownScores);
        double distance = 1 - closestLabel(centroids, cluster);
        gaps.add(
            new Gap(
                members,
                size
                    * clustering.cohesion(cluster)
                    * distance
                    * misfit
                    * misfit
                    * agreement(members)));
      }
    }
    gaps.sort(Comparator.comparingDouble(gap -> -gap.strength));
    return gaps;
  }

  /** Adds, one at a time, the candidate that brings the points most closer to a centroid. */
  private List<float[]> withFreeCentroids(List<float[]> candidates, int free) {
    int dimension = points.get(0).length;
    ColumnMatrix ofSeeds = new ColumnMatrix(seeds, dimension);
    ColumnMatrix ofCandidates = new ColumnMatrix(candidates, dimension);
    List<float[]> cosines = points.stream().map(ofCandidates::dots).toList();
    float[] closest = new float[points.size()];
    for (int point = 0; point < closest.length && !seeds.isEmpty(); point++) {
      float[] dots = ofSeeds.dots(points.get(point));
      closest[point] = dots[Vectors.indexOfMax(dots, seeds.size())];
    }
    List<float[]> centroids = new ArrayList<>(seeds);
    for (int added = 0; added < free; added++) {
      float[] gains = new float[candidates.size()];
      for (int point = 0; point < closest.length; point++) {
        for (int i = 0; i < gains.length; i++) {
          gains[i] += Math.max(0, cosines.get(point)[i] - closest[point]);
        }
      }
      int chosen = Vectors.indexOfMax(gains, gains.length);
      centroids.add(candidates.get(chosen));
      for (int point = 0; point < closest.length; point++) {
        closest[point] = Math.max(closest[point], cosines.get(point)[chosen]);
      }
    }
    return centroids;
  }

  private Clustering joinAlike(Clustering clustering) {
    List<float[]> centroids = clustering.centroids();
    for (int a = labels.size(); a < clustering.count(); a++) {
      for (int b = a + 1; b < clustering.count(); b++) {
        float cosine = Vectors.dot(centroids.get(a), centroids.get(b));
        if (cosine > SAME_TOPIC
            && cosine > Math.max(closestLabel(centroids, a), closestLabel(centroids, b))) {
          return joinAlike(clustering.moving(b, a));
        }
      }
    }
    return clustering;
  }

  private double closestLabel(List<float[]> centroids, int cluster) {
    return centroids.stream()
        .limit(labels.size())
        .mapToDouble(label -> Vectors.dot(label, centroids.get(cluster)))
        .max()
        .orElse(0);
  }

  /** Returns the best label's mean score on some points, as a share of that on its own cluster. */
  private double fit(int[] members, double[] ownScores) {
    Map<String, Double> scores = meanScores(members);
    int best =
        IntStream.range(0, labels.size())
            .boxed()
            .max(Comparator.comparingDouble(i -> scores.getOrDefault(labels.get(i), 0.0)))
            .orElse(-1);
    return best < 0
        ? 0
        : Math.max(0, Math.min(1, scores.getOrDefault(labels.get(best), 0.0) / ownScores[best]));
  }

  /**
   * Returns the share of some points that have their commonest best label. Among more labels that
   * is usually less, which the root of their number makes up for.
   */
  private double agreement(int[] members) {
    Map<String, Long> counts =
        Arrays.stream(members)
            .mapToObj(predictions::get)
            .flatMap(prediction -> prediction.scores().keySet().stream().limit(1))
            .collect(Collectors.groupingBy(label -> label, Collectors.counting()));
    long commonest = counts.values().stream().max(Long::compare).orElse(0L);
    return Math.sqrt(Math.max(1, Math.min(labels.size(), MOST_TOPICS)))
        * commonest
        / members.length;
  }

  private Map<String, Double> meanScores(int[] members) {
    Map<String, Double> means = new HashMap<>();
    for (int point : members) {
      predictions
          .get(point)
          .scores()
          .forEach((label, score) -> means.merge(label, score / members.length, Double::sum));
    }
    return means;
  }
}

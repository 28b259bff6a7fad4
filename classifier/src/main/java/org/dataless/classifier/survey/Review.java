package org.dataless.classifier.survey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.index.BadInputException;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the texts whose right answers would teach a classifier most. Immutable and deterministic.
 *
 * <p>A doubtful text that is like no other teaches little. So it picks, one at a time, the doubtful
 * text that is closest to most doubt which no example and no earlier pick is close to: greedy
 * facility location, with each text weighted by the chance that its label is wrong.
 */
public final class Review {
  /** Of a larger corpus, a {@link RandomSample} of this many texts is read. */
  public static final int MOST_TEXTS = 8_000;

  /** The most texts that can be asked for. */
  public static final int MOST_ROWS = 2_000;

  /** The picks come from this many of the texts, or from twice as many as are wanted. */
  private static final int CANDIDATES = 2_000;

  private static final int TEXTS_PER_TASK = 64;

  /** An answer teaches nothing about a text whose cosine with it is lower. */
  private static final float FLOOR = 0.2f;

  private final Classifier classifier;
  private final Set<Long> asked;
  private final int threads;

  /**
   * A text to be checked.
   *
   * @param index its place in the list that was given
   * @param reason why it was chosen, in words
   */
  public record Item(int index, Prediction prediction, String reason) {
    /** Returns the best label but the one assigned, if there is one. */
    public @Nullable String runnerUp() {
      return prediction.scores().keySet().stream()
          .filter(name -> !name.equals(prediction.label()))
          .findFirst()
          .orElse(null);
    }
  }

  private Review(Classifier classifier, Set<Long> asked, int threads) {

    this.classifier = classifier;
    this.asked = asked;
    this.threads = threads;
  }

  /** Returns a review of a classifier's answers. It never asks about the classifier's examples. */
  public static Review of(Classifier classifier) {
    return new Review(classifier, Set.of(), Workers.cores()).without(examples(classifier));
  }

  /** Returns a review that does not ask about these texts either, such as an earlier round's. */
  public Review without(Collection<String> texts) {
    Set<Long> more = new HashSet<>(asked);
    texts.forEach(text -> more.add(TextKey.of(text)));
    return new Review(classifier, more, threads);
  }

  /** Returns a review on this many threads. The default is one a core. */
  public Review threads(int number) {
    return new Review(classifier, asked, number);
  }

  /** Returns up to {@code count} different texts, the most useful first. */
  public List<Item> choose(List<String> corpus, int count) {
    if (count < 1 || count > MOST_ROWS) {
      throw new BadInputException(
          "The number of rows must be from 1 to %s, not %s".formatted(MOST_ROWS, count));
    }
    Set<Long> seen = new HashSet<>(asked);
    List<Integer> pool =
        RandomSample.of(IntStream.range(0, corpus.size()).boxed().toList(), MOST_TEXTS, 1).stream()
            .filter(
                index -> !corpus.get(index).isBlank() && seen.add(TextKey.of(corpus.get(index))))
            .toList();
    List<String> texts = pool.stream().map(corpus::get).toList();
    List<Prediction> predictions =
        classifier.toBuilder().top(2).explain(false).threads(threads).build().classify(texts);
    List<String> withExamples =
        Stream.concat(texts.stream(), RandomSample.of(examples(classifier), CANDIDATES, 1).stream())
            .map(Discovery::start)
            .toList();
    Map<Integer, Integer> picks =
        pick(
            new TextSpace(
                ModelFiles.of(classifier.model()), classifier.analyzer(), withExamples, threads),
            predictions,
            count);
    // What is left has no vector or is like no other, so only its own doubt speaks for it.
    IntStream.range(0, texts.size())
        .boxed()
        .sorted(Comparator.comparingDouble(text -> -doubt(predictions.get(text))))
        .takeWhile(text -> picks.size() < count)
        .forEachOrdered(text -> picks.putIfAbsent(text, 0));
    List<Item> items = new ArrayList<>();
    picks.forEach(
        (text, alike) -> {
          Prediction prediction = predictions.get(text);
          items.add(new Item(pool.get(text), prediction, reason(prediction, alike)));
        });
    return List.copyOf(items);
  }

  /** Returns the chosen texts in order, each with the number of others that it stands for. */
  private Map<Integer, Integer> pick(TextSpace space, List<Prediction> predictions, int count) {
    int size =
        (int) Arrays.stream(space.indexes).filter(index -> index < predictions.size()).count();
    List<float[]> points = space.points.subList(0, size);
    ColumnMatrix matrix = new ColumnMatrix(points, space.mean.length);
    double[] doubts =
        IntStream.range(0, size)
            .mapToDouble(point -> doubt(predictions.get(space.indexes[point])))
            .toArray();
    float[] covered = new float[size];
    Arrays.fill(covered, FLOOR);
    space
        .points
        .subList(size, space.size())
        .forEach(example -> cover(covered, matrix.dots(example)));
    List<Integer> candidates =
        RandomSample.of(
            IntStream.range(0, size).boxed().toList(), Math.max(CANDIDATES, 2 * count), 1);
    List<float[]> cosines =
        Workers.map(
            candidates.size(),
            TEXTS_PER_TASK,
            threads,
            i -> matrix.dots(points.get(candidates.get(i))));

    record Gain(int candidate, double value) {}

    IntFunction<Gain> measure =
        i -> new Gain(i, doubts[candidates.get(i)] * gain(cosines.get(i), covered, doubts));
    PriorityQueue<Gain> queue =
        new PriorityQueue<>(
            Comparator.comparingDouble((Gain gain) -> -gain.value())
                .thenComparingInt(Gain::candidate));
    IntStream.range(0, candidates.size()).mapToObj(measure).forEach(queue::add);
    Map<Integer, Integer> picks = new LinkedHashMap<>();
    while (picks.size() < count && !queue.isEmpty()) {
      // Gains only fall, so a candidate that still leads once it is measured again is the best.
      Gain fresh = measure.apply(queue.remove().candidate());
      if (!queue.isEmpty() && fresh.value() < queue.element().value()) {
        queue.add(fresh);
      } else {
        picks.put(
            space.indexes[candidates.get(fresh.candidate())],
            cover(covered, cosines.get(fresh.candidate())) - 1);
      }
    }
    return picks;
  }

  private static double gain(float[] cosines, float[] covered, double[] doubts) {
    double gain = 0;
    for (int point = 0; point < covered.length; point++) {
      gain +=
          cosines[point] > covered[point] ? doubts[point] * (cosines[point] - covered[point]) : 0;
    }
    return gain;
  }

  /** Raises each point's cosine with its closest answered text, and returns how many rose. */
  private static int cover(float[] covered, float[] cosines) {
    int raised = 0;
    for (int point = 0; point < covered.length; point++) {
      if (cosines[point] > covered[point]) {
        covered[point] = cosines[point];
        raised++;
      }
    }
    return raised;
  }

  private static double doubt(Prediction prediction) {
    return 1 - Objects.requireNonNullElse(prediction.confidence(), 0.0);
  }

  private static String reason(Prediction prediction, int alike) {
    String doubt;
    if (prediction.label() == null) {
      doubt = String.valueOf(prediction.reason());
    } else if (prediction.isOther() || prediction.fit() < 0.5) {
      doubt = "may fit no label";
    } else {
      doubt =
          doubt(prediction) > 0.25 && prediction.scores().size() > 1
              ? "close to the runner-up"
              : "unlike any example";
    }
    return alike < 1 ? doubt : "%s; %s more like it".formatted(doubt, alike);
  }

  private static List<String> examples(Classifier classifier) {
    return classifier.labels().stream().flatMap(label -> label.examples().stream()).toList();
  }
}

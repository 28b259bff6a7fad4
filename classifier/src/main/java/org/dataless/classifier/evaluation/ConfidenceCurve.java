package org.dataless.classifier.evaluation;

import java.util.ArrayList;
import java.util.List;

/**
 * How often labels were right at each confidence.
 *
 * @param levels the texts that got a label, in steps of a thousandth, most confident first
 * @param texts the number of all texts, with a label or without
 */
public record ConfidenceCurve(List<Bin> levels, long texts) {
  private static final int STEPS = 1000;
  private static final int BINS = 10;

  /** Some texts, with their mean confidence and the share of them whose label is right. */
  public record Bin(double confidence, double accuracy, double texts) {}

  /** The share of all texts that reach a least confidence, and the accuracy on those. */
  public record Point(double minConfidence, double coverage, double accuracy) {}

  /** Returns ten bins of equal size, least confident first; none if no text had a confidence. */
  public List<Bin> bins() {
    double size = levels.stream().mapToDouble(Bin::texts).sum() / BINS;
    List<Bin> bins = new ArrayList<>();
    for (int bin = BINS - 1; bin >= 0 && size > 0; bin--) {
      double confidence = 0;
      double right = 0;
      double start = 0;
      for (Bin level : levels) {
        // A level that lies across two bins is shared between them.
        double inside =
            Math.min(start + level.texts, (bin + 1) * size) - Math.max(start, bin * size);
        confidence += Math.max(0, inside) * level.confidence;
        right += Math.max(0, inside) * level.accuracy;
        start += level.texts;
      }
      bins.add(new Bin(confidence / size, right / size, size));
    }
    return bins;
  }

  /** Returns the mean gap between confidence and accuracy over the {@link #bins}, from 0 to 1. */
  public double calibrationError() {
    return bins().stream()
        .mapToDouble(bin -> Math.abs(bin.confidence - bin.accuracy))
        .average()
        .orElse(0);
  }

  /** Returns accuracy against coverage, as the least confidence falls. */
  public List<Point> accuracyByCoverage() {
    List<Point> points = new ArrayList<>();
    double covered = 0;
    double right = 0;
    for (Bin level : levels) {
      covered += level.texts;
      right += level.texts * level.accuracy;
      points.add(
          new Point((double) step(level.confidence) / STEPS, covered / texts, right / covered));
    }
    return points;
  }

  private static int step(double confidence) {
    return (int) Math.max(0, Math.min(STEPS - 1, confidence * STEPS));
  }

  /** Counts labels one at a time, in fixed memory. */
  static final class Tally {
    private final long[] texts = new long[STEPS];
    private final long[] right = new long[STEPS];
    private final double[] confidences = new double[STEPS];

    void add(double confidence, boolean isRight) {
      texts[step(confidence)]++;
      right[step(confidence)] += isRight ? 1 : 0;
      confidences[step(confidence)] += confidence;
    }

    ConfidenceCurve curve(long allTexts) {
      List<Bin> levels = new ArrayList<>();
      for (int step = STEPS - 1; step >= 0; step--) {
        double count = (double) texts[step];
        if (count > 0) {
          levels.add(new Bin(confidences[step] / count, right[step] / count, count));
        }
      }
      return new ConfidenceCurve(List.copyOf(levels), allTexts);
    }
  }
}

package org.dataless.classifier.survey;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.Prediction;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Estimates each label's share of a corpus from the classifier's labels for all texts, and the
 * right answers for a simple random sample of them. Its memory does not grow with the texts. Not
 * thread-safe.
 *
 * <p>The method is prediction-powered inference with power tuning (Angelopoulos, Duchi and Zrnic,
 * PPI++, 2023): the sample's share, plus λ times the amount by which the classifier finds more of
 * the label in the corpus than in the sample. One λ serves all labels, so that exclusive labels add
 * up to 1. An interval is Wilson's, on the size of a plain sample that would be as precise.
 */
public final class ShareEstimator {
  /** The normal quantile of a 95% interval. */
  private static final double Z = 1.96;

  /**
   * A small sample may by chance hold none of the classifier's mistakes for a label, so this many
   * are assumed beside those that it shows.
   */
  private static final double UNSEEN_MISTAKES = 1;

  /** A random sample's mean confidence is further from the corpus's about once in 15,000 times. */
  private static final double MOST_STANDARD_ERRORS = 4;

  /** By label, in the order first met. The key null stands for no label. */
  private final Map<@Nullable String, Counts> counts = new LinkedHashMap<>();

  private long texts;
  private long answers;
  private final DoubleSummaryStatistics corpusConfidence = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics sampleConfidence = new DoubleSummaryStatistics();
  private double squaredConfidence;

  private static final class Counts {
    long inCorpus;
    long assigned;
    long right;
    long both;
  }

  /** Starts with labels that are listed even if no text has them. */
  public ShareEstimator(List<String> labels) {
    labels.forEach(this::of);
  }

  /** Starts with a classifier's labels, other than parents. */
  public ShareEstimator(Classifier classifier) {
    Set<String> parents =
        classifier.labels().stream()
            .map(Label::parent)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    classifier.labels().stream()
        .map(Label::name)
        .filter(name -> !parents.contains(name))
        .forEach(this::of);
  }

  /** Counts a text of the corpus, with the labels that the classifier gave it. */
  public ShareEstimator add(Collection<String> assigned) {
    texts++;
    orNone(assigned).forEach(label -> of(label).inCorpus++);
    return this;
  }

  /**
   * Notes the right labels for a text of the random sample, which is also given to {@link #add}.
   */
  public ShareEstimator answer(Collection<String> assigned, Collection<String> right) {
    answers++;
    Set<@Nullable String> given = orNone(assigned);
    given.forEach(label -> of(label).assigned++);
    for (String label : orNone(right)) {
      of(label).right++;
      of(label).both += given.contains(label) ? 1 : 0;
    }
    return this;
  }

  /** Counts a text of the corpus. Its confidence helps to notice a sample that is not random. */
  public ShareEstimator add(Prediction prediction) {
    double confidence = confidence(prediction);
    corpusConfidence.accept(confidence);
    squaredConfidence += confidence * confidence;
    return add(prediction.labels());
  }

  /** Notes the right labels for a text of the random sample. */
  public ShareEstimator answer(Prediction prediction, Collection<String> right) {
    sampleConfidence.accept(confidence(prediction));
    return answer(prediction.labels(), right);
  }

  /** Returns the number of texts. */
  public long texts() {
    return texts;
  }

  /** Returns the number of right answers. */
  public long answers() {
    return answers;
  }

  /**
   * Returns the shares, largest first.
   *
   * @throws BadInputException if the answered texts are plainly no random sample
   */
  public List<Share> shares() {
    if (answers > texts) {
      throw new BadInputException(
          "There are %s answers for a corpus of %s texts".formatted(answers, texts));
    }
    checkRandom();
    double lambda = answers == 0 ? 0 : lambda();
    return counts.entrySet().stream()
        .map(entry -> share(entry.getKey(), entry.getValue(), lambda))
        .sorted(Comparator.comparingDouble(Share::share).reversed())
        .toList();
  }

  private void checkRandom() {
    if (corpusConfidence.getCount() == 0 || sampleConfidence.getCount() == 0) {
      return;
    }
    double mean = corpusConfidence.getAverage();
    double variance = Math.max(1e-4, squaredConfidence / corpusConfidence.getCount() - mean * mean);
    if (Math.abs(sampleConfidence.getAverage() - mean)
        > MOST_STANDARD_ERRORS * Math.sqrt(variance / sampleConfidence.getCount())) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "The answered texts are no random sample: their mean confidence is %.2f, and the corpus's is %.2f. 'dataless review --random' draws one",
              sampleConfidence.getAverage(),
              mean));
    }
  }

  private static double confidence(Prediction prediction) {
    return Objects.requireNonNullElse(prediction.confidence(), 0.0);
  }

  /** Returns the weight of the classifier that makes the sum of the variances least. */
  private double lambda() {
    double covariance = 0;
    double variance = 0;
    for (Counts label : counts.values()) {
      covariance += covariance(label);
      variance += variance(label.assigned);
    }
    return variance == 0 ? 0 : Math.max(0, Math.min(1, covariance / variance));
  }

  private Share share(@Nullable String name, Counts label, double lambda) {
    double raw = texts == 0 ? 0 : (double) label.inCorpus / texts;
    if (answers == 0) {
      return new Share(name, label.inCorpus, raw, raw, null, null);
    }
    double n = (double) answers;
    double estimate =
        Math.max(0, Math.min(1, label.right / n + lambda * (raw - label.assigned / n)));
    double residual =
        variance(label.right)
            - 2 * lambda * covariance(label)
            + lambda * lambda * variance(label.assigned);
    double gain =
        (estimate * (1 - estimate) + UNSEEN_MISTAKES / n) / (residual + UNSEEN_MISTAKES / n);
    // One over the effective sample size. It is 0 once every text has an answer.
    double inverse = (1 - n / texts) / (n * gain);
    double middle = (estimate + Z * Z * inverse / 2) / (1 + Z * Z * inverse);
    double half =
        Z
            * Math.sqrt(estimate * (1 - estimate) * inverse + Z * Z * inverse * inverse / 4)
            / (1 + Z * Z * inverse);
    return new Share(
        name,
        label.inCorpus,
        raw,
        estimate,
        Math.max(0, middle - half),
        Math.min(1, middle + half));
  }

  private double variance(long count) {
    double share = (double) count / answers;
    return share * (1 - share);
  }

  private double covariance(Counts label) {
    return ((double) label.both - (double) label.right * label.assigned / answers) / answers;
  }

  private Counts of(@Nullable String label) {
    return counts.computeIfAbsent(label, key -> new Counts());
  }

  private static Set<@Nullable String> orNone(Collection<String> labels) {
    return labels.isEmpty() ? Collections.singleton(null) : new LinkedHashSet<>(labels);
  }
}

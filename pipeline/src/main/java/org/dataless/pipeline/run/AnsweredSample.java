package org.dataless.pipeline.run;

import java.util.List;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.survey.RandomSample;
import org.dataless.pipeline.output.Result;

/** Keeps a random sample of answered texts, and fits a classifier's confidence to it. */
final class AnsweredSample {
  /** Enough to fix a few numbers, and few enough to hold. */
  private static final int MOST_TEXTS = 5_000;

  private static final int LONGEST_TEXT = 20_000;

  private record Answered(String text, List<String> right) {}

  private final RandomSample<Answered> sample = new RandomSample<>(MOST_TEXTS, 1);

  void offer(List<String> right, Result result) {
    String text = result.text();
    sample.offer(
        () -> new Answered(text.substring(0, Math.min(text.length(), LONGEST_TEXT)), right));
  }

  Classifier calibrate(Classifier classifier) {
    List<Answered> texts = sample.items();
    return texts.isEmpty()
        ? classifier
        : classifier.calibrate(
            texts.stream().map(Answered::text).toList(),
            texts.stream().map(Answered::right).toList());
  }
}

package org.dataless.pipeline.run;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.survey.Discovery;
import org.dataless.classifier.survey.RandomSample;
import org.dataless.classifier.survey.Topic;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.output.Result;

/**
 * Notices when a large part of a corpus fits no label. Many texts with a low score are only a sign
 * of that, since a label may be described poorly, so then {@link Discovery} looks at a sample.
 */
final class CoverageCheck {
  private static final int SAMPLE = 1500;
  private static final int FEWEST_TEXTS = 100;

  /** A share of texts that is large enough to be mentioned. */
  private static final double LARGE = 0.1;

  /** Under this score of the default method, a text has little to do with a label. */
  private static final double LOW_SCORE = 0.1;

  private final Classifier classifier;
  private final RandomSample<String> sample = new RandomSample<>(SAMPLE, 1);
  private long low;

  CoverageCheck(Classifier classifier) {
    this.classifier = classifier;
  }

  void add(Result result) {
    Iterator<Double> scores = result.prediction().scores().values().iterator();
    if (scores.hasNext()) {
      sample.offer(() -> Discovery.start(result.text()));
      low += scores.next() < LOW_SCORE || result.prediction().fit() < 0.5 ? 1 : 0;
    }
  }

  /** Returns what to tell the user, if anything. */
  Optional<String> message() {
    // Tagging and a single label are expected to leave most texts out.
    boolean exhaustive = !classifier.isMultiLabel() && classifier.labels().size() > 1;
    if (!exhaustive || sample.offered() < FEWEST_TEXTS || low < LARGE * sample.offered()) {
      return Optional.empty();
    }
    List<Topic> missed;
    try {
      missed = Discovery.of(classifier.model()).besides(classifier).topics(sample.items());
    } catch (BadInputException noWordVectors) {
      return Optional.empty();
    }
    double share = missed.stream().mapToDouble(Topic::share).sum();
    String names = missed.stream().limit(3).map(Topic::name).collect(Collectors.joining(", "));
    return share < LARGE
        ? Optional.empty()
        : Optional.of(
            "About %s%% of the texts seem to fit no label (%s). 'dataless discover' proposes labels for them."
                .formatted(Math.round(100 * share), names));
  }
}

package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.decision.Logistic;
import org.dataless.classifier.evaluation.Evaluation;

/**
 * What one classifier made of some texts of one set.
 *
 * @param set the name of the texts' source, which two label files can share
 */
record CalibrationRun(String set, List<Case> cases) {
  /** A text's signals, whether its best label was right, and whether it has a right label. */
  static final class Case {
    final double[] signals;
    final boolean right;
    final boolean inScope;

    Case(double[] signals, boolean right, boolean inScope) {
      this.signals = signals;
      this.right = right;
      this.inScope = inScope;
    }
  }

  static CalibrationRun of(Task task, Classifier classifier) {
    List<Prediction> predictions = classifier.classify(task.texts());
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < predictions.size(); i++) {
      Task.Text item = task.items().get(i);
      Prediction prediction = predictions.get(i);
      // A tagger of events is judged on the tags that it gives, also to texts that have no event.
      boolean events = classifier.isEventTagger();
      for (String best :
          (events ? prediction.labels() : prediction.scores().keySet())
              .stream().limit(1).toList()) {
        cases.add(
            new Case(
                classifier.confidenceSignals(item.text()),
                item.right().contains(best),
                events || !item.right().isEmpty()));
      }
    }
    return new CalibrationRun(task.name().replaceFirst(" (keywords|names)", ""), cases);
  }

  /** Returns the cases from which to learn whether a label is right, with this weight in all. */
  List<Logistic.Observation> onRight(double weight) {
    List<Case> inScope = cases.stream().filter(one -> one.inScope).toList();
    return inScope.stream()
        .map(one -> new Logistic.Observation(one.signals, one.right, weight / inScope.size()))
        .toList();
  }

  /**
   * Returns the cases from which to learn whether a text fits, weighted to a share of strangers.
   */
  List<Logistic.Observation> onFit(double weight, double strangerShare) {
    long strangers = cases.stream().filter(one -> !one.inScope).count();
    double inside = weight * (1 - strangerShare) / (double) (cases.size() - strangers);
    double outside = weight * strangerShare / (double) strangers;
    return cases.stream()
        .map(
            one ->
                new Logistic.Observation(one.signals, one.inScope, one.inScope ? inside : outside))
        .toList();
  }

  /** Returns the calibration error, in points, that some weights have here. */
  double error(double[] weights) {
    Evaluation.Builder tally = Evaluation.builder();
    for (Case one : cases) {
      double confidence = Logistic.chance(Logistic.dot(weights, one.signals));
      tally.add(
          List.of(one.right ? "given" : "another"),
          new Prediction(
              List.of("given"),
              Map.of(),
              List.of(),
              confidence,
              1,
              false,
              List.of(),
              List.of(),
              null,
              null));
    }
    return 100 * tally.build().confidence().calibrationError();
  }
}

package org.dataless.pipeline.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.pipeline.output.Result;
import org.jspecify.annotations.Nullable;

/** What a report shows of a run, gathered as results stream by. Only a few texts are kept. */
public final class Findings {
  private static final int MISTAKES = 20;
  private static final int DOUBTFUL = 20;
  private static final int TYPICAL = 3;

  final Classifier classifier;
  private final Map<String, Long> counts = new LinkedHashMap<>();
  final Map<String, Leaders> typical = new HashMap<>();
  private final Leaders mistakes = new Leaders(MISTAKES);
  final Leaders doubtful = new Leaders(DOUBTFUL);

  /** The best scores of the texts that are correct, or whose answer is not known. */
  final DoubleStream.Builder scores = DoubleStream.builder();

  final DoubleStream.Builder mistakeScores = DoubleStream.builder();

  private @Nullable Classifier explainer;

  /** Starts the findings on one classifier. */
  public Findings(Classifier classifier) {
    this.classifier = classifier;
    classifier.labels().forEach(label -> counts.put(label.name(), 0L));
    classifier.labels().forEach(label -> counts.remove(label.parent()));
  }

  /** Notes a result. Its document's labels, if it has any, are the right ones. */
  public void add(Result result) {
    Prediction prediction = result.prediction();
    if (result.document().failure() != null) {
      return;
    }
    List<String> labels = prediction.labels();
    (labels.isEmpty() ? List.of(Summary.NO_LABEL) : labels)
        .forEach(label -> counts.merge(label, 1L, Long::sum));
    Iterator<Double> ranked = prediction.scores().values().iterator();
    if (!ranked.hasNext()) {
      return;
    }
    double best = ranked.next();
    double lead = ranked.hasNext() ? best - ranked.next() : best;
    List<String> right = result.document().labels();
    boolean mistake = right != null && !Evaluation.isCorrect(right, prediction);
    (mistake ? mistakeScores : scores).add(best);
    if (prediction.label() != null) {
      if (mistake) {
        mistakes.offer(result, lead);
      } else if (right == null) {
        typical.computeIfAbsent(prediction.label(), l -> new Leaders(TYPICAL)).offer(result, lead);
        doubtful.offer(result, -lead);
      }
    }
  }

  /** Returns how often each label was assigned, commonest first. */
  List<Map.Entry<String, Long>> counts() {
    return counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .toList();
  }

  /** Returns the mistakes whose label led the next by most, with explanations. */
  public List<Result> explainedMistakes() {
    return explained(mistakes);
  }

  /** Classifies some texts again, as explaining all of a corpus would be slow. */
  List<Result> explained(Leaders leaders) {
    if (explainer == null) {
      explainer = classifier.toBuilder().top(3).explain(true).build();
    }
    Classifier again = explainer;
    return leaders.results().stream()
        .map(r -> new Result(r.document(), again.classify(r.text()), r.start(), r.end(), true))
        .toList();
  }

  /** The few results with the highest merit; of equals, the earliest. */
  static final class Leaders {
    private record Leader(Result result, double merit) {}

    private final int size;
    private final List<Leader> leaders = new ArrayList<>();

    Leaders(int size) {
      this.size = size;
    }

    void offer(Result result, double merit) {
      if (leaders.size() < size || merit > leaders.get(size - 1).merit()) {
        leaders.add(new Leader(result, merit));
        leaders.sort(Comparator.comparingDouble(Leader::merit).reversed());
        leaders.subList(Math.min(size, leaders.size()), leaders.size()).clear();
      }
    }

    List<Result> results() {
      return leaders.stream().map(Leader::result).toList();
    }
  }
}

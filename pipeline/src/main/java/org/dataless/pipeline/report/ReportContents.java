package org.dataless.pipeline.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.pipeline.output.Result;
import org.jspecify.annotations.Nullable;

/** What a report shows of a run, gathered as results stream by. Only a few texts are kept. */
public final class ReportContents {
  private static final int MISTAKES = 20;
  private static final int DOUBTFUL = 20;
  private static final int TYPICAL = 3;

  final Classifier classifier;
  private final Map<String, Long> counts = new LinkedHashMap<>();
  final Map<String, TopResults> typical = new HashMap<>();
  private final TopResults mistakes = new TopResults(MISTAKES);
  final TopResults doubtful = new TopResults(DOUBTFUL);

  /** The best scores of the texts that are correct, or whose answer is not known. */
  final DoubleStream.Builder scores = DoubleStream.builder();

  final DoubleStream.Builder mistakeScores = DoubleStream.builder();

  private long texts;
  private @Nullable Classifier explainer;

  /** Starts the findings on one classifier. */
  public ReportContents(Classifier classifier) {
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
    texts++;
    List<String> labels = prediction.labels();
    (labels.isEmpty() ? List.of(EvaluationWriter.NO_LABEL) : labels)
        .forEach(label -> counts.merge(label, 1L, Long::sum));
    if (prediction.scores().isEmpty()) {
      return;
    }
    List<String> right = result.document().labels();
    boolean mistake = right != null && !prediction.isCorrect(right);
    (mistake ? mistakeScores : scores).add(prediction.scores().values().iterator().next());
    Double confidence = prediction.confidence();
    if (confidence != null && mistake) {
      mistakes.offer(result, confidence);
    } else if (confidence != null && right == null) {
      typical
          .computeIfAbsent(labels.get(0), l -> new TopResults(TYPICAL))
          .offer(result, confidence);
      doubtful.offer(result, -confidence);
    }
  }

  long texts() {
    return texts;
  }

  /** Returns how often each label was assigned, commonest first. */
  List<Map.Entry<String, Long>> counts() {
    return counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .toList();
  }

  /** Returns the most confident mistakes, with explanations. */
  public List<Result> explainedMistakes() {
    return explained(mistakes);
  }

  /** Classifies some texts again, as explaining all of a corpus would be slow. */
  List<Result> explained(TopResults best) {
    if (explainer == null) {
      explainer = classifier.toBuilder().top(3).explain(true).build();
    }
    Classifier again = explainer;
    return best.results().stream()
        .map(r -> new Result(r.document(), again.classify(r.text()), r.start(), r.end(), true))
        .toList();
  }

  /** The few results with the highest merit; of equals, the earliest. */
  static final class TopResults {
    private record Candidate(Result result, double merit) {}

    private final int size;
    private final List<Candidate> best = new ArrayList<>();

    TopResults(int size) {
      this.size = size;
    }

    void offer(Result result, double merit) {
      if (best.size() < size || merit > best.get(size - 1).merit()) {
        best.add(new Candidate(result, merit));
        best.sort(Comparator.comparingDouble(Candidate::merit).reversed());
        best.subList(Math.min(size, best.size()), best.size()).clear();
      }
    }

    List<Result> results() {
      return best.stream().map(Candidate::result).toList();
    }
  }
}

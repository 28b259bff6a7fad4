package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.classifier.Label;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.survey.RandomSample;
import org.dataless.classifier.survey.Share;
import org.dataless.classifier.survey.ShareEstimator;
import org.dataless.index.EsaModel;
import org.jspecify.annotations.Nullable;

/** How often the intervals of {@link ShareEstimator} hold a label's true share, and their width. */
record ShareTable(Data data, EsaModel model) {
  private static final int SAMPLES = 500;
  private static final int ANSWERS = 200;

  MarkdownTable table() {
    MarkdownTable table =
        new MarkdownTable(
            "Set",
            "Covered, %",
            "Worst label, %",
            "Width",
            "Width, answers alone",
            "Error",
            "Error, raw counts");
    for (Task task : data.topicsAndIntents()) {
      List<List<String>> assigned =
          task.classifier(model).build().classify(task.texts()).stream()
              .map(Prediction::labels)
              .toList();
      List<List<String>> nothing = Collections.nCopies(assigned.size(), List.of());
      Map<String, Double> truth = new HashMap<>();
      task.items()
          .forEach(item -> truth.merge(item.right().get(0), 1.0 / assigned.size(), Double::sum));
      List<Share> ours = estimates(task, assigned);
      ToDoubleFunction<Share> right = share -> truth.getOrDefault(share.label(), 0.0);
      ToDoubleFunction<Share> covers =
          share ->
              end(share.low()) <= right.applyAsDouble(share)
                      && right.applyAsDouble(share) <= end(share.high())
                  ? 1
                  : 0;
      ToDoubleFunction<Share> width = share -> end(share.high()) - end(share.low());
      double worst =
          Collections.min(
              ours.stream()
                  .collect(
                      Collectors.groupingBy(
                          share -> String.valueOf(share.label()),
                          Collectors.averagingDouble(covers)))
                  .values());
      table.row(
          task.name(),
          percent(ours, covers),
          MarkdownTable.number(100 * worst, 1),
          percent(ours, width),
          percent(estimates(task, nothing), width),
          percent(ours, share -> Math.abs(share.share() - right.applyAsDouble(share))),
          percent(ours, share -> Math.abs(share.rawShare() - right.applyAsDouble(share))));
    }
    return table;
  }

  /** Returns every label's estimate from each of many random samples. */
  private static List<Share> estimates(Task task, List<List<String>> assigned) {
    List<Integer> texts = IntStream.range(0, assigned.size()).boxed().toList();
    List<Share> estimates = new ArrayList<>();
    for (int seed = 0; seed < SAMPLES; seed++) {
      ShareEstimator estimator =
          new ShareEstimator(task.labels().stream().map(Label::name).toList());
      assigned.forEach(estimator::add);
      RandomSample.of(texts, ANSWERS, seed)
          .forEach(text -> estimator.answer(assigned.get(text), task.items().get(text).right()));
      estimator.shares().stream().filter(share -> share.label() != null).forEach(estimates::add);
    }
    return estimates;
  }

  private static double end(@Nullable Double ofInterval) {
    return Objects.requireNonNull(ofInterval);
  }

  private static String percent(List<Share> shares, ToDoubleFunction<Share> figure) {
    return MarkdownTable.number(
        100 * shares.stream().mapToDouble(figure).average().orElseThrow(), 1);
  }
}

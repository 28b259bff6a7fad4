package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.survey.RandomSample;
import org.dataless.classifier.survey.Review;
import org.dataless.index.EsaModel;

/** What reviewed rows gain as examples, beside twice as many random ones. */
record ReviewTable(Data data, EsaModel model) {
  private static final int ROWS = 50;
  private static final int SEEDS = 3;

  /** Rows come from one half of a set, and accuracy is measured on the other. */
  MarkdownTable table() {
    MarkdownTable table =
        new MarkdownTable(
            "Set",
            "No examples",
            "Only the mistakes among 50",
            "50 reviewed",
            "Two rounds of 50",
            "100 random",
            "200 random");
    List<List<Double>> rows = new ArrayList<>();
    for (Task task : data.topicsAndIntents()) {
      List<Task.Text> shuffled = new ArrayList<>(task.items());
      Collections.shuffle(shuffled, new Random(1));
      Task pool = task.with(shuffled.subList(0, shuffled.size() / 2));
      Task test = task.with(shuffled.subList(shuffled.size() / 2, shuffled.size()));
      List<Task.Text> answered = new ArrayList<>();
      Classifier classifier = taught(task, answered);
      List<Double> figures = new ArrayList<>(List.of(accuracy(test, classifier)));
      for (int round = 0; round < 2; round++) {
        List<Task.Text> corrected = new ArrayList<>();
        for (Review.Item item : Review.of(classifier).choose(pool.texts(), ROWS)) {
          Task.Text row = pool.items().get(item.index());
          answered.add(row);
          if (!item.prediction().isCorrect(row.right())) {
            corrected.add(row);
          }
        }
        if (round == 0) {
          figures.add(accuracy(test, taught(task, corrected)));
        }
        classifier = taught(task, answered);
        figures.add(accuracy(test, classifier));
      }
      for (int size : new int[] {2 * ROWS, 4 * ROWS}) {
        figures.add(
            IntStream.range(0, SEEDS)
                .mapToDouble(
                    seed -> accuracy(test, taught(task, RandomSample.of(pool.items(), size, seed))))
                .average()
                .orElseThrow());
      }
      rows.add(figures);
      table.row(
          task.name(), figures.stream().map(figure -> MarkdownTable.number(figure, 1)).toList());
    }
    return table.row(
        "Mean",
        IntStream.range(0, rows.get(0).size())
            .mapToObj(
                i ->
                    MarkdownTable.number(
                        rows.stream().mapToDouble(row -> row.get(i)).average().orElseThrow(), 1))
            .toList());
  }

  private Classifier taught(Task task, List<Task.Text> answered) {
    List<Label> labels =
        task.labels().stream()
            .map(
                label ->
                    label.withExamples(
                        answered.stream()
                            .filter(text -> text.right().contains(label.name()))
                            .map(Task.Text::text)
                            .toList()))
            .toList();
    return task.withLabels(labels).classifier(model).build();
  }

  private static double accuracy(Task test, Classifier classifier) {
    return test.accuracy(classifier.classify(test.texts()));
  }
}

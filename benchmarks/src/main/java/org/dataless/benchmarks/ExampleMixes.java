package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.index.EsaModel;

/** What examples change when some labels have far more than others. */
record ExampleMixes(EsaModel model, List<Task> tasks) {
  private static final int TEXTS = 1000;
  private static final int CORPUS = 2000;

  /** In a set with more labels, this many take a turn as the one with most examples. */
  private static final int MOST_TURNS = 20;

  /**
   * Moves texts drawn at random into the labels, as examples. A label keeps a third of its texts.
   *
   * @param counts the number of examples, by the label's index
   */
  static Task teach(Task task, IntUnaryOperator counts, long seed) {
    List<Task.Text> shuffled = new ArrayList<>(task.items());
    Collections.shuffle(shuffled, new Random(seed));
    List<Label> labels = new ArrayList<>();
    Set<String> used = new HashSet<>();
    for (Label label : task.labels()) {
      int count = counts.applyAsInt(labels.size());
      List<String> own =
          count == 0
              ? List.of()
              : task.with(shuffled).where(item -> item.right().contains(label.name())).texts();
      List<String> examples = own.subList(0, Math.min(count, own.size() * 2 / 3));
      labels.add(label.withExamples(examples));
      used.addAll(examples);
    }
    return task.withLabels(labels).where(item -> !used.contains(item.text()));
  }

  MarkdownTable table() {
    MarkdownTable table =
        new MarkdownTable(
            "Set",
            "30 for one label",
            "20 for one, 1 for the rest",
            "10 for every second label",
            "30 out of scope",
            "30 for one, self-trained");
    for (Task whole : tasks) {
      Task task = whole.inScope();
      int[] turns =
          Texts.spread(IntStream.range(0, task.labels().size()).boxed().toList(), MOST_TURNS)
              .stream()
              .mapToInt(i -> i)
              .toArray();
      table.row(
          task.name(),
          changes(task, turns, (turn, label) -> label == turn ? 30 : 0),
          changes(task, turns, (turn, label) -> label == turn ? 20 : 1),
          changes(task, new int[] {0, 1}, (turn, label) -> label % 2 == turn ? 10 : 0),
          MarkdownTable.change(outOfScopeChange(task), 1),
          MarkdownTable.change(selfTrainedChange(task), 1));
    }
    return table;
  }

  /** Returns the worst and the mean change in accuracy against no examples, on the same texts. */
  private String changes(Task task, int[] turns, IntBinaryOperator counts) {
    Classifier plain = task.classifier(model).build();
    var changes =
        IntStream.of(turns)
            .mapToDouble(
                turn -> {
                  Task taught =
                      sample(teach(task, label -> counts.applyAsInt(turn, label), turn), TEXTS);
                  return accuracy(taught, taught.classifier(model).build())
                      - accuracy(taught, plain);
                })
            .summaryStatistics();
    return MarkdownTable.change(changes.getMin(), 1)
        + " / "
        + MarkdownTable.change(changes.getAverage(), 1);
  }

  /** The examples are texts of withheld labels, and those texts are a quarter of the test. */
  private double outOfScopeChange(Task task) {
    Task withheld = Rejection.withhold(task, 3);
    List<String> examples =
        Texts.spread(withheld.where(item -> item.right().isEmpty()).texts(), 30);
    Task test = sample(withheld.where(item -> !examples.contains(item.text())), TEXTS);
    return accuracy(test, test.classifier(model).outOfScope(examples).build())
        - accuracy(test, test.classifier(model).build());
  }

  private double selfTrainedChange(Task task) {
    Task taught = sample(teach(task, label -> label == 0 ? 30 : 0, 0), CORPUS);
    return accuracy(taught, taught.classifier(model).build().selfTrain(taught.texts()))
        - accuracy(taught, task.classifier(model).build().selfTrain(taught.texts()));
  }

  private static Task sample(Task task, int texts) {
    return task.with(Texts.spread(task.items(), texts));
  }

  static double accuracy(Task task, Classifier classifier) {
    return 100 * task.evaluate(classifier.classify(task.texts())).accuracy();
  }
}

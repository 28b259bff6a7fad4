package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.dataless.classifier.evaluation.LabelCounts;
import org.dataless.index.EsaModel;

/** Topic tagging with its defaults, beside giving each text its best label alone. */
record MultiLabelTopics(EsaModel model, Task reuters, List<Task> singles) {
  private static final int TEXTS = 1000;

  MarkdownTable table() {
    MarkdownTable table =
        new MarkdownTable(
            "Set", "Best label alone, F1", "`--multi-label`, F1", "Precision", "Recall");
    row(table, reuters);
    for (Task task : singles) {
      row(table, task.with(Texts.spread(task.items(), TEXTS)));
      row(table, inPairs(task));
    }
    return table;
  }

  /** Joins texts drawn at random, two by two, so that most are on two topics. */
  private static Task inPairs(Task task) {
    Random random = new Random(1);
    List<Task.Text> joined = new ArrayList<>();
    while (joined.size() < TEXTS) {
      Task.Text first = task.items().get(random.nextInt(task.items().size()));
      Task.Text second = task.items().get(random.nextInt(task.items().size()));
      joined.add(
          new Task.Text(
              first.text() + " " + second.text(),
              Stream.concat(first.right().stream(), second.right().stream()).distinct().toList()));
    }
    return new Task(task.name() + ", two texts joined", task.labels(), joined);
  }

  private void row(MarkdownTable table, Task task) {
    LabelCounts best = task.evaluate(task.predict(task.classifier(model))).micro();
    LabelCounts tags = task.evaluate(task.predict(task.classifier(model).multiLabel(true))).micro();
    table.row(
        task.name(),
        Stream.of(best.f1(), tags.f1(), tags.precision(), tags.recall())
            .map(share -> MarkdownTable.number(100 * share, 1))
            .toList());
  }
}

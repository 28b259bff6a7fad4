package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.index.EsaModel;

/** How well "other" takes the texts that fit no label, and leaves the rest. */
record Rejection(Data data, EsaModel model) {
  private static final String OTHER = "other";

  /** Drops every fourth label, from the one at {@code first}; its texts are then out of scope. */
  static Task withhold(Task task, int first) {
    List<Label> labels = task.labels();
    return keep(
        task.inScope(),
        IntStream.range(0, labels.size())
            .filter(i -> i % 4 != first)
            .mapToObj(labels::get)
            .toList());
  }

  /** Keeps a few labels drawn at random, with their texts and as many that are out of scope. */
  static Task keepAny(Task task, int count, Random random) {
    List<Label> labels = new ArrayList<>(task.labels());
    Collections.shuffle(labels, random);
    Task all = keep(task.inScope(), List.copyOf(labels.subList(0, count)));
    Task inside = all.inScope();
    List<Task.Text> outside = all.where(item -> item.right().isEmpty()).items();
    return inside.plus(all.with(Texts.spread(outside, inside.items().size())));
  }

  private static Task keep(Task task, List<Label> labels) {
    List<String> names = labels.stream().map(Label::name).toList();
    return task.withLabels(labels)
        .with(
            task.items().stream()
                .map(
                    item ->
                        new Task.Text(
                            item.text(), item.right().stream().filter(names::contains).toList()))
                .toList());
  }

  MarkdownTable other(boolean selfTrained) {
    MarkdownTable table =
        new MarkdownTable(
            "Set",
            "Labels withheld, no `--other`",
            "With it",
            "All labels, no `--other`",
            "With it");
    List<Task> tasks = new ArrayList<>(data.topics());
    tasks.removeIf(task -> List.of("20NG names", "R8").contains(task.name()));
    tasks.addAll(List.of(data.snips(), data.clinc().inScope()));
    double[] means = new double[4];
    for (Task task : tasks) {
      List<String> cells = new ArrayList<>();
      for (int cell = 0; cell < means.length; cell++) {
        Task variant = cell < 2 ? withhold(task, 3) : task;
        Classifier.Builder builder = variant.classifier(model);
        Classifier classifier = (cell % 2 == 0 ? builder : builder.other(OTHER)).build();
        classifier = selfTrained ? classifier.selfTrain(variant.texts()) : classifier;
        double accuracy = 100 * variant.evaluate(classifier.classify(variant.texts())).accuracy();
        cells.add(MarkdownTable.number(accuracy, 1));
        means[cell] += accuracy / tasks.size();
      }
      table.row(task.name(), cells);
    }
    return table.row(
        "Mean", IntStream.range(0, 4).mapToObj(i -> MarkdownTable.number(means[i], 1)).toList());
  }

  MarkdownTable outOfScope() {
    MarkdownTable table = new MarkdownTable("CLINC", "In-scope accuracy", "Out-of-scope recall");
    Task clinc = data.clinc();
    Task taught = clinc.withLabels(data.taught(Data.CLINC));
    List<String> strangers = data.clincValidation().where(item -> item.right().isEmpty()).texts();
    row(table, "Names, `--other`", clinc.classifier(model).other(OTHER));
    row(table, "Five examples", taught.classifier(model));
    row(table, "Five examples, `--other`", taught.classifier(model).other(OTHER));
    row(
        table,
        "Five examples, and 100 out of scope",
        taught.classifier(model).outOfScope(strangers));
    row(table, "The same, `--other`", taught.classifier(model).outOfScope(strangers).other(OTHER));
    return table;
  }

  private void row(MarkdownTable table, String name, Classifier.Builder builder) {
    Evaluation result = data.clinc().evaluate(builder.build().classify(data.clinc().texts()));
    table.row(
        name,
        MarkdownTable.number(100 * result.inScopeAccuracy(), 1),
        MarkdownTable.number(100 * result.outOfScopeRecall(), 1));
  }
}

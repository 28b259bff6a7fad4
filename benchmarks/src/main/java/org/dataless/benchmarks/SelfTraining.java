package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.index.EsaModel;

/** What self-training gains on whole sets, and the most that it loses on awkward samples. */
record SelfTraining(Data data, EsaModel model) {

  private static final int SEEDS = 5;
  private static final int SAMPLE = 1000;

  MarkdownTable gains() {
    MarkdownTable table = new MarkdownTable("Set", "Before", "Self-trained");

    for (Task task : tasks()) {
      Classifier start = task.classifier(model).build();
      double before = accuracy(task, start);
      double after = accuracy(task, start.selfTrain(task.texts()));

      table.row(task.name(), MarkdownTable.number(before, 1), MarkdownTable.number(after, 1));
    }
    for (Task task : List.of(data.newsgroups(), data.newsgroupsByName())) {
      Classifier start = task.classifier(model).build();
      double applied = accuracy(task, start.selfTrain(data.moreNewsgroups().texts()));

      table.row(
          List.of(task.name() + ", trained on `more-docs`", "", MarkdownTable.number(applied, 1)));
    }
    return table;
  }

  MarkdownTable stress() {
    List<BiFunction<Task, Random, Task>> cases =
        List.of(SelfTraining::skewed, SelfTraining::withUnusedLabel);
    MarkdownTable table = new MarkdownTable("Set", "One class at 80%", "An unused label");
    for (Task task : tasks()) {
      Classifier start = task.classifier(model).build();
      List<Double> worst = cases.stream().map(draw -> worstChange(task, start, draw)).toList();
      table.row(
          task.name(), worst.stream().map(change -> MarkdownTable.change(change, 1)).toList());
    }
    return table;
  }

  /** Returns a sample in which four texts in five are of one class. */
  static Task skewed(Task task, Random random) {
    String label = anyLabel(task, random);
    Task major = sample(task.where(item -> item.right().contains(label)), SAMPLE * 4 / 5, random);
    Task rest = task.where(item -> !item.right().contains(label));
    return major.plus(sample(rest, major.items().size() / 4, random));
  }

  private static Task withUnusedLabel(Task task, Random random) {
    String label = anyLabel(task, random);
    return sample(task.where(item -> !item.right().contains(label)), SAMPLE, random);
  }

  private static double worstChange(
      Task task, Classifier start, BiFunction<Task, Random, Task> draw) {
    Random random = new Random(1);
    double worst = Double.POSITIVE_INFINITY;
    for (int i = 0; i < SEEDS; i++) {
      Task sample = draw.apply(task.inScope(), random);
      double after = accuracy(sample, start.selfTrain(sample.texts()));
      worst = Math.min(worst, after - accuracy(sample, start));
    }
    return worst;
  }

  private static String anyLabel(Task task, Random random) {
    return task.items().get(random.nextInt(task.items().size())).right().get(0);
  }

  private static Task sample(Task task, int size, Random random) {
    List<Task.Text> items = new ArrayList<>(task.items());
    Collections.shuffle(items, random);
    return task.with(items.subList(0, Math.min(size, items.size())));
  }

  private static double accuracy(Task task, Classifier classifier) {
    return task.accuracy(classifier.classify(task.texts()));
  }

  private List<Task> tasks() {
    return Stream.of(
            data.topics(), data.events(), List.of(data.snips(), data.clinc(), data.shashavali()))
        .flatMap(List::stream)
        .toList();
  }
}

package org.dataless.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.Similarity;
import org.dataless.classifier.Traversal;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.index.EsaModel;

/** The default method on the papers' tasks, on events, out of scope and in hierarchies. */
record DefaultMethod(Data data, EsaModel model) {
  MarkdownTable paperTasks() {
    MarkdownTable table = new MarkdownTable("Task", "`blend`", "Target", "Met");
    List<Task> tasks = data.twoWay();
    for (int i = 0; i < tasks.size(); i++) {
      Task task = tasks.get(i);
      double accuracy = task.accuracy(task.predict(task.classifier(model)));
      table.row(
          task.name(),
          MarkdownTable.number(accuracy, 2),
          MarkdownTable.atLeast(accuracy, Published.best(i), 2));
    }
    Similarity similarity = Similarity.builder(model).build();
    double lee = data.judgements("lee50").spearman(similarity);
    double words = data.judgements("wordsim353").spearman(similarity);
    return table
        .row(
            "Lee",
            MarkdownTable.number(lee, 4),
            MarkdownTable.atLeast(lee, Published.HUNGARIAN.lee, 4))
        .row("WordSim-353", MarkdownTable.number(words, 3), MarkdownTable.atLeast(words, 0.75, 2))
        .row(
            "SimLex-999",
            MarkdownTable.number(data.judgements("simlex999").spearman(similarity), 3));
  }

  MarkdownTable events() {
    MarkdownTable table =
        new MarkdownTable("Sentences", "Thresholds", "Figure", "Value", "Target", "Met");
    for (Task task : data.events()) {
      List<Prediction> tags = tag(task);
      double f1 = 100 * task.evaluate(tags).microF1();
      double fitted = 100 * task.crossValidate(tags).meanF1();
      boolean judged = task.name().equals(data.m2e2().name());
      table.row(
          List.of(task.name(), "default", "micro-F1", MarkdownTable.number(f1, 1)),
          judged ? MarkdownTable.atLeast(f1, fitted - 10, 1) : List.of());
    }
    double tagged = 100 * data.noEvent().evaluate(tag(data.noEvent())).coverage();
    table.row(
        List.of("M2E2, no event", "default", "% with a tag", MarkdownTable.number(tagged, 1)),
        MarkdownTable.atMost(tagged, 25, 0));
    Task both = data.m2e2().plus(data.noEvent());
    List<Prediction> tags = tag(both);
    String name = "M2E2, both files";
    return table
        .row(
            name,
            "default",
            "micro-F1",
            MarkdownTable.number(100 * both.evaluate(tags).microF1(), 1))
        .row(
            name,
            "fitted",
            "micro-F1",
            MarkdownTable.number(100 * both.crossValidate(tags).meanF1(), 1));
  }

  private List<Prediction> tag(Task task) {
    return task.predict(task.classifier(model).multiLabel(true));
  }

  MarkdownTable outOfScope() {
    MarkdownTable table =
        new MarkdownTable("CLINC", "`--min-score`", "In-scope accuracy", "Out-of-scope recall");
    addRejection(table, "Names", data.clinc());
    addRejection(table, "Five examples", data.clinc().withLabels(data.taught(Data.CLINC)));
    return table;
  }

  private void addRejection(MarkdownTable table, String name, Task task) {
    Task validation = task.with(data.clincValidation().items());
    double least = validation.scores(validation.predict(task.classifier(model))).fitMinScore();
    Evaluation result = task.evaluate(task.predict(task.classifier(model).minScore(least)));
    table.row(
        name,
        MarkdownTable.number(least, 3),
        MarkdownTable.number(100 * result.inScopeAccuracy(), 1),
        MarkdownTable.number(100 * result.outOfScopeRecall(), 1));
  }

  MarkdownTable hierarchies() {
    MarkdownTable table =
        new MarkdownTable("Set", "Traversal", "Leaf right", "Top level right", "Stops at a parent");
    for (Task task :
        List.of(
            data.newsgroups().withLabels(data.hierarchy(Data.NEWSGROUPS, "labels-keywords.tsv")),
            data.clinc().inScope().withLabels(data.hierarchy(Data.CLINC, "labels.tsv")))) {
      Map<String, String> parents = new HashMap<>();
      task.labels().forEach(l -> parents.put(l.name(), Objects.toString(l.parent(), l.name())));
      Task topLevel =
          task.with(
              task.items().stream()
                  .map(t -> new Task.Text(t.text(), t.right().stream().map(parents::get).toList()))
                  .toList());
      for (Traversal traversal : Traversal.values()) {
        List<Prediction> paths = task.predict(task.classifier(model).traversal(traversal));
        // Both hierarchies have two levels.
        long stops = paths.stream().filter(prediction -> prediction.path().size() == 1).count();
        table.row(
            task.name(),
            traversal.name().toLowerCase(Locale.ROOT).replace('_', '-'),
            MarkdownTable.number(task.accuracy(paths), 1),
            MarkdownTable.number(topLevel.accuracy(paths), 1),
            MarkdownTable.number(100.0 * stops / paths.size(), 1));
      }
    }
    return table;
  }
}

package org.dataless.benchmarks;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.Similarity;
import org.dataless.classifier.Traversal;
import org.dataless.index.EsaModel;

/** The default method on the papers' tasks and in hierarchies. */
record DefaultMethod(Data data, EsaModel model) {
  MarkdownTable paperTasks() {
    MarkdownTable table = new MarkdownTable("Task", "`blend`", "The paper's best");
    List<Task> tasks = data.twoWay();
    for (int i = 0; i < tasks.size(); i++) {
      Task task = tasks.get(i);
      double accuracy = task.accuracy(task.predict(task.classifier(model)));
      table.row(
          task.name(),
          MarkdownTable.number(accuracy, 2),
          MarkdownTable.number(Published.best(i), 2));
    }
    Similarity similarity = Similarity.builder(model).build();
    double lee = data.judgements("lee50").spearman(similarity);
    double words = data.judgements("wordsim353").spearman(similarity);
    return table
        .row("Lee", MarkdownTable.number(lee, 4), Published.HUNGARIAN.lee)
        .row("WordSim-353", MarkdownTable.number(words, 3))
        .row(
            "SimLex-999",
            MarkdownTable.number(data.judgements("simlex999").spearman(similarity), 3));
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

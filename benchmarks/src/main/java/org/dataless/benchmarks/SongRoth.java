package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.Similarity;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.index.EsaModel;

/** The experiments of Song and Roth, 2015. The paper's figures stand in brackets. */
record SongRoth(Data data, EsaModel model) {
  private static final List<Integer> CONCEPTS = List.of(10, 30, 100, 300, 1000);

  /** Their Table 1. */
  MarkdownTable overlap() {
    double[] paperWords = {209.6, 104.8, 52.4, 26.2, 13.1};
    double[] paperShared = {23.1, 18.1, 13.8, 10.6, 8.4};
    Set<Integer> label =
        Arrays.stream(model.concepts("cars").ids()).boxed().collect(Collectors.toSet());
    MarkdownTable table =
        new MarkdownTable(
            "Parts", "Words a part", "Concepts shared with \"cars\"", "% that share none");
    Task autos = data.twoWay().get(0).among("rec.autos");
    for (int i = 0; i < paperWords.length; i++) {
      List<String> parts = autos.split(1 << i).texts();
      double words = 0;
      double shared = 0;
      double none = 0;
      for (String part : parts) {
        long count = Arrays.stream(model.concepts(part).ids()).filter(label::contains).count();
        words += Texts.words(part).size();
        shared += count;
        none += count == 0 ? 100 : 0;
      }
      table.row(
          1 << i,
          beside(words / parts.size(), paperWords[i], 1),
          beside(shared / parts.size(), paperShared[i], 1),
          MarkdownTable.number(none / parts.size(), 1));
    }
    return table;
  }

  /** Their Table 2, with the share of texts that got a label. */
  MarkdownTable twoWay() {
    MarkdownTable table = new MarkdownTable("Task", "Texts", measures(), "Coverage");
    List<Task> tasks = data.twoWay();
    for (int i = 0; i < tasks.size(); i++) {
      Task task = tasks.get(i);
      List<String> cells = new ArrayList<>();
      List<String> coverage = new ArrayList<>();

      for (Published paper : Published.values()) {
        Evaluation result = task.evaluate(task.predict(classifier(task, paper.method)));

        cells.add(beside(100 * result.accuracy(), paper.twoWay(i), 2));
        coverage.add(MarkdownTable.number(100 * result.coverage(), 1));
      }
      table.row(
          task.name(),
          MarkdownTable.number(task.items().size(), 0),
          cells,
          String.join(" / ", coverage));
    }
    return table;
  }

  /** Their Figure 1, and the most that densification gains at each number of concepts. */
  MarkdownTable concepts(Plot plot) {
    MarkdownTable table = new MarkdownTable("Best densified measure minus `cosine`", CONCEPTS);
    for (Task task : data.twoWay()) {
      Map<String, List<Double>> lines = new LinkedHashMap<>();
      for (Published paper : Published.values()) {
        lines.put(
            paper.method.id(),
            CONCEPTS.stream()
                .map(n -> task.accuracy(task.predict(classifier(task, paper.method).concepts(n))))
                .toList());
      }
      plot.lines(task.name(), CONCEPTS, lines);
      List<List<Double>> all = List.copyOf(lines.values());
      List<String> gains = new ArrayList<>();
      for (int i = 0; i < CONCEPTS.size(); i++) {
        int n = i;
        double best = all.stream().skip(1).mapToDouble(line -> line.get(n)).max().orElseThrow();
        gains.add(MarkdownTable.change(best - all.get(0).get(n), 1));
      }
      table.row(task.name(), gains);
    }
    return table;
  }

  /** Their Figure 2, and the distance between the two classes in pooled standard deviations. */
  MarkdownTable margins(Plot plot) {
    MarkdownTable table =
        new MarkdownTable("Task", "Method", "Mean, autos", "Mean, other", "Separation");
    for (Task task : data.twoWay()) {
      String autos = task.labels().get(0).name();
      String other = task.labels().get(1).name();
      Map<String, double[]> boxes = new LinkedHashMap<>();
      for (Method method : List.of(Method.COSINE, Method.MAX)) {
        Classifier.Builder classifier = classifier(task, method);
        double[] first = margins(task.among(autos).predict(classifier), autos, other);
        double[] second = margins(task.among(other).predict(classifier), autos, other);
        boxes.put(method.id() + ": autos", first);
        boxes.put(method.id() + ": other", second);
        double deviation = Math.sqrt((variance(first) + variance(second)) / 2);
        table.row(
            task.name(),
            "`" + method.id() + "`",
            MarkdownTable.change(mean(first), 3),
            MarkdownTable.change(mean(second), 3),
            MarkdownTable.number((mean(first) - mean(second)) / deviation, 2));
      }
      plot.boxes(task.name(), boxes);
    }
    return table;
  }

  /** Table 2's whole messages at other values of γ. */
  MarkdownTable gamma() {
    List<Task> tasks = List.of(data.twoWay().get(0), data.twoWay().get(2));
    MarkdownTable table = new MarkdownTable("Method", "γ", tasks.stream().map(Task::name).toList());
    for (Method method : List.of(Method.MAX, Method.HUNGARIAN)) {
      for (double gamma : new double[] {0.7, 0.8, 0.9, 0.95}) {
        table.row(
            "`" + method.id() + "`",
            MarkdownTable.number(gamma, 2),
            tasks.stream()
                .map(task -> task.accuracy(task.predict(classifier(task, method).gamma(gamma))))
                .map(accuracy -> MarkdownTable.number(accuracy, 2))
                .toList());
      }
    }
    return table;
  }

  /** Their Table 3. */
  MarkdownTable lee() {
    MarkdownTable table = new MarkdownTable("Method", "γ", "Spearman");

    for (Published paper : Published.values()) {
      double spearman =
          lee(paper.method, Objects.requireNonNullElse(paper.leeGamma, Published.GAMMA));

      table.row(
          "`" + paper.method.id() + "`",
          Objects.toString(paper.leeGamma, ""),
          beside(spearman, paper.lee, 4));
    }
    return table;
  }

  /** Their Table 4, on other sentences, for every method. */
  MarkdownTable events() {
    MarkdownTable table =
        new MarkdownTable(
            "Method", data.events().stream().map(Task::name).toList(), "Paper, on ACE 2005");
    for (Method method : Method.values()) {
      table.row(
          "`" + method.id() + "`",
          data.events().stream()
              .map(
                  task ->
                      task.crossValidate(task.predict(classifier(task, method).multiLabel(true))))
              .map(
                  f ->
                      MarkdownTable.number(f.meanF1(), 3)
                          + " ± "
                          + MarkdownTable.number(f.deviation(), 3))
              .toList(),
          Stream.of(Published.values())
              .filter(p -> p.method == method)
              .map(p -> p.events)
              .toList());
    }
    return table;
  }

  private double lee(Method method, double gamma) {
    return data.judgements("lee50")
        .spearman(Similarity.builder(model).method(method).gamma(gamma).build());
  }

  private Classifier.Builder classifier(Task task, Method method) {
    return task.classifier(model).method(method).gamma(Published.GAMMA);
  }

  private static double[] margins(List<Prediction> predictions, String first, String second) {
    return predictions.stream()
        .map(Prediction::scores)
        .mapToDouble(scores -> scores.getOrDefault(first, 0.0) - scores.getOrDefault(second, 0.0))
        .toArray();
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static double variance(double[] values) {
    double mean = mean(values);
    return Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / (values.length - 1);
  }

  private static List<String> measures() {
    return Stream.of(Published.values()).map(paper -> "`" + paper.method.id() + "`").toList();
  }

  private static String beside(double ours, double paper, int decimals) {
    return MarkdownTable.number(ours, decimals)
        + " ("
        + MarkdownTable.number(paper, decimals)
        + ")";
  }
}

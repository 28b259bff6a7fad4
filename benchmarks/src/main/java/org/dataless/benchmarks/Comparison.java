package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dataless.classifier.Method;
import org.dataless.index.EsaModel;

/** The tables that set the methods beside the encoders. */
record Comparison(Data data, EsaModel model) {
  private static final Map<String, Double> TARGETS =
      Map.of(
          "20NG keywords", 65.0,
          "Topics, mean", 68.0,
          "M2E2 F1", 60.0,
          "RAMS F1", 46.0,
          "SNIPS", 80.0,
          "CLINC", 65.0);

  MarkdownTable sets() {
    List<Method> papers = Stream.of(Method.values()).filter(m -> m != Method.BLEND).toList();
    Scorecard blend = scorecard(Method.BLEND);
    List<Scorecard> others = new ArrayList<>();
    others.add(Scorecard.of(data, Encoder.MINILM::predict));
    others.add(Scorecard.of(data, Encoder.E5::predict));
    papers.forEach(method -> others.add(scorecard(method)));
    MarkdownTable table =
        new MarkdownTable(
            List.of("Set", "`blend`", "Target", "Met", Encoder.MINILM.name, Encoder.E5.name),
            papers.stream().map(method -> "`" + method.id() + "`").toList());
    List<String> names = Scorecard.names(data);
    for (int i = 0; i < names.size(); i++) {
      int row = i;
      double figure = blend.figures().get(row);
      // No set of topics may fall below MiniLM.
      double floor = row < blend.topics().size() ? others.get(0).figures().get(row) : 0;
      table.row(
          names.get(row),
          "**" + MarkdownTable.number(figure, 1) + "**",
          MarkdownTable.atLeast(
              figure, Math.max(floor, TARGETS.getOrDefault(names.get(row), 0.0)), 1),
          others.stream().map(card -> MarkdownTable.number(card.figures().get(row), 1)).toList());
    }
    return table;
  }

  MarkdownTable examples() {
    MarkdownTable table =
        new MarkdownTable("Set", "`blend`", "Target", "Met", Encoder.MINILM.name, Encoder.E5.name);
    addExamples(table, data.snips().withLabels(data.taught("snips")), 94);
    addExamples(table, data.clinc().inScope().withLabels(data.taught(Data.CLINC)), 85);
    return table;
  }

  private void addExamples(MarkdownTable table, Task task, double target) {
    double accuracy = task.accuracy(task.predict(task.classifier(model)));
    table.row(
        task.name(),
        MarkdownTable.number(accuracy, 1),
        MarkdownTable.atLeast(accuracy, target, 0),
        MarkdownTable.number(task.accuracy(Encoder.MINILM.predict(task)), 1),
        MarkdownTable.number(task.accuracy(Encoder.E5.predict(task)), 1));
  }

  private Scorecard scorecard(Method method) {
    return Scorecard.of(
        data,
        task -> task.predict(task.classifier(model).method(method)),
        task -> task.predict(task.classifier(model).method(method).multiLabel(true)));
  }
}

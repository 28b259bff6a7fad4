package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dataless.classifier.Method;
import org.dataless.index.EsaModel;

/** The tables that set the methods beside the encoders. */
record Comparison(Data data, EsaModel model) {

  MarkdownTable sets() {
    List<Method> papers = Stream.of(Method.values()).filter(m -> m != Method.BLEND).toList();
    Scorecard blend = scorecard(Method.BLEND);
    List<Scorecard> others = new ArrayList<>();
    others.add(Scorecard.of(data, Encoder.MINILM::predict));
    others.add(Scorecard.of(data, Encoder.E5::predict));
    papers.forEach(method -> others.add(scorecard(method)));
    MarkdownTable table =
        new MarkdownTable(
            List.of("Set", "`blend`", Encoder.MINILM.name, Encoder.E5.name),
            papers.stream().map(method -> "`" + method.id() + "`").toList());
    List<String> names = Scorecard.names(data);
    for (int i = 0; i < names.size(); i++) {
      int row = i;
      double figure = blend.figures().get(row);

      table.row(
          names.get(row),
          "**" + MarkdownTable.number(figure, 1) + "**",
          others.stream().map(card -> MarkdownTable.number(card.figures().get(row), 1)).toList());
    }
    return table;
  }

  MarkdownTable examples() {
    MarkdownTable table = new MarkdownTable("Set", "`blend`", Encoder.MINILM.name, Encoder.E5.name);
    addExamples(table, data.snips().withLabels(data.taught("snips")));
    addExamples(table, data.clinc().inScope().withLabels(data.taught(Data.CLINC)));
    return table;
  }

  private void addExamples(MarkdownTable table, Task task) {
    double accuracy = task.accuracy(task.predict(task.classifier(model)));
    table.row(
        task.name(),
        MarkdownTable.number(accuracy, 1),
        MarkdownTable.number(task.accuracy(Encoder.MINILM.predict(task)), 1),
        MarkdownTable.number(task.accuracy(Encoder.E5.predict(task)), 1));
  }

  private Scorecard scorecard(Method method) {
    return Scorecard.of(data, task -> task.predict(task.classifier(model).method(method)));
  }
}

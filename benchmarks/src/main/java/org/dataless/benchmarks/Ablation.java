package org.dataless.benchmarks;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.blend.BlendScorer;
import org.dataless.classifier.blend.BlendWeights;
import org.dataless.classifier.measure.LabelTexts;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;

/** What each part of {@code blend} earns: the change when its weight is 0. */
record Ablation(Data data, EsaModel model) {
  MarkdownTable table() throws ReflectiveOperationException {
    List<Double> whole = figures(BlendWeights.DEFAULT);
    MarkdownTable table = new MarkdownTable("Weight at 0", Scorecard.names(data));
    for (RecordComponent part : BlendWeights.class.getRecordComponents()) {
      if (part.getType() == float.class) {
        List<Double> without = figures(without(part.getName()));
        table.row(
            "`" + part.getName() + "`",
            IntStream.range(0, whole.size())
                .mapToObj(i -> MarkdownTable.change(without.get(i) - whole.get(i), 1))
                .toList());
      }
    }
    return table;
  }

  /** Returns the default weights with one weight at 0. */
  static BlendWeights without(String weight) throws ReflectiveOperationException {
    RecordComponent[] parts = BlendWeights.class.getRecordComponents();
    Class<?>[] types = new Class<?>[parts.length];
    Object[] values = new Object[parts.length];
    for (int i = 0; i < parts.length; i++) {
      types[i] = parts[i].getType();
      values[i] =
          parts[i].getName().equals(weight)
              ? 0f
              : parts[i].getAccessor().invoke(BlendWeights.DEFAULT);
    }
    return BlendWeights.class.getDeclaredConstructor(types).newInstance(values);
  }

  private List<Double> figures(BlendWeights weights) {
    return Scorecard.of(data, task -> predict(task, blend(task, weights))).figures();
  }

  private Scorer blend(Task task, BlendWeights weights) {
    Lexicon lexicon = ModelFiles.of(model).lexicon();
    List<LabelTexts> labels =
        task.labels().stream()
            .map(label -> label.descriptionsOrName().stream().map(lexicon::analyze).toList())
            .map(descriptions -> new LabelTexts(descriptions, List.of()))
            .toList();
    return new BlendScorer(ModelFiles.of(model), labels, weights, Workers.cores(), () -> {});
  }

  private List<Prediction> predict(Task task, Scorer scorer) {
    Lexicon lexicon = ModelFiles.of(model).lexicon();
    return Workers.map(
        task.items().size(),
        64,
        Workers.cores(),
        i -> {
          Tokens text = lexicon.analyze(task.items().get(i).text());
          return text.hasEvidence() && !text.isForeign()
              ? task.prediction(scorer.score(text))
              : Prediction.none("no evidence");
        });
  }
}

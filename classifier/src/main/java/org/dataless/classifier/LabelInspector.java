package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.dataless.index.EsaModel;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.TopK;
import org.dataless.index.model.ModelFiles;

/** Writes the {@link LabelReport}s of a set of labels. */
final class LabelInspector {
  private static final int CONCEPTS = 8;
  private static final int MOST_ALIKE = 5;

  /** The cosine between two labels' word vectors from which they are reported as alike. */
  private static final float ALIKE = 0.75f;

  private LabelInspector() {}

  static List<LabelReport> inspect(EsaModel model, List<Label> labels) {
    List<String> texts = labels.stream().map(LabelInspector::allText).toList();
    List<float[]> vectors = texts.stream().map(model::vector).toList();
    ColumnMatrix all = new ColumnMatrix(vectors, ModelFiles.of(model).words().dimension());
    List<LabelReport> reports = new ArrayList<>();
    for (int i = 0; i < labels.size(); i++) {
      float[] cosines = all.dots(vectors.get(i));
      TopK near = new TopK();
      for (int other = 0; other < labels.size(); other++) {
        if (other != i && cosines[other] >= ALIKE) {
          near.add(other, cosines[other]);
        }
      }
      Map<String, Double> alike = new LinkedHashMap<>();
      for (int other : near.keep(MOST_ALIKE).sort().ids()) {
        alike.put(labels.get(other).name(), Math.min(1.0, cosines[other]));
      }
      reports.add(report(model, labels.get(i).name(), texts.get(i), alike));
    }
    return List.copyOf(reports);
  }

  private static String allText(Label label) {
    return String.join(
        "\n",
        Stream.concat(label.descriptionsOrName().stream(), label.examples().stream()).toList());
  }

  private static LabelReport report(
      EsaModel model, String name, String text, Map<String, Double> alike) {
    SparseVector strongest = model.concepts(text, CONCEPTS);
    List<String> titles = new ArrayList<>();
    for (int concept : strongest.ids()) {
      titles.add(model.title(concept));
    }
    Tokens tokens = ModelFiles.of(model).lexicon().analyze(text);
    Set<String> unknown = new LinkedHashSet<>();
    Map<String, String> corrections = new LinkedHashMap<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (!tokens.isKnown(i)) {
        unknown.add(tokens.word(i));
      } else if (tokens.row(i) >= 0) {
        corrections.put(tokens.word(i), ModelFiles.of(model).words().word(tokens.row(i)));
      }
    }
    corrections.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
    return new LabelReport(
        name,
        List.copyOf(titles),
        List.copyOf(unknown),
        Collections.unmodifiableMap(corrections),
        Collections.unmodifiableMap(alike));
  }
}

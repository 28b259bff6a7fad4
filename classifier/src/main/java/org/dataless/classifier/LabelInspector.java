package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dataless.classifier.measure.LabelTexts;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.TopK;
import org.dataless.index.model.ModelFiles;

/** Writes the {@link LabelReport}s of a set of labels. */
final class LabelInspector {
  private static final int CONCEPTS = 8;
  private static final int MOST_ALIKE = 5;
  private static final int MOST_NAMED_WORDS = 12;

  /** The cosine between two labels' word vectors from which they are reported as alike. */
  private static final float ALIKE = 0.75f;

  private LabelInspector() {}

  static List<LabelReport> inspect(EsaModel model, TextAnalyzer analyzer, List<Label> labels) {
    ModelFiles files = ModelFiles.of(model);
    TextAnalyzer own =
        analyzer.withLabelTexts(labels.stream().flatMap(LabelInspector::texts).toList());
    List<LabelTexts> texts =
        labels.stream()
            .map(label -> new LabelTexts(texts(label).map(own::analyzeLabel).toList(), List.of()))
            .toList();
    List<float[]> vectors = texts.stream().map(label -> label.vector(files)).toList();
    ColumnMatrix all = new ColumnMatrix(vectors, files.words().dimension());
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
      reports.add(report(files, labels.get(i).name(), texts.get(i), alike));
    }
    return List.copyOf(reports);
  }

  /** Returns a line that names the labels' words that the model does not know, if there are any. */
  static Optional<String> notice(TextAnalyzer analyzer, List<Label> labels) {
    Set<String> unknown =
        unknownWords(labels.stream().flatMap(LabelInspector::texts).map(analyzer::analyzeLabel));
    if (unknown.isEmpty()) {
      return Optional.empty();
    }
    int more = unknown.size() - MOST_NAMED_WORDS;
    return Optional.of(
        "These words of the labels are not in the model, and can match only themselves: "
            + unknown.stream().limit(MOST_NAMED_WORDS).collect(Collectors.joining(", "))
            + (more > 0 ? " and " + more + " more" : "")
            + ". A description or a glossary can say what they mean.");
  }

  private static Stream<String> texts(Label label) {
    return Stream.concat(label.descriptionsOrName().stream(), label.examples().stream());
  }

  private static Set<String> unknownWords(Stream<Tokens> texts) {
    Set<String> unknown = new LinkedHashSet<>();
    texts.forEachOrdered(
        text -> {
          for (int i = 0; i < text.size(); i++) {
            if (!text.isKnown(i)
                && !text.isStopWord(i)
                && !text.isNumber(i)
                && standsAlone(text, i)) {
              unknown.add(text.word(i));
            }
          }
        });
    return unknown;
  }

  /** Returns whether a word has no definition or translation beside it. */
  private static boolean standsAlone(Tokens text, int token) {
    return !text.sharesSpan(token) && (token + 1 == text.size() || !text.sharesSpan(token + 1));
  }

  private static LabelReport report(
      ModelFiles model, String name, LabelTexts label, Map<String, Double> alike) {
    int[] concepts = model.mapper().map(label.termBag(), CONCEPTS).strongest(CONCEPTS).ids();
    Map<String, String> corrections = new LinkedHashMap<>();
    for (Tokens text : label.all()) {
      for (int i = 0; i < text.size(); i++) {
        if (text.row(i) >= 0 && standsAlone(text, i)) {
          corrections.put(text.word(i), model.words().word(text.row(i)));
        }
      }
    }
    corrections.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
    return new LabelReport(
        name,
        Arrays.stream(concepts).mapToObj(model.titles()::get).toList(),
        List.copyOf(unknownWords(label.all().stream())),
        Collections.unmodifiableMap(corrections),
        Collections.unmodifiableMap(alike),
        label.all().stream().anyMatch(text -> text.size() > 0));
  }
}

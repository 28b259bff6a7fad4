package org.dataless.pipeline.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.dataless.classifier.Method;
import org.dataless.classifier.evaluation.ConfidenceCurve;
import org.dataless.classifier.evaluation.ConfidenceCurve.Point;
import org.dataless.classifier.evaluation.Correlation;
import org.dataless.classifier.evaluation.LabelCounts;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Grid;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.output.PredictionJson;
import org.dataless.pipeline.output.ResultTable;
import org.dataless.pipeline.report.EvaluationResult.Figure;
import org.jspecify.annotations.Nullable;

/** Writes an evaluation in each output format, with a row or a JSON object for each method. */
public final class EvaluationWriter {
  static final String NO_LABEL = "(none)";

  private static final int CONFUSIONS_SHOWN = 10;

  private static final double[] LEAST_CONFIDENCES = {0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95};

  private record Row(String method, List<Figure> figures) {}

  private EvaluationWriter() {}

  /** Writes how classifiers did. People get each label's figures when there is one classifier. */
  public static void write(List<EvaluationResult> outcomes, Output out) {
    if (out.format().isJson()) {
      out.write(Json.lines(outcomes, EvaluationWriter::json));
      return;
    }
    writeRows(rows(outcomes), out);
    if (out.format() == Format.TABLE && outcomes.size() == 1) {
      out.write("\n" + Grid.of(labels(outcomes.get(0)), 1));
      List<List<String>> confusions = confusions(outcomes.get(0));
      List<List<String>> rejections = rejections(outcomes.get(0).evaluation().confidence());
      out.write(rejections.size() > 1 ? "\n" + Grid.of(rejections, 0) : "");
      out.write(confusions.size() > 1 ? "\n" + Grid.of(confusions, 2) : "");
    }
    for (EvaluationResult outcome : outcomes) {
      if (out.format() == Format.TABLE && !outcome.mistakes().isEmpty()) {
        out.write("\nThe most confident mistakes of " + outcome.method() + ":\n");
        out.write(ResultTable.explaining(outcome.classifier(), outcome.mistakes()));
      }
    }
  }

  /** Writes how well similarities agree with people. */
  public static void write(Map<Method, Correlation> correlations, Output out) {
    List<Row> rows = new ArrayList<>();
    correlations.forEach(
        (method, c) ->
            rows.add(
                new Row(
                    method.id(),
                    List.of(
                        new Figure("pairs", "pairs", c.pairs(), String.valueOf(c.pairs())),
                        Figure.plain("spearman", "Spearman", c.spearman()),
                        Figure.plain("pearson", "Pearson", c.pearson())))));
    if (out.format().isJson()) {
      out.write(Json.lines(rows, EvaluationWriter::json));
    } else {
      writeRows(rows, out);
    }
  }

  /** Returns a header, and a row of figures for each method. */
  static List<List<String>> methods(List<EvaluationResult> outcomes) {
    return forPeople(rows(outcomes));
  }

  /** Returns a header, and a row for each label. */
  static List<List<String>> labels(EvaluationResult outcome) {
    Map<String, Double> thresholds = outcome.thresholds();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("label", "texts", "assigned", "precision", "recall", "F1", "threshold"));
    for (LabelCounts label : outcome.evaluation().labels()) {
      double threshold = thresholds.getOrDefault(label.label(), Double.POSITIVE_INFINITY);
      rows.add(
          List.of(
              label.label(),
              String.valueOf(label.support()),
              String.valueOf(label.assigned()),
              Numbers.brief(label.precision()),
              Numbers.brief(label.recall()),
              Numbers.brief(label.f1()),
              Double.isFinite(threshold) ? Numbers.brief(threshold) : "never"));
    }
    rows.replaceAll(row -> thresholds.isEmpty() ? row.subList(0, row.size() - 1) : row);
    return rows;
  }

  /** Returns a header, and a row for each of the commonest mistakes. */
  private static List<List<String>> confusions(EvaluationResult outcome) {
    return Stream.concat(
            Stream.of(List.of("right label", "mistaken for", "texts")),
            outcome.evaluation().confusions().stream()
                .limit(CONFUSIONS_SHOWN)
                .map(c -> List.of(name(c.right()), name(c.assigned()), String.valueOf(c.count()))))
        .toList();
  }

  /** Returns a header, and a row for what each of some least confidences would leave. */
  static List<List<String>> rejections(ConfidenceCurve curve) {
    return Stream.concat(
            Stream.of(List.of("min-confidence", "texts labelled", "accuracy on those")),
            coverages(curve).stream()
                .map(
                    point ->
                        List.of(
                            String.valueOf(point.minConfidence()),
                            Numbers.percent(point.coverage()),
                            Numbers.percent(point.accuracy()))))
        .toList();
  }

  private static List<Point> coverages(ConfidenceCurve curve) {
    List<Point> all = curve.accuracyByCoverage();
    List<Point> points = new ArrayList<>();
    for (double least : LEAST_CONFIDENCES) {
      all.stream()
          .filter(point -> point.minConfidence() >= least)
          .reduce((earlier, later) -> later)
          .ifPresent(last -> points.add(new Point(least, last.coverage(), last.accuracy())));
    }
    return points;
  }

  static String name(@Nullable String label) {
    return Objects.requireNonNullElse(label, NO_LABEL);
  }

  private static List<Row> rows(List<EvaluationResult> outcomes) {
    return outcomes.stream().map(outcome -> new Row(outcome.method(), outcome.figures())).toList();
  }

  private static void writeRows(List<Row> rows, Output out) {
    if (out.format() == Format.TABLE) {
      out.write(Grid.of(forPeople(rows), 1));
    } else {
      List<List<?>> table = new ArrayList<>();
      table.add(line("method", rows.get(0).figures().stream().map(Figure::key)));
      for (Row row : rows) {
        List<@Nullable Object> cells = new ArrayList<>(List.of(row.method()));
        row.figures()
            .forEach(f -> cells.add(Double.isNaN(f.value().doubleValue()) ? null : f.value()));
        table.add(cells);
      }
      out.writeTable(table);
    }
  }

  /** Returns the figures that have a name for people, under a header. */
  private static List<List<String>> forPeople(List<Row> rows) {
    List<List<String>> table = new ArrayList<>();
    table.add(line("method", rows.get(0).figures().stream().map(Figure::name)));
    rows.forEach(row -> table.add(line(row.method(), row.figures().stream().map(Figure::shown))));
    return table;
  }

  private static List<String> line(String first, Stream<String> others) {
    return Stream.concat(Stream.of(first), others.filter(text -> !text.isEmpty())).toList();
  }

  private static void json(JsonGenerator json, Row row) throws IOException {
    json.writeStringField("method", row.method());
    for (Figure figure : row.figures()) {
      number(json, figure.key(), figure.value());
    }
  }

  /** Writes how a classifier did into an open object. */
  public static void json(JsonGenerator json, EvaluationResult outcome) throws IOException {
    json(json, new Row(outcome.method(), outcome.figures()));
    Json.objects(
        json,
        "labels",
        outcome.evaluation().labels(),
        (out, label) -> {
          out.writeStringField("label", label.label());
          out.writeNumberField("texts", label.support());
          out.writeNumberField("assigned", label.assigned());
          out.writeNumberField("precision", label.precision());
          out.writeNumberField("recall", label.recall());
          out.writeNumberField("f1", label.f1());
          Double threshold = outcome.thresholds().get(label.label());
          if (threshold != null) {
            number(out, "threshold", threshold);
          }
        });
    Json.objects(
        json,
        "confusions",
        outcome.evaluation().confusions(),
        (out, confusion) -> {
          out.writeStringField("right", confusion.right());
          out.writeStringField("assigned", confusion.assigned());
          out.writeNumberField("texts", confusion.count());
        });
    Json.objects(
        json,
        "accuracy_by_coverage",
        coverages(outcome.evaluation().confidence()),
        (out, point) -> {
          out.writeNumberField("min_confidence", point.minConfidence());
          out.writeNumberField("coverage", point.coverage());
          out.writeNumberField("accuracy", point.accuracy());
        });
    if (!outcome.mistakes().isEmpty()) {
      Json.objects(
          json,
          "mistakes",
          outcome.mistakes(),
          (out, mistake) -> {
            out.writeStringField("id", mistake.document().id());
            Json.strings(out, "right", Objects.requireNonNull(mistake.document().labels()));
            PredictionJson.write(out, mistake.prediction(), mistake.start());
          });
    }
  }

  /** JSON has no infinity. */
  private static void number(JsonGenerator json, String name, Number value) throws IOException {
    json.writeFieldName(name);
    if (Double.isFinite(value.doubleValue())) {
      json.writeNumber(value.toString());
    } else {
      json.writeNull();
    }
  }
}

package org.dataless.pipeline.output;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Prediction;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;

/** Results for a person. The widths are fixed beforehand, so that rows can stream. */
public final class ResultTable {
  private static final int WIDEST_LABEL = 32;
  private static final int TEXT = 54;

  /** These have their places in a result's first line, or notes of their own. */
  private static final Set<ResultField> PLACED =
      EnumSet.of(
          ResultField.LABEL,
          ResultField.SCORE,
          ResultField.CONFIDENCE,
          ResultField.LABELS,
          ResultField.REASON);

  private final ResultLayout layout;
  private final List<TableColumn> notes;
  private final int labelWidth;

  ResultTable(ResultLayout layout) {
    this.layout = layout;
    notes =
        layout.fields().stream()
            .filter(field -> !PLACED.contains(field))
            .flatMap(field -> field.columns().stream())
            .toList();
    int widest = layout.labels().stream().mapToInt(label -> label.name().length()).max().orElse(0);
    labelWidth = Math.max("LABEL".length(), Math.min(widest, WIDEST_LABEL));
  }

  /** Returns a whole table of some results, with their explanations. */
  public static String explaining(Classifier classifier, List<Result> results) {
    ClassifierOptions options = ClassifierOptions.NONE.with(ClassifierOption.EXPLAIN, true);
    ResultTable table = new ResultTable(ResultLayout.of(classifier, options, false));
    return table.heading() + results.stream().map(table::lines).collect(Collectors.joining());
  }

  String heading() {
    return row("LABEL", "SCORE", "SURE", "TEXT", "ID");
  }

  String lines(Result result) {
    StringBuilder text = new StringBuilder();
    Prediction prediction = result.prediction();
    Double score = prediction.score();
    Double confidence = prediction.confidence();
    String span = layout.sentences() ? " [" + result.start() + "-" + result.end() + "]" : "";
    text.append(
        row(
            prediction.label() == null ? "-" : prediction.label(),
            score == null ? "" : Numbers.brief(score),
            confidence == null ? "" : Math.round(100 * confidence) + "%",
            Printable.excerpt(result.text(), TEXT),
            result.document().id() + span));
    List<String> labels = prediction.labels();
    note(
        text, "also", String.join(", ", labels.subList(Math.min(1, labels.size()), labels.size())));
    List<String> right = result.document().labels();
    note(text, "right", right == null ? "" : right.isEmpty() ? "-" : String.join(", ", right));
    Explanation explanation = prediction.explanation();
    if (explanation != null && !explanation.label().equals(prediction.label())) {
      note(text, "nearest", explanation.label());
    }
    for (TableColumn column : notes) {
      note(text, column.name(), Objects.toString(column.cell().apply(result), ""));
    }
    // Most sentences get no tag, and the dash says so.
    boolean routine =
        layout.fields().contains(ResultField.LABELS) && !prediction.scores().isEmpty();
    note(text, "reason", prediction.reason() == null || routine ? "" : prediction.reason());
    return text.toString();
  }

  private String row(String label, String score, String sure, String text, String id) {
    return Printable.line(
            Grid.pad(label, labelWidth)
                + "  "
                + Grid.pad(score, -8)
                + "  "
                + Grid.pad(sure, -4)
                + "  "
                + Grid.pad(text, TEXT)
                + "  "
                + id)
        + "\n";
  }

  /** Adds an indented line, unless the value is empty. */
  static void note(StringBuilder text, String name, String value) {
    if (!value.isEmpty()) {
      text.append("    ").append(name).append(": ").append(Printable.line(value)).append('\n');
    }
  }
}

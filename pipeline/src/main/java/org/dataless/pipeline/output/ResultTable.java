package org.dataless.pipeline.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Label;
import org.dataless.classifier.Prediction;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;

/** Results for a person. The widths are fixed beforehand, so that rows can stream. */
public final class ResultTable implements ResultWriter {
  private static final int WIDEST_LABEL = 32;
  private static final int TEXT = 60;

  /** These have their places in a result's first line, or notes of their own. */
  private static final Set<ResultField> PLACED =
      EnumSet.of(ResultField.LABEL, ResultField.SCORE, ResultField.LABELS, ResultField.REASON);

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

  /** Stands in for {@link #explaining}. */
  public ResultTable(List<Label> labels, Extras unused) {
    this(
        new ResultLayout(labels, List.of(ResultField.PATH, ResultField.EXPLANATION), false, false));
  }

  /** Returns a whole table of some results, with their explanations. */
  public static String explaining(Classifier classifier, List<Result> results) {
    ClassifierOptions options = ClassifierOptions.NONE.with(ClassifierOption.EXPLAIN, true);
    ResultTable table = new ResultTable(ResultLayout.of(classifier, options, false));
    return new String(table.header(), UTF_8) + new String(table.lines(results), UTF_8);
  }

  @Override
  public byte[] header() {
    return row("LABEL", "SCORE", "TEXT", "ID").getBytes(UTF_8);
  }

  @Override
  public byte[] lines(List<Result> results) {
    StringBuilder text = new StringBuilder();
    for (Result result : results) {
      Prediction prediction = result.prediction();
      Double score = prediction.score();
      String span = layout.sentences() ? " [" + result.start() + "-" + result.end() + "]" : "";
      text.append(
          row(
              prediction.label() == null ? "-" : prediction.label(),
              score == null ? "" : Numbers.brief(score),
              Printable.excerpt(result.text(), TEXT),
              result.document().id() + span));
      List<String> labels = prediction.labels();
      note(
          text,
          "also",
          String.join(", ", labels.subList(Math.min(1, labels.size()), labels.size())));
      List<String> right = result.document().labels();
      note(text, "right", right == null ? "" : right.isEmpty() ? "-" : String.join(", ", right));
      Explanation explanation = prediction.explanation();
      if (explanation != null && !explanation.label().equals(prediction.label())) {
        note(text, "nearest", explanation.label());
      }
      for (TableColumn column : notes) {
        note(text, column.name(), Objects.toString(column.cell().apply(prediction), ""));
      }
      // Most sentences get no tag, and the dash says so.
      boolean routine =
          layout.fields().contains(ResultField.LABELS) && !prediction.scores().isEmpty();
      note(text, "reason", prediction.reason() == null || routine ? "" : prediction.reason());
    }
    return text.toString().getBytes(UTF_8);
  }

  private String row(String label, String score, String text, String id) {
    return Printable.line(
            Grid.pad(label, labelWidth)
                + "  "
                + Grid.pad(score, -8)
                + "  "
                + Grid.pad(text, TEXT)
                + "  "
                + id)
        + "\n";
  }

  private static void note(StringBuilder text, String name, String value) {
    if (!value.isEmpty()) {
      text.append("    ").append(name).append(": ").append(Printable.line(value)).append('\n');
    }
  }
}

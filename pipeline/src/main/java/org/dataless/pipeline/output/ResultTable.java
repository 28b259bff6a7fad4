package org.dataless.pipeline.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Label;
import org.dataless.classifier.Prediction;

/** Results for a person. The widths are fixed beforehand, so that rows can stream. */
public final class ResultTable implements ResultWriter {
  private static final int WIDEST_LABEL = 32;
  private static final int TEXT = 60;

  private final Extras extras;
  private final int labelWidth;

  /** Creates a table that is wide enough for some labels. */
  public ResultTable(List<Label> labels, Extras extras) {
    this.extras = extras;
    int widest = labels.stream().mapToInt(label -> label.name().length()).max().orElse(0);
    labelWidth = Math.max("LABEL".length(), Math.min(widest, WIDEST_LABEL));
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
      String span = extras.sentences() ? " [" + result.start() + "-" + result.end() + "]" : "";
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
      note(text, "path", String.join(" > ", prediction.path()));
      note(text, "scores", extras.scores() ? Reasons.scores(prediction.scores()) : "");
      Explanation explanation = prediction.explanation();
      if (explanation != null) {
        note(text, "nearest", prediction.label() == null ? explanation.label() : "");
        note(text, "words", Reasons.words(explanation));
        note(text, "concepts", Reasons.concepts(explanation));
      }
      // Most sentences get no tag, and the dash says so.
      boolean routine = extras.labels() && !prediction.scores().isEmpty();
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

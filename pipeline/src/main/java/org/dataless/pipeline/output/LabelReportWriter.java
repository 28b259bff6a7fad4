package org.dataless.pipeline.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.LabelReport;
import org.jspecify.annotations.Nullable;

/** Writes how a model reads some labels, in the format of an {@link Output}. */
public final class LabelReportWriter {
  private static final int WORDS_SHOWN = 20;
  private static final List<String> COLUMNS =
      List.of("label", "concepts", "unknown_words", "corrections", "alike", "learnt", "triggers");
  private static final List<String> NOTES =
      List.of("concepts", "unknown words", "reads", "too like", "learnt", "triggers");

  private final @Nullable Classifier classifier;

  /** The {@code classifier} is that of the labels, unless they could not make one. */
  public LabelReportWriter(@Nullable Classifier classifier) {
    this.classifier = classifier;
  }

  /** Writes the reports, and publishes the output. */
  public void write(List<LabelReport> reports, Output out) throws IOException {
    if (out.format().isJson()) {
      out.write(Json.lines(reports, this::json));
    } else if (out.format() == Format.TABLE) {
      reports.forEach(report -> out.write(text(report)));
    } else {
      out.writeTable(Stream.concat(Stream.of(COLUMNS), reports.stream().map(this::row)).toList());
    }
    out.publish();
  }

  private void json(JsonGenerator json, LabelReport report) throws IOException {
    LabelReportJson.write(json, report);
    Json.strings(json, "learnt", learnt(report));
    if (classifier != null && classifier.isEventTagger()) {
      Json.strings(json, "triggers", triggers(report));
    }
  }

  private List<String> row(LabelReport report) {
    List<String> corrections = new ArrayList<>();
    report.corrections().forEach((word, other) -> corrections.add(word + " as " + other));
    return List.of(
        report.label(),
        String.join("; ", report.concepts()),
        String.join(", ", report.unknownWords()),
        String.join(", ", corrections),
        Reasons.scores(report.alike()),
        String.join(", ", learnt(report)),
        String.join(", ", triggers(report)));
  }

  private String text(LabelReport report) {
    List<String> row = row(report);
    StringBuilder text = new StringBuilder(Printable.line(report.label())).append('\n');
    for (int i = 0; i < NOTES.size(); i++) {
      ResultTable.note(text, NOTES.get(i), row.get(i + 1));
    }
    return text.toString();
  }

  private List<String> triggers(LabelReport report) {
    return classifier != null && classifier.isEventTagger()
        ? classifier.triggerWords(report.label(), WORDS_SHOWN)
        : List.of();
  }

  private List<String> learnt(LabelReport report) {
    return classifier == null ? List.of() : classifier.learntWords(report.label(), WORDS_SHOWN);
  }
}

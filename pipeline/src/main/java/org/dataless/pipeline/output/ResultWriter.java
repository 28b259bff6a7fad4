package org.dataless.pipeline.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.dataless.pipeline.input.Corpus;

/** Turns results into the bytes of one format. Thread-safe. */
public interface ResultWriter {
  /** Stands in for {@link ResultTable#explaining}. */
  record Extras(
      boolean labels, boolean scores, boolean path, boolean explanation, boolean sentences) {}

  /** Returns the writer for a corpus's results in the format of {@code out}. */
  static ResultWriter of(ResultLayout layout, Corpus corpus, Output out) {
    return switch (out.format()) {
      case JSONL, JSON ->
          results -> Json.lines(results, (json, result) -> write(json, result, layout.sentences()));
      case CSV, TSV -> new ResultRows(out.cells(), corpus.columns(), layout);
      case TABLE -> new ResultTable(layout);
    };
  }

  /** Returns what precedes the first result. */
  default byte[] header() {
    return new byte[0];
  }

  /** Returns whole lines for some results. */
  byte[] lines(List<Result> results);

  private static void write(JsonGenerator json, Result result, boolean sentences)
      throws IOException {
    json.writeStringField("id", result.document().id());
    if (sentences) {
      json.writeNumberField("start", result.start());
      json.writeNumberField("end", result.end());
      json.writeStringField("text", result.text());
    }
    PredictionJson.write(json, result.prediction(), result.start());
  }
}

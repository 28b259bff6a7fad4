package org.dataless.pipeline.output;

import java.util.List;

/** Turns results into the bytes of one format. Thread-safe. */
public interface ResultWriter {
  /**
   * What a run was asked for, beyond a label and its score.
   *
   * @param scores whether to list the best labels' scores where a format does not always do so
   */
  record Extras(
      boolean labels, boolean scores, boolean path, boolean explanation, boolean sentences) {}

  /** Returns what precedes the first result. */
  default byte[] header() {
    return new byte[0];
  }

  /** Returns whole lines for some results. */
  byte[] lines(List<Result> results);

  /** Returns the writer of JSON Lines. */
  static ResultWriter json(boolean sentences) {
    return results ->
        Json.lines(
            results,
            (json, result) -> {
              json.writeStringField("id", result.document().id());
              if (sentences) {
                json.writeNumberField("start", result.start());
                json.writeNumberField("end", result.end());
                json.writeStringField("text", result.text());
              }
              PredictionJson.write(json, result.prediction(), result.start());
            });
  }
}

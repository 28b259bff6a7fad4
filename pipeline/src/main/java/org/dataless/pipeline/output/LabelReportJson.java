package org.dataless.pipeline.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Map;
import org.dataless.classifier.LabelReport;

/** A label report's form in JSON. */
public final class LabelReportJson {
  private LabelReportJson() {}

  /** Writes a report's fields into an open object. */
  public static void write(JsonGenerator json, LabelReport report) throws IOException {
    json.writeStringField("label", report.label());
    Json.strings(json, "concepts", report.concepts());
    Json.strings(json, "unknown_words", report.unknownWords());
    json.writeObjectFieldStart("corrections");
    for (Map.Entry<String, String> correction : report.corrections().entrySet()) {
      json.writeStringField(correction.getKey(), correction.getValue());
    }
    json.writeEndObject();
    Json.scores(json, "alike", report.alike());
  }
}

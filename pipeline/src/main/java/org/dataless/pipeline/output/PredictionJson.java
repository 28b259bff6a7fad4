package org.dataless.pipeline.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Prediction;

/** A prediction's form in JSON. */
public final class PredictionJson {
  private PredictionJson() {}

  /**
   * Writes a prediction's fields into an open object.
   *
   * @param offset where the classified text starts in its document; it is added to every span
   */
  public static void write(JsonGenerator json, Prediction prediction, int offset)
      throws IOException {
    json.writeStringField("label", prediction.label());
    Json.strings(json, "labels", prediction.labels());
    Json.scores(json, "scores", prediction.scores());
    if (!prediction.path().isEmpty()) {
      Json.strings(json, "path", prediction.path());
    }
    if (prediction.explanation() != null) {
      json.writeObjectFieldStart("explanation");
      write(json, prediction.explanation(), offset);
      json.writeEndObject();
    }
    if (prediction.reason() != null) {
      json.writeStringField("reason", prediction.reason());
    }
  }

  private static void write(JsonGenerator json, Explanation explanation, int offset)
      throws IOException {
    json.writeStringField("label", explanation.label());
    json.writeNumberField("score", (float) explanation.score());
    Json.scores(json, "parts", explanation.parts());
    Json.objects(
        json,
        "words",
        explanation.words(),
        (out, word) -> {
          out.writeStringField("word", word.word());
          out.writeNumberField("share", (float) word.share());
          out.writeArrayFieldStart("spans");
          for (Explanation.Span span : word.spans()) {
            out.writeArray(new int[] {offset + span.start(), offset + span.end()}, 0, 2);
          }
          out.writeEndArray();
        });
    json.writeNumberField("other_words", (float) explanation.otherWords());
    Json.objects(
        json,
        "concepts",
        explanation.concepts(),
        (out, pair) -> {
          out.writeStringField("text_concept", pair.textConcept());
          out.writeStringField("label_concept", pair.labelConcept());
          out.writeNumberField("similarity", (float) pair.similarity());
          out.writeNumberField("share", (float) pair.share());
        });
    json.writeNumberField("other_concepts", (float) explanation.otherConcepts());
  }
}

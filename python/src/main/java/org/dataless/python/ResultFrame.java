package org.dataless.python;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.PredictionJson;
import org.dataless.pipeline.output.Result;
import org.dataless.pipeline.output.ResultField;

/** A batch's results as one JSON object, with an array for each column of a data frame. */
final class ResultFrame {
  private final List<ResultField> fields;
  private final boolean whole;
  private final boolean sentences;

  /** With {@code whole}, each result also says which text, and which sentence, it is for. */
  ResultFrame(List<ResultField> fields, boolean whole, boolean sentences) {
    this.fields = fields;
    this.whole = whole;
    this.sentences = sentences;
  }

  List<String> columns() {
    List<String> names = new ArrayList<>(whole ? List.of("first") : List.of());
    names.addAll(sentences ? List.of("start", "end", "text") : List.of());
    fields.forEach(field -> names.add(field.id()));
    return names;
  }

  byte[] write(List<Result> results) {
    return Json.lines(List.of(results), this::write);
  }

  private void write(JsonGenerator json, List<Result> results) throws IOException {
    // Few results hold an offset, so a text is scanned only when one asks.
    var scanned = new IdentityHashMap<Document, CodePointOffsets>();
    for (String column : columns()) {
      ResultField field = fields.stream().filter(f -> f.id().equals(column)).findAny().orElse(null);
      json.writeArrayFieldStart(column);
      for (Result result : results) {
        IntUnaryOperator offsets =
            at ->
                scanned
                    .computeIfAbsent(result.document(), d -> new CodePointOffsets(d.text()))
                    .of(result.start() + at);
        if (field != null) {
          PredictionJson.write(json, field.type(), field.of(result.prediction()), offsets);
          continue;
        }
        switch (column) {
          case "first" -> json.writeBoolean(result.first());
          case "start" -> json.writeNumber(offsets.applyAsInt(0));
          case "end" -> json.writeNumber(offsets.applyAsInt(result.end() - result.start()));
          default -> json.writeString(result.text());
        }
      }
      json.writeEndArray();
    }
  }
}

package org.dataless.pipeline.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.dataless.pipeline.input.Corpus;
import org.jspecify.annotations.Nullable;

/** Writes results in the format of an {@link Output}. */
public final class ResultWriter {

  private ResultWriter() {}

  /** Returns the writer for a corpus's results. */
  public static BatchWriter<Result> of(ResultLayout layout, Corpus corpus, Output out) {
    if (out.format().isJson()) {
      return out.objects((json, result) -> write(json, result, layout));
    } else if (out.format() == Format.TABLE) {
      ResultTable table = new ResultTable(layout);
      return out.text(table.heading(), table::lines);
    }
    ResultRows rows = new ResultRows(corpus.columns(out.format().rows()), layout);
    BatchWriter<List<@Nullable Object>> writer = out.rows(rows.columns(), corpus.dialect());
    return results -> writer.prepare(results.stream().map(rows::row).toList());
  }

  private static void write(JsonGenerator json, Result result, ResultLayout layout)
      throws IOException {
    json.writeStringField("id", result.document().id());
    if (layout.sentences()) {
      json.writeNumberField("start", result.start());
      json.writeNumberField("end", result.end());
      json.writeStringField("text", result.text());
    }
    PredictionJson.write(json, result.prediction(), result.start(), layout.fields());
  }
}

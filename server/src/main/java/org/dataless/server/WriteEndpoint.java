package org.dataless.server;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.dataless.formats.catalog.TableFormat;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.Dialect;
import org.dataless.formats.table.TableWriter;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.output.Json;
import org.jspecify.annotations.Nullable;

/**
 * Answers with a file of texts and their labels, which {@code evaluate} and {@code --examples}
 * read.
 */
final class WriteEndpoint {
  /** With the byte-order mark by which Excel knows UTF-8. */
  private static final Dialect FOR_SPREADSHEETS = new Dialect(',', true, false, false);

  /** A text to write, with where its labels came from if the request says. */
  private record LabelledText(String text, List<String> labels, @Nullable String source) {}

  private WriteEndpoint() {}

  static Reply answer(ApiRequest request) {
    String name = request.fileName();
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    List<LabelledText> texts = labelledTexts(request.body());
    return switch (extension) {
      case "csv" -> table(texts, TableFormat.CSV, "text/csv; charset=utf-8");
      case "tsv" -> table(texts, TableFormat.TSV, "text/tab-separated-values; charset=utf-8");
      case "xlsx" ->
          table(
              texts,
              TableFormat.XLSX,
              "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");
      case "jsonl" -> lines(texts);
      default -> throw new BadInputException("the name must end in csv, tsv, xlsx or jsonl");
    };
  }

  private static List<LabelledText> labelledTexts(JsonBody body) {
    List<String> texts = body.allowing(List.of("texts", "answers", "sources")).strings("texts");
    Limit.TEXTS.check(texts.size());
    List<@Nullable List<String>> answers = body.answers(texts.size());
    List<String> sources = body.has("sources") ? body.strings("sources") : null;
    if (answers.contains(null)) {
      throw new BadInputException("every text needs an answer: an empty cell means no label fits");
    } else if (sources != null && sources.size() != texts.size()) {
      throw new BadInputException("'sources' must have an item for each text");
    }
    return IntStream.range(0, texts.size())
        .mapToObj(
            i ->
                new LabelledText(
                    texts.get(i),
                    Objects.requireNonNull(answers.get(i)),
                    sources == null ? null : sources.get(i)))
        .toList();
  }

  private static Reply lines(List<LabelledText> texts) {
    byte[] lines =
        Json.lines(
            texts,
            (json, text) -> {
              json.writeStringField("text", text.text());
              Json.strings(json, "labels", text.labels());
              if (text.source() != null) {
                json.writeStringField("source", text.source());
              }
            });
    return new Reply("application/jsonl", ByteBuffer.wrap(lines));
  }

  private static Reply table(List<LabelledText> texts, TableFormat format, String type) {
    int width = texts.stream().anyMatch(text -> text.source() != null) ? 3 : 2;
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (LabelledText text : texts) {
      List<@Nullable Object> row = new ArrayList<>();
      row.add(text.text());
      row.add(String.join("; ", text.labels()));
      row.add(text.source());
      rows.add(row.subList(0, width));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    List<Column> columns = Column.texts(List.of("text", "label", "source").subList(0, width));
    try {
      TableWriter writer = format.open(bytes, columns, FOR_SPREADSHEETS);
      writer.write(rows);
      writer.finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Reply(type, ByteBuffer.wrap(bytes.toByteArray()));
  }
}

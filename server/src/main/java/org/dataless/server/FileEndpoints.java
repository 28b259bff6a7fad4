package org.dataless.server;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.dataless.formats.catalog.TableFormat;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.Dialect;
import org.dataless.formats.table.TableOptions;
import org.dataless.formats.table.TableWriter;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.Batches;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.labels.GlossaryFile;
import org.dataless.pipeline.labels.LabelSet;
import org.dataless.pipeline.output.Json;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file that is a request's body, and writes one that is the answer's, as the command line
 * would. The file's name serves only for its format and for messages.
 */
final class FileEndpoints {
  /** Texts of this length still fit in an answer, in any script. */
  private static final int MOST_CHARACTERS = 10_000_000;

  /** With the byte-order mark by which Excel knows UTF-8. */
  private static final Dialect FOR_SPREADSHEETS = new Dialect(',', true, false, false);

  /** A text to write, with where its labels came from if the request says. */
  private record LabelledText(String text, List<String> labels, @Nullable String source) {}

  private FileEndpoints() {}

  static Reply readLabels(ApiRequest request) {
    LabelSet labels =
        new LabelSet(tableOptions(request)).addContent(request.bytes(), name(request));
    return LabelEndpoints.list(LabelSource.checked(labels.labels()));
  }

  static Reply readGlossary(ApiRequest request) {
    Map<String, String> glossary = GlossaryFile.read(name(request), request.bytes());
    Limit.checkGlossary(glossary);
    return Reply.object(
        json -> {
          json.writeObjectFieldStart("glossary");
          for (Map.Entry<String, String> term : glossary.entrySet()) {
            json.writeStringField(term.getKey(), term.getValue());
          }
          json.writeEndObject();
        });
  }

  static Reply readTexts(ApiRequest request) {
    boolean partial = Boolean.TRUE.equals(request.flag("partial"));
    List<Document> documents = new ArrayList<>();
    boolean more;
    try {
      more = read(request, documents);
    } catch (BadInputException e) {
      if (!partial) {
        throw e;
      }
      throw new BadInputException(e.getMessage() + " (only the start of the file was sent)", e);
    }
    if (partial && !more && !documents.isEmpty()) {
      documents.remove(documents.size() - 1);
    }
    boolean goesOn = more || partial;
    return Reply.object(
        json -> {
          Json.objects(
              json,
              "texts",
              documents,
              (out, document) -> {
                out.writeStringField("text", document.text());
                Json.strings(
                    out, "labels", Objects.requireNonNullElse(document.labels(), List.of()));
                out.writeBooleanField("answered", document.labels() != null);
                if (document.failure() != null) {
                  out.writeStringField("error", document.failure());
                }
              });
          json.writeBooleanField("more", goesOn);
        });
  }

  /** Adds the file's first documents, and returns whether it has more. */
  private static boolean read(ApiRequest request, List<Document> documents) {
    String textField = request.parameter("text_field");
    FieldChoice choice =
        new FieldChoice(
            textField == null ? List.of() : List.of(textField),
            null,
            request.parameter("label_field"),
            true);
    long characters = 0;
    try (Corpus corpus = Corpus.of(name(request), request.bytes(), tableOptions(request), choice);
        Batches batches = corpus.batches()) {
      while (batches.hasNext()) {
        request.checkTime();
        for (Document document : batches.next().documents()) {
          characters += document.text().length();
          if (document.text().isBlank()
              && document.labels() == null
              && document.failure() == null) {
            continue;
          } else if (documents.size() == Limit.TEXTS.most() || characters > MOST_CHARACTERS) {
            return true;
          }
          documents.add(document);
        }
      }
    }
    return false;
  }

  static Reply writeTexts(ApiRequest request) {
    String name = name(request);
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

  private static TableOptions tableOptions(ApiRequest request) {
    return new TableOptions(request.flag("header"), request.parameter("sheet"));
  }

  private static String name(ApiRequest request) {
    String name = request.parameter("name");
    if (name == null) {
      throw new BadInputException(
          "give the file's name, as in ?name=data.csv. It tells the format");
    }
    return name;
  }
}

package org.dataless.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dataless.formats.table.TableOptions;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.Batches;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.labels.GlossaryFile;
import org.dataless.pipeline.labels.LabelSet;
import org.dataless.pipeline.output.Json;

/** Reads a file that is a request's body, as the command line would. */
final class ReadEndpoints {
  /** Texts of this length still fit in an answer, in any script. */
  private static final int MOST_CHARACTERS = 10_000_000;

  private ReadEndpoints() {}

  static Reply labels(ApiRequest request) {
    LabelSet labels =
        new LabelSet(tableOptions(request)).addContent(request.bytes(), request.fileName());
    return LabelEndpoints.list(LabelSource.checked(labels.labels()));
  }

  static Reply glossary(ApiRequest request) {
    Map<String, String> glossary = GlossaryFile.read(request.fileName(), request.bytes());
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

  static Reply texts(ApiRequest request) {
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
    try (Corpus corpus =
            Corpus.of(request.fileName(), request.bytes(), tableOptions(request), choice);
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

  private static TableOptions tableOptions(ApiRequest request) {
    return new TableOptions(request.flag("header"), request.parameter("sheet"));
  }
}

package org.dataless.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.dataless.formats.Inputs;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.Batches;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.input.InputFormat;
import org.dataless.pipeline.output.Json;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file that is a request's body as the command line would. The file's name serves only for
 * its format and for messages.
 */
final class Uploads {
  private Uploads() {}

  static Reply labels(Call call) {
    return LabelChecks.list(new LabelSource.Content(text(call), name(call)).read());
  }

  static Reply texts(Call call) {
    String name = name(call);
    String textField = call.parameter("text_field");
    FieldChoice choice =
        new FieldChoice(
            textField == null ? List.of() : List.of(textField),
            null,
            call.parameter("label_field"),
            true);
    // The mark settles the encoding, and keeps the bytes from passing for compressed ones.
    var in = new ByteArrayInputStream(("\uFEFF" + text(call)).getBytes(UTF_8));
    List<Document> documents = new ArrayList<>();
    try (Corpus corpus = new Corpus(List.of(), List.of(Path.of("-")), format(name), choice, in);
        Batches batches = corpus.batches()) {
      while (documents.size() <= Limit.TEXTS.most() && batches.hasNext()) {
        batches.next().documents().stream().filter(Uploads::counts).forEach(documents::add);
      }
    } catch (BadInputException e) {
      throw new BadInputException(
          String.valueOf(e.getMessage()).replace("standard input", name), e);
    }
    List<Document> first = documents.subList(0, Math.min(documents.size(), Limit.TEXTS.most()));
    return Reply.object(
        json -> {
          Json.objects(
              json,
              "texts",
              first,
              (out, document) -> {
                out.writeStringField("text", document.text());
                Json.strings(
                    out, "labels", Objects.requireNonNullElse(document.labels(), List.of()));
                if (document.failure() != null) {
                  out.writeStringField("error", document.failure().replace("standard input", name));
                }
              });
          json.writeBooleanField("more", documents.size() > first.size());
        });
  }

  private static boolean counts(Document document) {
    return document.failure() != null || !document.text().isBlank();
  }

  private static @Nullable InputFormat format(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? null : InputFormat.named(name.substring(dot + 1).toLowerCase(Locale.ROOT));
  }

  private static String name(Call call) {
    String name = call.parameter("name");
    if (name == null) {
      throw new BadInputException(
          "give the file's name, as in ?name=data.csv. It tells the format");
    }
    return name;
  }

  private static String text(Call call) {
    StringWriter out = new StringWriter();
    try (Reader reader = Inputs.reader(call.bytes())) {
      reader.transferTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String text = out.toString();
    if (text.indexOf(0) >= 0 || text.startsWith("%PDF-") || text.startsWith("BZh91AY")) {
      throw new BadInputException(
          name(call) + ": is not text. Unpack an archive, and save a spreadsheet as CSV");
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}

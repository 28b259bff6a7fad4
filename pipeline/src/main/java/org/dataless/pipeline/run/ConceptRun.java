package org.dataless.pipeline.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.output.Concept;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Grid;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.output.Printable;

/**
 * Writes the strongest concepts of each text of a corpus.
 *
 * @param count the concepts to list for a text
 * @param alone whether there is just one text, which a person's table then need not repeat
 */
public record ConceptRun(EsaModel model, int count, boolean alone) {
  private record Mapped(Document document, List<Concept> concepts) {
    String reason() {
      String failure = document.failure();
      return failure != null ? failure : concepts.isEmpty() ? "no evidence" : "";
    }
  }

  /** Runs, and publishes the output. */
  public BadRecords run(CorpusPass pass, Output out) throws IOException {
    BadRecords bad = new BadRecords();
    if (out.format() == Format.CSV || out.format() == Format.TSV) {
      out.startWith(
          out.cells().rows(List.of(List.of("id", "concept", "title", "weight", "reason"))));
    }
    pass.run(
        "Mapping",
        documents -> {
          List<Mapped> mapped = documents.stream().map(this::map).toList();
          byte[] lines = lines(mapped, out);
          return () -> {
            out.write(lines);
            mapped.forEach(one -> bad.count(one.document().failure()));
          };
        });
    out.publish();
    return bad;
  }

  private Mapped map(Document document) {
    try {
      String text = document.failure() == null ? document.text() : "";
      return new Mapped(document, Concept.strongest(model, text, count));
    } catch (BadInputException e) {
      return new Mapped(document.failing(String.valueOf(e.getMessage())), List.of());
    }
  }

  private byte[] lines(List<Mapped> mapped, Output out) {
    return switch (out.format()) {
      case JSONL, JSON -> Json.lines(mapped, ConceptRun::json);
      case CSV, TSV ->
          out.cells().rows(mapped.stream().flatMap(one -> rows(one).stream()).toList());
      case TABLE -> String.join("", mapped.stream().map(this::table).toList()).getBytes(UTF_8);
    };
  }

  private static void json(JsonGenerator json, Mapped mapped) throws IOException {
    json.writeStringField("id", mapped.document().id());
    Json.objects(json, "concepts", mapped.concepts(), Concept::write);
    if (!mapped.reason().isEmpty()) {
      json.writeStringField("reason", mapped.reason());
    }
  }

  private static List<List<String>> rows(Mapped mapped) {
    String id = mapped.document().id();
    return mapped.concepts().isEmpty()
        ? List.of(List.of(id, "", "", "", mapped.reason()))
        : mapped.concepts().stream()
            .map(c -> List.of(id, "" + c.id(), c.title(), Numbers.exact(c.weight()), ""))
            .toList();
  }

  private String table(Mapped mapped) {
    String body =
        mapped.concepts().isEmpty()
            ? Printable.line(mapped.reason()) + "\n"
            : Grid.of(
                mapped.concepts().stream()
                    .map(concept -> List.of(concept.title(), Numbers.brief(concept.weight())))
                    .toList(),
                1);
    Document document = mapped.document();
    return alone
        ? body
        : Printable.excerpt(document.id() + ": " + document.text(), 100) + "\n" + body.indent(4);
  }
}

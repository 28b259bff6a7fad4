package org.dataless.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.output.Concept;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Grid;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.output.Printable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "concepts",
    description = "Show a text's strongest Wikipedia concepts, or export a corpus's vectors.",
    sortOptions = false,
    customSynopsis = "dataless concepts [OPTIONS] (TEXT | --input INPUT...)",
    footerHeading = "%nExamples:%n",
    footer = {
      "  dataless concepts 'The shuttle docked on Tuesday.'",
      "  dataless concepts --concepts 5 --format jsonl --input resources/examples/news.csv"
    })
final class ConceptsCommand implements Callable<Integer> {
  private static final int SHOWN = 10;

  private final Terminal terminal;

  @Parameters(paramLabel = "TEXT", description = "A text.")
  List<String> texts = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "INPUT",
      arity = "1..*",
      description = "Files and folders, as for classify. '-' is standard input.")
  List<Path> inputs = new ArrayList<>();

  @Option(
      names = {"--concepts", "--top"},
      paramLabel = "N",
      description = "The concepts to list. Default: 10 in a table, and else 500.")
  @Nullable String top;

  @Mixin ModelOption model;
  @Mixin FieldOptions fields;
  @Mixin OutputOptions output;
  @Mixin ThreadsOption threads;

  private record Mapped(Document document, List<Concept> concepts) {
    String reason() {
      String failure = document.failure();
      return failure != null ? failure : concepts.isEmpty() ? "no evidence" : "";
    }
  }

  ConceptsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (texts.isEmpty() && inputs.isEmpty()) {
      throw new BadInputException("give a text in quotes, or --input FILE");
    }
    Failures failures = new Failures();
    Format usual = inputs.isEmpty() ? Format.TABLE : Format.JSONL;
    try (EsaModel opened = model.open();
        Corpus corpus = fields.corpus(texts, inputs, terminal);
        Output out = output.open(terminal, usual, new Destinations(model).reading(inputs))) {
      int usualCount = out.format() == Format.TABLE ? SHOWN : EsaModel.DEFAULT_CONCEPTS;
      int count = Math.min(ClassifyCommand.parseTop(top, usualCount), opened.conceptCount());
      if (out.format() == Format.CSV || out.format() == Format.TSV) {
        out.startWith(
            out.cells().rows(List.of(List.of("id", "concept", "title", "weight", "reason"))));
      }
      new Pass(corpus, threads.count(), terminal)
          .run(
              "Mapping",
              documents -> {
                List<Mapped> mapped = documents.stream().map(d -> map(opened, d, count)).toList();
                byte[] lines = lines(mapped, out);
                return () -> {
                  out.write(lines);
                  mapped.forEach(one -> failures.count(one.document().failure()));
                };
              });
      out.publish();
    }
    return failures.report(terminal);
  }

  private static Mapped map(EsaModel model, Document document, int count) {
    try {
      String text = document.failure() == null ? document.text() : "";
      return new Mapped(document, Concept.strongest(model, text, count));
    } catch (BadInputException e) {
      return new Mapped(document.failing(String.valueOf(e.getMessage())), List.of());
    }
  }

  private byte[] lines(List<Mapped> mapped, Output out) {
    return switch (out.format()) {
      case JSONL, JSON -> Json.lines(mapped, ConceptsCommand::json);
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
    return inputs.isEmpty() && texts.size() == 1
        ? body
        : Printable.excerpt(document.id() + ": " + document.text(), 100) + "\n" + body.indent(4);
  }
}

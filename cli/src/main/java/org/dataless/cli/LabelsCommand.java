package org.dataless.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.dataless.classifier.BadLabelException;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.LabelReport;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.LabelSet;
import org.dataless.pipeline.output.Destinations;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.LabelReportJson;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.output.Printable;
import org.dataless.pipeline.output.Reasons;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "labels",
    description = "Check labels: their concepts, their unknown words, and those too alike.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExample:%n",
    footer = "  dataless labels --labels resources/examples/topics.tsv")
final class LabelsCommand implements Callable<Integer> {
  private static final int LEARNT_WORDS = 20;

  private final Terminal terminal;

  @Mixin LabelMixin labels;

  @Option(
      names = "--classifier",
      paramLabel = "FILE",
      description = "What --save wrote. Shows the words that each label learnt, too.")
  @Nullable Path saved;

  @Mixin ModelMixin model;
  @Mixin OutputMixin output;

  private record Checked(LabelReport report, List<String> learnt) {
    Map<String, String> notes() {
      Map<String, String> notes = new LinkedHashMap<>();
      notes.put("concepts", String.join("; ", report.concepts()));
      notes.put("unknown words", String.join(", ", report.unknownWords()));
      List<String> corrections = new ArrayList<>();
      report.corrections().forEach((word, other) -> corrections.add(word + " as " + other));
      notes.put("reads", String.join(", ", corrections));
      notes.put("too like", Reasons.scores(report.alike()));
      notes.put("learnt", String.join(", ", learnt));
      return notes;
    }
  }

  LabelsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (labels.isGiven() == (saved != null)) {
      throw new BadInputException("give either labels, as with --labels FILE, or --classifier");
    }
    Destinations destinations =
        model.destinations().reading(saved == null ? labels.files() : List.of(saved));
    LabelSet given = labels.read();
    try (EsaModel opened = model.open();
        Output out = output.open(terminal, Format.TABLE, destinations)) {
      if (saved != null) {
        Classifier classifier = Classifier.load(opened, saved).build();
        write(
            classifier.inspect().stream()
                .map(r -> new Checked(r, classifier.learntWords(r.label(), LEARNT_WORDS)))
                .toList(),
            out);
      } else {
        write(
            Classifier.inspect(opened, given.labels()).stream()
                .map(report -> new Checked(report, List.of()))
                .toList(),
            out);
        // The report comes first, because it shows how to mend what this refuses.
        Classifier.builder(opened).labels(given.labels()).build();
      }
    } catch (BadLabelException e) {
      throw given.locate(e);
    }
    return 0;
  }

  private static void write(List<Checked> checked, Output out) throws IOException {
    out.write(
        switch (out.format()) {
          case JSONL, JSON -> Json.lines(checked, LabelsCommand::json);
          case CSV, TSV -> out.cells().rows(rows(checked));
          case TABLE -> table(checked).getBytes(UTF_8);
        });
    out.publish();
  }

  private static void json(JsonGenerator json, Checked checked) throws IOException {
    LabelReportJson.write(json, checked.report());
    Json.strings(json, "learnt", checked.learnt());
  }

  private static List<List<String>> rows(List<Checked> checked) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("label", "concepts", "unknown_words", "corrections", "alike", "learnt"));
    for (Checked one : checked) {
      List<String> row = new ArrayList<>(List.of(one.report().label()));
      row.addAll(one.notes().values());
      rows.add(row);
    }
    return rows;
  }

  private static String table(List<Checked> checked) {
    StringBuilder text = new StringBuilder();
    for (Checked one : checked) {
      text.append(Printable.line(one.report().label())).append('\n');
      one.notes().entrySet().stream()
          .filter(note -> !note.getValue().isEmpty())
          .map(note -> "    " + note.getKey() + ": " + Printable.line(note.getValue()) + "\n")
          .forEach(text::append);
    }
    return text.toString();
  }
}

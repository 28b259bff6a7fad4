package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.dataless.classifier.Classifier;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.output.Result;
import org.dataless.pipeline.output.ResultRows;
import org.dataless.pipeline.output.ResultTable;
import org.dataless.pipeline.output.ResultWriter;
import org.dataless.pipeline.report.Findings;
import org.dataless.pipeline.report.Page;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "classify",
    description = "Label texts. A terminal gets a table, and a pipe gets JSON Lines.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  dataless classify --label space --label 'autos=cars engines' --text 'The shuttle docked.'",
      "  dataless classify --labels resources/examples/topics.tsv resources/examples/news.csv"
    })
final class ClassifyCommand implements Callable<Integer> {
  private static final int USUAL_TOP = 3;

  private final Terminal terminal;

  @Parameters(
      paramLabel = "INPUT",
      description = "Files and folders, compressed or not. '-', or no input, is standard input.")
  List<Path> inputs = new ArrayList<>();

  @Option(names = "--text", paramLabel = "TEXT", description = "A text. Repeat it for more.")
  List<String> texts = new ArrayList<>();

  @Mixin ClassifierOptions options;
  @Mixin LearningOptions learning;

  @Option(names = "--sentences", description = "Label each sentence, and give its offsets.")
  boolean sentences;

  @Option(names = "--top", paramLabel = "K|all", description = "The scores to list. Default: 3.")
  @Nullable String top;

  @Option(names = "--explain", description = "Give the words and concepts behind each label.")
  boolean explain;

  @Mixin FieldOptions fields;
  @Mixin OutputOptions output;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also write an HTML page of label counts, and typical and doubtful texts.")
  @Nullable Path report;

  ClassifyCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    boolean saveOnly = learning.save != null && !learning.selfTrain && output.file == null;
    if (inputs.isEmpty() && texts.isEmpty() && !saveOnly) {
      inputs.add(Path.of("-"));
    }
    Destinations destinations =
        new Destinations(options.model).reading(inputs).reading(options.files());
    try (EsaModel model = options.model.open();
        Corpus corpus = fields.corpus(texts, inputs, terminal);
        Output out = output.open(terminal, Format.JSONL, destinations);
        AtomicFile saved = destinations.open(learning.save);
        AtomicFile page = destinations.open(report)) {
      Classifier classifier =
          options.build(model, options.measure.method(), parseTop(top, USUAL_TOP), explain);
      if (inputs.contains(Path.of("-"))) {
        terminal.promptIfTyping("Type a text on each line, and end with Ctrl-D.");
      }
      Pass pass = new Pass(corpus, inputs.isEmpty() ? 1 : options.threads.count(), terminal);
      classifier = learning.teach(classifier, pass);
      learning.forgetSample();
      LearningOptions.save(classifier, saved);
      return inputs.isEmpty() && texts.isEmpty() ? 0 : classify(classifier, pass, out, page);
    }
  }

  /** Reads a count that may be "all". */
  static int parseTop(@Nullable String top, int usual) {
    if (top == null || top.equalsIgnoreCase("all")) {
      return top == null ? usual : Integer.MAX_VALUE;
    } else if (!top.matches("0*[1-9]\\d{0,8}")) {
      throw new BadInputException("--top must be a number from 1 up or 'all', not '" + top + "'");
    }
    return Integer.parseInt(top);
  }

  private int classify(Classifier classifier, Pass pass, Output out, @Nullable AtomicFile page)
      throws IOException {
    ResultWriter writer = writer(classifier, pass.corpus(), out);
    Findings findings = page == null ? null : new Findings(classifier);
    Failures failures = new Failures();
    out.startWith(writer.header());
    pass.run(
        "Classifying",
        documents -> {
          List<Result> results = Result.of(classifier, documents, sentences);
          byte[] lines = writer.lines(results);
          return () -> {
            out.write(lines);
            results.stream()
                .filter(Result::first)
                .forEach(r -> failures.count(r.document().failure()));
            if (findings != null) {
              results.forEach(findings::add);
            }
          };
        });
    out.publish();
    if (page != null && findings != null) {
      Page.write(List.of(), List.of(findings), page);
    }
    return failures.report(terminal);
  }

  private ResultWriter writer(Classifier classifier, Corpus corpus, Output out) {
    boolean paths = classifier.labels().stream().anyMatch(label -> label.parent() != null);
    ResultWriter.Extras extras =
        new ResultWriter.Extras(classifier.isMultiLabel(), top != null, paths, explain, sentences);
    return switch (out.format()) {
      case JSONL, JSON -> ResultWriter.json(sentences);
      case CSV, TSV -> new ResultRows(out.cells(), corpus.columns(), extras);
      case TABLE -> new ResultTable(classifier.labels(), extras);
    };
  }
}

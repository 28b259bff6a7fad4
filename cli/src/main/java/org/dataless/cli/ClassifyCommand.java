package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.dataless.classifier.Classifier;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.output.Destinations;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.output.ResultLayout;
import org.dataless.pipeline.run.ClassificationRun;
import org.dataless.pipeline.run.CorpusPass;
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

  private final Terminal terminal;

  @Parameters(
      paramLabel = "INPUT",
      description = "Files and folders, compressed or not. '-', or no input, is standard input.")
  List<Path> inputs = new ArrayList<>();

  @Option(names = "--text", paramLabel = "TEXT", description = "A text. Repeat it for more.")
  List<String> texts = new ArrayList<>();

  @Mixin InputMixin fields = new InputMixin();
  @Mixin ClassifierMixin source = new ClassifierMixin(fields.table);
  @Mixin OptionsMixin given = new OptionsMixin(ClassifierOption.all());
  @Mixin LearningMixin learning;

  @Option(names = "--sentences", description = "Label each sentence, and give its offsets.")
  boolean sentences;

  @Mixin OutputMixin output;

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
    ClassifierOptions options = given.read(fields.table, terminal);
    Destinations destinations = source.destinations(given).reading(inputs);
    try (EsaModel model = source.model.open();
        Corpus corpus = fields.corpus(texts, inputs, terminal);
        Output out = output.open(terminal, Format.JSONL, destinations);
        AtomicFile saved = destinations.open(learning.save);
        AtomicFile page = destinations.open(report)) {
      Classifier classifier = source.build(model, options, terminal);
      if (inputs.contains(Path.of("-"))) {
        terminal.promptIfTyping("Type a text on each line, and end with Ctrl-D.");
      }
      CorpusPass pass =
          new CorpusPass(corpus, inputs.isEmpty() ? 1 : source.threads.count(), terminal);
      classifier = learning.trainer(pass).apply(classifier);
      LearningMixin.save(classifier, saved);
      if (!inputs.isEmpty() || !texts.isEmpty()) {
        ResultLayout layout = ResultLayout.of(classifier, options, sentences);
        ClassificationRun.run(classifier, layout, pass, out, source.report(page, inputs))
            .report(terminal);
      }
    }
    return 0;
  }
}

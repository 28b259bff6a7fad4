package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.classifier.Similarity;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.PairFile;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.options.OptionType;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.output.Destinations;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.run.BadRecords;
import org.dataless.pipeline.run.CorpusPass;
import org.dataless.pipeline.run.EvaluationRun;
import org.dataless.pipeline.run.PairRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "evaluate",
    description = {
      "Measure labels against the right answers, or similarities against people's scores.",
      "--method takes several methods, with commas between them, or 'all'."
    },
    sortOptions = false,
    customSynopsis = "dataless evaluate [OPTIONS] (INPUT... | --pairs FILE)",
    footerHeading = "%nExamples:%n",
    footer = {
      "  dataless evaluate --labels resources/examples/topics.tsv resources/examples/news.csv",
      "  dataless evaluate --method all --pairs resources/examples/pairs.tsv"
    })
final class EvaluateCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "INPUT",
      description = "Files with the right answers in a field, or folders that are named for them.")
  List<Path> inputs = new ArrayList<>();

  @Option(names = "--pairs", paramLabel = "FILE", description = "Two texts and a score a row.")
  @Nullable Path pairs;

  @Mixin InputMixin fields = new InputMixin();
  @Mixin ClassifierMixin source = new ClassifierMixin(fields.table);
  @Mixin OptionsMixin given = OptionsMixin.allBut(ClassifierOption.TOP, ClassifierOption.EXPLAIN);
  @Mixin LearningMixin learning;

  @Option(
      names = "--folds",
      paramLabel = "N",
      description = "With --multi-label: fit each label's threshold by cross-validation.")
  @Nullable Integer folds;

  @Option(
      names = "--validation",
      paramLabel = "FILE",
      description =
          "Choose --min-score on this file, or with --multi-label each threshold, and fit the confidence.")
  @Nullable Path validation;

  @Option(
      names = "--sentences",
      description = "Give each document the labels of all its sentences.")
  boolean sentences;

  @Option(
      names = "--top",
      paramLabel = "K",
      description = "Also count how often a right label is among the best K.")
  @Nullable String top;

  @Option(names = "--explain", description = "Also list the most confident mistakes, explained.")
  boolean explain;

  @Mixin OutputMixin output;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also write an HTML page with the confusion matrix and explained mistakes.")
  @Nullable Path report;

  EvaluateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    List<ClassifierOptions> methods = given.readForEachMethod(fields.table, terminal);
    checkUsage(methods);
    if (inputs.isEmpty() && pairs == null) {
      inputs.add(Path.of("-"));
      terminal.promptIfTyping("Reading texts and answers from the keyboard. End with Ctrl-D.");
    }
    Destinations destinations =
        source
            .destinations(given)
            .reading(inputs)
            .reading(Stream.of(pairs, validation).filter(Objects::nonNull).toList());
    try (EsaModel model = source.model.open();
        Output out = output.open(terminal, Format.TABLE, destinations)) {
      BadRecords bad =
          pairs != null
              ? correlate(pairs, model, methods, out)
              : evaluate(model, methods, out, destinations);
      bad.report(terminal);
    }
    return 0;
  }

  private void checkUsage(List<ClassifierOptions> methods) {
    boolean classifies =
        !inputs.isEmpty()
            || source.isGiven()
            || learning.selfTrain
            || Stream.of(learning.save, folds, validation, report).anyMatch(Objects::nonNull);
    if (pairs != null && classifies) {
      throw new BadInputException("--pairs takes no inputs, labels, --report or --save");
    } else if (folds != null && validation != null) {
      throw new BadInputException("fit thresholds with either --folds or --validation");
    } else if (folds != null && top != null) {
      throw new BadInputException("--top does not depend on thresholds. Drop --folds to see it");
    } else if (methods.get(0).has(ClassifierOption.MIN_SCORE)
        && (folds != null || validation != null)) {
      throw new BadInputException("--folds and --validation choose thresholds. Drop --min-score");
    } else if (learning.save != null && methods.size() > 1) {
      throw new BadInputException("--save keeps one classifier, so give one --method");
    }
  }

  private BadRecords correlate(
      Path file, EsaModel model, List<ClassifierOptions> methods, Output out) throws IOException {
    Map<Method, Similarity> similarities = new LinkedHashMap<>();
    for (ClassifierOptions options : methods) {
      Method method =
          Objects.requireNonNullElse(options.get(ClassifierOption.METHOD), Method.BLEND);
      similarities.put(method, options.similarity(model));
    }
    try (PairFile rows = fields.table.pairs(file, terminal)) {
      return new PairRun(rows, source.threads.count(), terminal)
          .correlate(similarities, file.toString(), out);
    }
  }

  private BadRecords evaluate(
      EsaModel model, List<ClassifierOptions> methods, Output out, Destinations destinations)
      throws IOException {
    try (Corpus corpus = fields.answered(inputs, source.labels.field, terminal);
        Corpus tuning =
            validation == null
                ? null
                : fields.answered(List.of(validation), source.labels.field, terminal);
        AtomicFile saved = destinations.open(learning.save);
        AtomicFile page = destinations.open(report)) {
      int k = top == null ? 0 : OptionType.COUNT_OR_ALL.read("--top", top);
      CorpusPass pass = new CorpusPass(corpus, source.threads.count(), terminal);
      EvaluationRun.Plan plan =
          new EvaluationRun.Plan(folds, tuning, k, sentences, explain, page != null, saved != null);
      EvaluationRun run = new EvaluationRun(pass, plan, methods.size());
      UnaryOperator<Classifier> trainer = null;
      for (ClassifierOptions options : methods) {
        Classifier classifier = source.build(model, options, terminal);
        // Bad labels are refused before the corpus is sampled.
        trainer = trainer == null ? learning.trainer(pass) : trainer;
        classifier =
            run.measure(trainer.apply(classifier), options.get(ClassifierOption.MIN_SCORE));
        LearningMixin.save(classifier, saved);
      }
      return run.write(out, source.report(page, inputs));
    }
  }
}

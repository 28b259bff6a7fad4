package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.classifier.evaluation.CrossValidation;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.classifier.evaluation.ScoreTable;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.report.Findings;
import org.dataless.pipeline.report.Outcome;
import org.dataless.pipeline.report.Page;
import org.dataless.pipeline.report.Summary;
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

  @Mixin ClassifierOptions options;
  @Mixin LearningOptions learning;

  @Option(
      names = "--folds",
      paramLabel = "N",
      description = "With --multi-label: fit each label's threshold by cross-validation.")
  @Nullable Integer folds;

  @Option(
      names = "--validation",
      paramLabel = "FILE",
      description = "Choose --min-score on this file, or with --multi-label each threshold.")
  @Nullable Path validation;

  @Option(
      names = "--label-field",
      paramLabel = "F",
      description = "The field or column with the right answers.")
  @Nullable String labelField;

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

  @Mixin FieldOptions fields;
  @Mixin OutputOptions output;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also write an HTML page with the confusion matrix and explained mistakes.")
  @Nullable Path report;

  private final List<Findings> findings = new ArrayList<>();
  private Failures failures = new Failures();

  EvaluateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    checkUsage();
    if (inputs.isEmpty() && pairs == null) {
      inputs.add(Path.of("-"));
      terminal.promptIfTyping("Reading texts and answers from the keyboard. End with Ctrl-D.");
    }
    Destinations destinations =
        new Destinations(options.model)
            .reading(inputs)
            .reading(options.files())
            .reading(Stream.of(pairs, validation).filter(Objects::nonNull).toList());
    try (EsaModel model = options.model.open();
        Output out = output.open(terminal, Format.TABLE, destinations)) {
      if (pairs != null) {
        return PairEvaluation.run(pairs, model, options, out, terminal);
      }
      return evaluate(model, out, destinations);
    }
  }

  private void checkUsage() {
    boolean classifies =
        !inputs.isEmpty()
            || options.labels.isGiven()
            || learning.selfTrain
            || Stream.of(options.saved, learning.save, folds, validation, report)
                .anyMatch(Objects::nonNull);
    if (pairs != null && classifies) {
      throw new BadInputException("--pairs takes no inputs, labels, --report or --save");
    } else if (folds != null && validation != null) {
      throw new BadInputException("fit thresholds with either --folds or --validation");
    } else if (folds != null && top != null) {
      throw new BadInputException("--top does not depend on thresholds. Drop --folds to see it");
    } else if (options.minScore != null && (folds != null || validation != null)) {
      throw new BadInputException("--folds and --validation choose thresholds. Drop --min-score");
    } else if (learning.save != null && options.measure.methods().size() > 1) {
      throw new BadInputException("--save keeps one classifier, so give one --method");
    }
  }

  private int evaluate(EsaModel model, Output out, Destinations destinations) throws IOException {
    List<Method> named = options.measure.methods();
    List<@Nullable Method> methods =
        named.isEmpty() ? Collections.singletonList(null) : new ArrayList<>(named);
    List<Path> held = validation == null ? List.of() : List.of(validation);
    try (Corpus corpus = fields.answered(inputs, labelField, terminal);
        Corpus tuning = fields.answered(held, labelField, terminal);
        AtomicFile saved = destinations.open(learning.save);
        AtomicFile page = destinations.open(report)) {
      if (methods.size() > 1 || (folds != null && showsTexts())) {
        corpus.keep();
        tuning.keep();
      }
      Pass pass = new Pass(corpus, options.threads.count(), terminal);
      List<Outcome> outcomes = new ArrayList<>();
      for (Method method : methods) {
        failures = new Failures();
        int scores = folds != null || validation != null ? Integer.MAX_VALUE : listed();
        Classifier classifier = learning.teach(options.build(model, method, scores, false), pass);
        outcomes.add(measure(classifier, pass, new Pass(tuning, pass.threads(), terminal)));
      }
      LearningOptions.save(outcomes.get(0).classifier(), saved);
      outcomes.removeIf(outcome -> outcome.evaluation().texts() == 0);
      if (outcomes.isEmpty()) {
        terminal.message("The input has no right answers, so there is only the report.");
      } else {
        Summary.write(outcomes, out);
      }
      out.publish();
      if (page != null) {
        Page.write(outcomes, findings, page);
      }
    }
    return failures.report(terminal);
  }

  private Outcome measure(Classifier given, Pass pass, Pass tuning) {
    Classifier classifier = given;
    Double minScore = options.minScore;
    Map<String, Double> thresholds = Map.of();
    CrossValidation crossed = null;
    if (folds != null && !classifier.isMultiLabel()) {
      throw new BadInputException("--folds needs --multi-label. See also --validation");
    } else if (folds != null || validation != null) {
      ScoreTable table = new ScoreTable(classifier.labels());
      Marking marking = new Marking(classifier, failures, sentences, false);
      marking.run(
          folds == null ? tuning : pass, (right, r) -> table.add(right, r.prediction().scores()));
      Classifier.Builder fitted = classifier.toBuilder().top(listed());
      if (classifier.isMultiLabel()) {
        thresholds = table.fitThresholds();
        thresholds.forEach(fitted::threshold);
      } else {
        minScore = table.fitMinScore();
        fitted.minScore(minScore);
      }
      classifier = fitted.build();
      crossed = folds == null ? null : table.crossValidate(folds);
    }
    Evaluation evaluation =
        crossed == null || showsTexts() ? mark(classifier, pass) : crossed.pooled();
    return new Outcome(
        classifier,
        crossed == null ? evaluation : crossed.pooled(),
        crossed,
        minScore,
        thresholds,
        ClassifyCommand.parseTop(top, 0),
        explain ? findings.get(findings.size() - 1).explainedMistakes() : List.of());
  }

  private boolean showsTexts() {
    return explain || report != null;
  }

  /** The report ranks texts by the best label's lead, so it needs two scores at least. */
  private int listed() {
    return Math.max(2, ClassifyCommand.parseTop(top, 0));
  }

  private Evaluation mark(Classifier classifier, Pass pass) {
    Evaluation.Builder tally = Evaluation.builder();
    Findings found = new Findings(classifier);
    // Cross-validation has counted the bad records already.
    Marking marking =
        new Marking(
            classifier, folds == null ? failures : new Failures(), sentences, report != null);
    marking.run(
        pass,
        (right, result) -> tally.add(right, result.prediction()),
        showsTexts() ? found::add : result -> {});
    findings.add(found);
    return tally.build();
  }
}

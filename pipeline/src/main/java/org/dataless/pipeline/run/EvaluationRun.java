package org.dataless.pipeline.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.evaluation.CrossValidation;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.classifier.evaluation.ScoreTable;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.options.OptionType;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.report.EvaluationResult;
import org.dataless.pipeline.report.EvaluationWriter;
import org.dataless.pipeline.report.ReportContents;
import org.jspecify.annotations.Nullable;

/** Measures classifiers on a corpus with right answers, after fitting their thresholds if asked. */
public final class EvaluationRun {
  /**
   * What to measure.
   *
   * @param folds the folds in which to fit and test thresholds on the corpus itself, if any
   * @param validation another corpus to fit thresholds on, if any
   * @param top the K of top-K accuracy, or 0 to leave it out
   * @param sentences whether a document gets the labels of all its sentences
   * @param explain whether to list the most confident mistakes
   * @param report whether an HTML report will be written, which needs no right answers
   * @param saving whether the classifier will be kept, so that it should learn its confidence from
   *     the answers
   */
  public record Plan(
      @Nullable Integer folds,
      @Nullable Corpus validation,
      int top,
      boolean sentences,
      boolean explain,
      boolean report,
      boolean saving) {}

  private final CorpusPass pass;
  private final Plan plan;
  private final List<EvaluationResult> outcomes = new ArrayList<>();
  private final List<ReportContents> findings = new ArrayList<>();
  private BadRecords bad = new BadRecords();

  /** Prepares to measure a number of classifiers. Pipes are copied if they are needed twice. */
  public EvaluationRun(CorpusPass pass, Plan plan, int classifiers) throws IOException {
    this.pass = pass;
    this.plan = plan;
    if (classifiers > 1 || (plan.folds() != null && showsTexts())) {
      pass.corpus().keep();
      if (plan.validation() != null) {
        plan.validation().keep();
      }
    }
  }

  /**
   * Measures one classifier, and returns it with the thresholds and confidence that were fitted.
   *
   * @param minScore the threshold that the user gave it, if any, for the summary
   */
  public Classifier measure(Classifier given, @Nullable Double minScore) {
    Integer folds = plan.folds();
    if (folds != null && !given.isMultiLabel()) {
      throw new BadInputException("--folds needs --multi-label or --events. See also --validation");
    }
    bad = new BadRecords();
    // The report ranks texts by the best label's lead, so it needs two scores at least.
    Classifier.Builder builder = given.toBuilder().top(Math.max(2, plan.top()));
    Map<String, Double> thresholds = Map.of();
    CrossValidation crossed = null;
    AnsweredSample answered = new AnsweredSample();
    if (folds != null || plan.validation() != null) {
      ScoreTable table = scoreAll(given, answered);
      if (given.isMultiLabel()) {
        thresholds = table.fitThresholds();
        thresholds.forEach(builder::threshold);
      } else {
        minScore = table.fitMinScore();
        builder.minScore(minScore);
      }
      crossed = folds == null ? null : table.crossValidate(folds);
    }
    Classifier classifier = builder.build();
    // No figure is measured on the texts that the confidence was fitted to.
    if (plan.validation() != null && !plan.sentences()) {
      classifier = answered.calibrate(classifier);
    }
    boolean calibratesAfter = plan.saving() && !plan.sentences() && plan.validation() == null;
    ReportContents found = new ReportContents(classifier);
    // Cross-validation has counted the bad records, and kept the answers, already.
    boolean isFirstPass = crossed == null;
    EvaluationPass judging =
        new EvaluationPass(
            classifier, isFirstPass ? bad : new BadRecords(), plan.sentences(), plan.report());
    Evaluation.Builder tally = Evaluation.builder();
    if (isFirstPass || showsTexts()) {
      judging.run(
          pass,
          (right, result) -> {
            tally.add(right, result.prediction());
            if (calibratesAfter && isFirstPass) {
              answered.offer(right, result);
            }
          },
          showsTexts() ? found::add : result -> {});
    }
    findings.add(found);
    outcomes.add(
        new EvaluationResult(
            classifier,
            crossed == null ? tally.build() : crossed.pooled(),
            crossed,
            minScore,
            thresholds,
            plan.top(),
            plan.explain() ? found.explainedMistakes() : List.of(),
            isFirstPass ? judging.triggers() : null));
    return calibratesAfter ? answered.calibrate(classifier) : classifier;
  }

  /** Publishes the figures, and the HTML report if there is a {@code page}. */
  public BadRecords write(Output out, @Nullable ReportFile page) throws IOException {
    outcomes.removeIf(outcome -> outcome.evaluation().texts() == 0);
    if (outcomes.isEmpty()) {
      pass.listener().message("The input has no right answers, so there is only the report.");
    } else {
      EvaluationWriter.write(outcomes, out);
    }
    out.publish();
    if (page != null) {
      page.write(outcomes, findings);
    }
    return bad;
  }

  private boolean showsTexts() {
    return plan.explain() || plan.report();
  }

  /** Returns every label's score for the texts that thresholds are fitted on. */
  private ScoreTable scoreAll(Classifier classifier, AnsweredSample answered) {
    ScoreTable table = new ScoreTable(classifier.labels());
    Corpus corpus = Objects.requireNonNullElse(plan.validation(), pass.corpus());
    new EvaluationPass(
            classifier.toBuilder().top(OptionType.ALL).build(), bad, plan.sentences(), false)
        .run(
            new CorpusPass(corpus, pass.threads(), pass.listener()),
            (right, result) -> {
              table.add(right, result.prediction().scores());
              answered.offer(right, result);
            },
            result -> {});
    return table;
  }
}

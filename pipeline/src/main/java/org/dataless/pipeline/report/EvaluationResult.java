package org.dataless.pipeline.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.evaluation.CrossValidation;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.classifier.events.TriggerEvaluation;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Result;
import org.jspecify.annotations.Nullable;

/**
 * How one classifier did.
 *
 * @param evaluation under cross-validation, that of the held-out texts
 * @param minScore the least score that was given or chosen, if any
 * @param thresholds the thresholds that were fitted, if any
 * @param top the K of top-K accuracy, or 0 to leave it out
 * @param mistakes the explained mistakes to list
 * @param triggers how well triggers were found, if the right answers mark any
 */
public record EvaluationResult(
    Classifier classifier,
    Evaluation evaluation,
    @Nullable CrossValidation crossValidation,
    @Nullable Double minScore,
    Map<String, Double> thresholds,
    int top,
    List<Result> mistakes,
    @Nullable TriggerEvaluation triggers) {

  /** One number, with its names for programs and for people. */
  record Figure(String key, String name, Number value, String shown) {
    static Figure share(String key, String name, double value) {
      return new Figure(key, name, value, Numbers.percent(value));
    }

    static Figure plain(String key, String name, double value) {
      return new Figure(key, name, value, Numbers.brief(value));
    }
  }

  String method() {
    return classifier.method().id();
  }

  /** Returns the figures that apply to this kind of run. */
  List<Figure> figures() {
    Evaluation e = evaluation;
    List<Figure> figures = new ArrayList<>();
    figures.add(new Figure("texts", "texts", e.texts(), String.valueOf(e.texts())));
    figures.add(Figure.share("accuracy", "accuracy", e.accuracy()));
    if (e.outOfScope() > 0 && e.outOfScope() < e.texts()) {
      figures.add(Figure.share("in_scope_accuracy", "in-scope accuracy", e.inScopeAccuracy()));
    }
    if (e.outOfScope() > 0) {
      figures.add(Figure.share("out_of_scope_recall", "out-of-scope recall", e.outOfScopeRecall()));
    }
    if (top > 0) {
      String k = top == Integer.MAX_VALUE ? "all" : String.valueOf(top);
      figures.add(Figure.share("top_accuracy", "top-" + k + " accuracy", e.topAccuracy(top)));
    }
    figures.add(Figure.share("coverage", "coverage", e.coverage()));
    if (classifier.isMultiLabel()) {
      figures.add(Figure.share("exact_match", "exact match", e.exactMatch()));
      figures.add(Figure.plain("precision", "precision", e.micro().precision()));
      figures.add(Figure.plain("recall", "recall", e.micro().recall()));
    }
    figures.add(Figure.plain("micro_f1", "micro-F1", e.microF1()));
    figures.add(Figure.plain("macro_f1", "macro-F1", e.macroF1()));
    if (crossValidation != null) {
      double mean = crossValidation.meanF1();
      double deviation = crossValidation.deviation();
      String name = "micro-F1, " + crossValidation.folds().size() + " folds";
      String shown = Numbers.brief(mean) + " ± " + Numbers.brief(deviation);
      figures.add(new Figure("fold_f1_mean", name, mean, shown));
      figures.add(new Figure("fold_f1_deviation", "", deviation, ""));
    }
    if (minScore != null) {
      String shown = minScore == Double.NEGATIVE_INFINITY ? "none" : Numbers.exact(minScore);
      figures.add(new Figure("min_score", "min-score", minScore, shown));
    }
    if (crossValidation == null) {
      boolean known = !e.confidence().levels().isEmpty();
      double error = known ? e.confidence().calibrationError() : Double.NaN;
      String shown = known ? Numbers.percent(error) : "none";
      figures.add(new Figure("calibration_error", "calibration error", error, shown));
    }
    if (triggers != null) {
      figures.add(Figure.plain("trigger_precision", "trigger precision", triggers.precision()));
      figures.add(Figure.plain("trigger_recall", "trigger recall", triggers.recall()));
      figures.add(Figure.plain("trigger_f1", "trigger F1", triggers.f1()));
      figures.add(Figure.share("on_trigger", "right tags on their trigger", triggers.onTrigger()));
    }
    return figures;
  }
}

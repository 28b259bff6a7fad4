package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.decision.Calibration;
import org.dataless.classifier.decision.Signals;
import org.dataless.index.EsaModel;

/** How well confidence matches accuracy, and the weights that give it. */
final class CalibrationTables {
  private static final int ANSWERS = 200;
  private static final int TEXTS = 2000;

  private final EsaModel model;
  private final List<Task> tasks;

  /** The tasks, and then more that only the fits learn from. */
  private final List<Task> all;

  private final List<Task> events;
  private final Map<Calibration, CalibrationFit> fits = new EnumMap<>(Calibration.class);

  CalibrationTables(EsaModel model, List<Task> tasks, List<Task> more, List<Task> events) {
    this.events = events;
    this.model = model;
    this.tasks = tasks;
    all = new ArrayList<>(tasks);
    all.addAll(more);
  }

  CalibrationFit fit(Calibration calibration) {
    return fits.computeIfAbsent(
        calibration,
        kind -> new CalibrationFit(kind, model, kind == Calibration.EVENTS ? events : all));
  }

  /** Each figure is from weights that were fitted without that set. */
  MarkdownTable errors() {
    return errors(tasks, EnumSet.complementOf(EnumSet.of(Calibration.EVENTS)));
  }

  MarkdownTable eventErrors() {
    CalibrationFit fit = fit(Calibration.EVENTS);
    double[] shipped = fit.right("");
    return errors(events, EnumSet.of(Calibration.EVENTS))
        .row(
            "With the shipped weights",
            withMean(fit.whole.stream().mapToDouble(runs -> runs.get(0).error(shipped)).toArray()));
  }

  private MarkdownTable errors(List<Task> tasks, Set<Calibration> calibrations) {
    MarkdownTable table =
        new MarkdownTable("Scores", tasks.stream().map(Task::name).toList(), "Mean");
    for (Calibration calibration : calibrations) {
      CalibrationFit fit = fit(calibration);
      List<double[]> weights =
          IntStream.range(0, tasks.size())
              .mapToObj(i -> fit.right(fit.whole.get(i).get(0).set()))
              .toList();
      for (int way = 0; way < fit.ways.size(); way++) {
        double[] errors = new double[tasks.size()];
        for (int i = 0; i < errors.length; i++) {
          errors[i] = fit.whole.get(i).get(way).error(weights.get(i));
        }
        table.row(fit.ways.get(way).name(), withMean(errors));
      }
    }
    return table;
  }

  MarkdownTable weights() {
    MarkdownTable table =
        new MarkdownTable(
            "Calibration",
            "Chance",
            Arrays.stream(Signals.Name.values()).map(name -> "`" + name + "`").toList());
    for (Calibration calibration : Calibration.values()) {
      table.row("`" + calibration + "`", "right", cells(fit(calibration).right(""), 2));
      table.row("`" + calibration + "`", "fits", cells(fit(calibration).fits(), 2));
    }
    return table;
  }

  /** The classifier as shipped, before and after some answers, on other texts than those. */
  MarkdownTable withAnswers() {
    double[] before = new double[tasks.size()];
    double[] after = new double[tasks.size()];
    for (int i = 0; i < tasks.size(); i++) {
      Task task = tasks.get(i).inScope();
      Task answered = task.with(Texts.spread(task.items(), ANSWERS));
      Task rest = task.where(item -> !answered.items().contains(item));
      Task test = rest.with(Texts.spread(rest.items(), TEXTS));
      Classifier plain = task.classifier(model).build();
      before[i] = error(test, plain);
      after[i] =
          error(
              test,
              plain.calibrate(
                  answered.texts(), answered.items().stream().map(Task.Text::right).toList()));
    }
    return new MarkdownTable("Answers", tasks.stream().map(Task::name).toList(), "Mean")
        .row("None", withMean(before))
        .row(ANSWERS, withMean(after));
  }

  private static double error(Task task, Classifier classifier) {
    return 100 * task.evaluate(classifier.classify(task.texts())).confidence().calibrationError();
  }

  private static List<Object> withMean(double[] errors) {
    return List.of(
        cells(errors, 1), MarkdownTable.number(Arrays.stream(errors).average().orElseThrow(), 1));
  }

  private static List<String> cells(double[] values, int decimals) {
    return Arrays.stream(values)
        .mapToObj(v -> Math.abs(v) < 1e-6 ? "0" : MarkdownTable.number(v, decimals))
        .toList();
  }
}

package org.dataless.benchmarks;

import static org.dataless.classifier.decision.Signals.Name.AGREEMENT;
import static org.dataless.classifier.decision.Signals.Name.CONSTANT;
import static org.dataless.classifier.decision.Signals.Name.FEW_LABELS;
import static org.dataless.classifier.decision.Signals.Name.LENGTH;
import static org.dataless.classifier.decision.Signals.Name.MARGIN;
import static org.dataless.classifier.decision.Signals.Name.ODDS;
import static org.dataless.classifier.decision.Signals.Name.ONE_OR_TWO;
import static org.dataless.classifier.decision.Signals.Name.RIVAL;
import static org.dataless.classifier.decision.Signals.Name.SCORE;
import static org.dataless.classifier.decision.Signals.Name.SCORE_BY_FEW;
import static org.dataless.classifier.decision.Signals.Name.USUAL_SCORE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.classifier.decision.Calibration;
import org.dataless.classifier.decision.Logistic;
import org.dataless.classifier.decision.Signals;
import org.dataless.index.EsaModel;

/** Fits the weights of one {@link Calibration}, on all sets or without one. */
final class CalibrationFit {
  private static final int TEXTS = 4000;
  private static final int TEXTS_OF_SLOW_METHODS = 1000;
  private static final int TEXTS_PER_VARIANT = 300;
  private static final int CORPUS = 3000;
  private static final double PRECISION = 0.01;
  private static final double RUN_WEIGHT = 1000;

  /** The runs with two labels only steady the fit, and count this much beside a whole set. */
  private static final double PAIR_WEIGHT = 0.3;

  /** One way of making a classifier, which runs it on up to some number of a task's texts. */
  record Way(String name, BiFunction<Task, Integer, CalibrationRun> run) {}

  private final Calibration calibration;
  final List<Way> ways;

  /** By task: a run on its texts in scope, for each way of making the classifier. */
  final List<List<CalibrationRun>> whole = new ArrayList<>();

  final List<CalibrationRun> pairs = new ArrayList<>();
  final List<CalibrationRun> withheld = new ArrayList<>();
  final List<CalibrationRun> few = new ArrayList<>();

  CalibrationFit(Calibration calibration, EsaModel model, List<Task> tasks) {
    this.calibration = calibration;
    ways = ways(model);
    for (Task task : tasks) {
      Random random = new Random(1);
      if (calibration == Calibration.EVENTS) {
        whole.add(List.of(ways.get(0).run.apply(task, TEXTS)));
        continue;
      }
      whole.add(ways.stream().map(way -> way.run.apply(task.inScope(), TEXTS)).toList());
      BiFunction<Task, Integer, CalibrationRun> way = ways.get(0).run;
      withheld.add(way.apply(Rejection.withhold(task, 3), 2 * TEXTS_PER_VARIANT));
      if (calibration != Calibration.SELF_TRAINED) {
        withheld.add(way.apply(Rejection.withhold(task, 1), 2 * TEXTS_PER_VARIANT));
        for (int labels : new int[] {1, 1, 2, 2}) {
          Task some = Rejection.keepAny(task, labels, random);
          few.add(way.apply(some, TEXTS_PER_VARIANT));
          if (labels > 1) {
            pairs.add(few.get(few.size() - 1));
          }
        }
      }
    }
  }

  private List<Way> ways(EsaModel model) {
    return switch (calibration) {
      case DESCRIPTIONS -> List.of(by(model, Method.BLEND));
      case CONCEPTS -> List.of(by(model, Method.COSINE));
      case PHRASES -> List.of(by(model, Method.WINDOW));
      case EXAMPLES -> List.of(taught(model, 5), taught(model, 20));
      case TAGS ->
          List.of(
              new Way(
                  "`--multi-label`",
                  (task, n) -> run(task, n, task.classifier(model).multiLabel(true).build())));
      case EVENTS ->
          List.of(
              new Way(
                  "`--events`",
                  (task, n) -> run(task, n, task.classifier(model).events(true).build())));
      case SELF_TRAINED ->
          List.of(
              new Way(
                  "Self-trained",
                  (task, n) ->
                      run(
                          task,
                          n,
                          task.classifier(model)
                              .build()
                              .selfTrain(Texts.spread(task.texts(), CORPUS)))));
    };
  }

  private static Way by(EsaModel model, Method method) {
    return new Way(
        "`" + method.id() + "`",
        (task, n) ->
            run(
                task,
                method == Method.BLEND ? n : Math.min(n, TEXTS_OF_SLOW_METHODS),
                task.classifier(model).method(method).build()));
  }

  private static Way taught(EsaModel model, int examples) {
    return new Way(
        examples + " examples a label",
        (task, n) -> {
          Task taught = ExampleMixes.teach(task, label -> examples, 1);
          return run(taught, n, taught.classifier(model).build());
        });
  }

  private static CalibrationRun run(Task task, int texts, Classifier classifier) {
    return CalibrationRun.of(task.with(Texts.spread(task.items(), texts)), classifier);
  }

  /** Returns the weights for whether a label is right, fitted without the set of this name. */
  double[] right(String without) {
    List<Logistic.Observation> cases = new ArrayList<>();
    whole.stream()
        .flatMap(List::stream)
        .filter(run -> !run.set().equals(without))
        .forEach(run -> cases.addAll(run.onRight(RUN_WEIGHT)));
    pairs.stream()
        .filter(run -> !run.set().equals(without))
        .forEach(run -> cases.addAll(run.onRight(PAIR_WEIGHT * RUN_WEIGHT)));
    return fit(
        cases,
        switch (calibration) {
          case SELF_TRAINED -> Set.of(MARGIN, AGREEMENT);
          case EXAMPLES -> Set.of(ODDS, SCORE, MARGIN, AGREEMENT);
          case CONCEPTS, PHRASES, TAGS -> Set.of(ODDS, SCORE, RIVAL, FEW_LABELS);
          case EVENTS -> Set.of(SCORE);
          case DESCRIPTIONS -> Set.of(ODDS, RIVAL);
        });
  }

  /** Returns the weights for whether a text fits any label, fitted on all sets. */
  double[] fits() {
    if (calibration == Calibration.EVENTS) {
      return right("");
    }
    List<Logistic.Observation> cases = new ArrayList<>();
    // Self-training finds about half of the strangers as classes of their own.
    double share = calibration == Calibration.SELF_TRAINED ? 0.125 : 0.25;
    withheld.forEach(run -> cases.addAll(run.onFit(RUN_WEIGHT, share)));
    few.forEach(run -> cases.addAll(run.onFit(PAIR_WEIGHT * RUN_WEIGHT, 0.5)));
    return fit(
        cases,
        switch (calibration) {
          case SELF_TRAINED -> Set.of(SCORE, ODDS, FEW_LABELS);
          case EXAMPLES -> Set.of(SCORE, ODDS, LENGTH, FEW_LABELS, USUAL_SCORE, ONE_OR_TWO);
          default -> Set.of(SCORE, ODDS, LENGTH, FEW_LABELS, SCORE_BY_FEW, ONE_OR_TWO);
        });
  }

  private static double[] fit(List<Logistic.Observation> cases, Set<Signals.Name> used) {
    double[] precisions =
        Arrays.stream(Signals.Name.values())
            .mapToDouble(
                name -> name == CONSTANT || used.contains(name) ? PRECISION : Logistic.FIXED)
            .toArray();
    return Logistic.fit(cases, new double[precisions.length], precisions);
  }
}

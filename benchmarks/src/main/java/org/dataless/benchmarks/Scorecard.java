package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dataless.classifier.Prediction;

/** One way of classifying, measured on every set of topics and intents, in percent. */
record Scorecard(List<Double> topics, List<Double> intents) {
  static Scorecard of(Data data, Function<Task, List<Prediction>> predict) {

    Function<Task, Double> accuracy = task -> task.accuracy(predict.apply(task));
    return new Scorecard(
        data.topics().stream().map(accuracy).toList(),
        intents(data).stream().map(accuracy).toList());
  }

  /** Returns the name of each of the {@link #figures}. */
  static List<String> names(Data data) {
    List<String> names = new ArrayList<>();
    data.topics().forEach(task -> names.add(task.name()));
    names.add("Topics, mean");

    intents(data).forEach(task -> names.add(task.name()));
    return names;
  }

  List<Double> figures() {
    double mean = topics.stream().collect(Collectors.averagingDouble(Double::doubleValue));
    return Stream.of(topics, List.of(mean), intents).flatMap(List::stream).toList();
  }

  private static List<Task> intents(Data data) {
    return List.of(data.snips(), data.clinc().inScope());
  }
}

package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.evaluation.CrossValidation;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.classifier.evaluation.LabelCounts;
import org.dataless.classifier.evaluation.ScoreTable;
import org.dataless.index.EsaModel;
import org.dataless.index.kernel.TopK;

/** Labels, and texts with their right answers. */
record Task(String name, List<Label> labels, List<Task.Text> items) {
  private static final int FOLDS = 5;

  /** A text and its right labels; none if it is out of scope. */
  record Text(String text, List<String> right) {}

  List<String> texts() {
    return items.stream().map(Text::text).toList();
  }

  Task with(List<Text> others) {
    return new Task(name, labels, others);
  }

  Task withLabels(List<Label> others) {
    return new Task(name, others, items);
  }

  Task plus(Task other) {
    return with(Stream.concat(items.stream(), other.items.stream()).toList());
  }

  Task where(Predicate<Text> test) {
    return with(items.stream().filter(test).toList());
  }

  Task inScope() {
    return where(item -> !item.right().isEmpty());
  }

  /** Keeps some labels, and their texts. */
  Task among(String... names) {
    List<String> kept = List.of(names);
    return withLabels(labels.stream().filter(label -> kept.contains(label.name())).toList())
        .where(item -> !Collections.disjoint(kept, item.right()));
  }

  /** Cuts each text into parts, which keep its labels. */
  Task split(int parts) {
    List<Text> pieces = new ArrayList<>();
    for (Text item : items) {
      Texts.split(item.text(), parts).forEach(piece -> pieces.add(new Text(piece, item.right())));
    }
    return with(pieces);
  }

  /** Starts a classifier on these labels. */
  Classifier.Builder classifier(EsaModel model) {
    return Classifier.builder(model).labels(labels);
  }

  /** Classifies the texts, listing every label's score. */
  List<Prediction> predict(Classifier.Builder classifier) {
    return classifier.top(Integer.MAX_VALUE).build().classify(texts());
  }

  /** Returns the prediction of a scorer that has a column for each label. */
  Prediction prediction(float[] scores) {
    TopK ranked = new TopK();
    for (int column = 0; column < labels.size(); column++) {
      ranked.add(column, scores[column]);
    }
    Map<String, Double> listed = new LinkedHashMap<>();
    for (int column : ranked.sort().ids()) {
      listed.put(labels.get(column).name(), (double) scores[column]);
    }
    String best = listed.keySet().iterator().next();
    return new Prediction(best, List.of(best), listed, List.of(), null, null);
  }

  Evaluation evaluate(List<Prediction> predictions) {
    Evaluation.Builder tally = Evaluation.builder();
    for (int i = 0; i < items.size(); i++) {
      tally.add(items.get(i).right(), predictions.get(i));
    }
    return tally.build();
  }

  /** Returns the percentage of texts in scope whose best label is right. No label is wrong. */
  double accuracy(List<Prediction> predictions) {
    return 100 * evaluate(predictions).inScopeAccuracy();
  }

  ScoreTable scores(List<Prediction> predictions) {
    ScoreTable table = new ScoreTable(labels);
    for (int i = 0; i < items.size(); i++) {
      table.add(items.get(i).right(), predictions.get(i).scores());
    }
    return table;
  }

  /** Runs Song and Roth's protocol for events: a threshold a label, over five folds. */
  CrossValidation crossValidate(List<Prediction> predictions) {
    return scores(predictions).crossValidate(FOLDS);
  }

  /** Runs Shashavali's protocol: a pair of a text and a label is positive above the threshold. */
  PairCounts countPairs(List<Prediction> predictions, double threshold) {
    Evaluation.Builder tally = Evaluation.builder();
    for (int i = 0; i < items.size(); i++) {
      Map<String, Double> scores = predictions.get(i).scores();
      tally.add(
          items.get(i).right(),
          scores.entrySet().stream()
              .filter(score -> score.getValue() > threshold)
              .map(Map.Entry::getKey)
              .toList());
    }
    return new PairCounts(tally.build().micro(), (long) items.size() * labels.size());
  }

  /** The positives among all pairs of a text and a label. */
  record PairCounts(LabelCounts positives, long pairs) {
    double accuracy() {
      long mistakes = positives.support() + positives.assigned() - 2 * positives.correct();
      return 1 - (double) mistakes / pairs;
    }
  }
}

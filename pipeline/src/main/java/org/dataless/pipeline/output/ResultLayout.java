package org.dataless.pipeline.output;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.options.OptionType;

/**
 * What a table of results shows.
 *
 * @param labels the classifier's labels
 * @param allScores whether each label's score has a column of its own
 * @param sentences whether a row is a sentence, with its offsets
 */
public record ResultLayout(
    List<Label> labels, List<ResultField> fields, boolean allScores, boolean sentences) {
  /** Returns the layout for a classifier and the options that made it. */
  public static ResultLayout of(
      Classifier classifier, ClassifierOptions options, boolean sentences) {
    return new ResultLayout(
        classifier.labels(),
        Arrays.stream(ResultField.values()).filter(f -> f.isInTables(classifier, options)).toList(),
        Objects.equals(options.get(ClassifierOption.TOP), OptionType.ALL),
        sentences);
  }

  /** Returns the names of the labels that have scores: the leaves, and the described parents. */
  public static List<String> scored(List<Label> labels) {
    Set<String> parents = new HashSet<>();
    labels.stream().map(Label::parent).filter(Objects::nonNull).forEach(parents::add);
    return labels.stream()
        .filter(label -> !parents.contains(label.name()) || !label.descriptions().isEmpty())
        .map(Label::name)
        .toList();
  }

  /** Returns the columns of the fields, and then those of the labels' scores. */
  List<TableColumn> columns() {
    List<TableColumn> columns = new ArrayList<>();
    fields.forEach(field -> columns.addAll(field.columns()));
    if (allScores) {
      scored(labels)
          .forEach(
              name ->
                  columns.add(
                      new TableColumn(
                          "score_" + name, true, r -> r.prediction().scores().get(name))));
    }
    return columns;
  }
}

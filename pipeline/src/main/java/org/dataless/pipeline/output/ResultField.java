package org.dataless.pipeline.output;

import static org.dataless.pipeline.output.FieldType.Scalar.NUMBER;
import static org.dataless.pipeline.output.FieldType.Scalar.TEXT;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.FieldType.ListOf;
import org.dataless.pipeline.output.FieldType.MapOf;
import org.jspecify.annotations.Nullable;

/**
 * The schema of a result. A constant here becomes a field of JSON, a column of tables and of
 * Python's data frames, and a column in Spark.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum ResultField {
  LABEL("the best label", TEXT, Prediction::label, InJson.ALWAYS, (classifier, options) -> true),
  SCORE(
      "the best label's score",
      NUMBER,
      Prediction::score,
      InJson.NEVER,
      (classifier, options) -> true),
  CONFIDENCE(
      "the chance that the label is right",
      NUMBER,
      Prediction::confidence,
      InJson.ALWAYS,
      (classifier, options) -> true),
  LABELS(
      "every label assigned",
      new ListOf(TEXT),
      Prediction::labels,
      InJson.ALWAYS,
      (classifier, options) -> classifier.isMultiLabel()),
  SCORES(
      "the best scores",
      new MapOf(NUMBER),
      Prediction::scores,
      InJson.ALWAYS,
      (classifier, options) -> options.has(ClassifierOption.TOP),
      new TableColumn("scores", result -> Reasons.scores(result.prediction().scores()))),
  PATH(
      "the path through a hierarchy",
      new ListOf(TEXT),
      Prediction::path,
      InJson.UNLESS_EMPTY,
      (classifier, options) -> classifier.labels().stream().anyMatch(l -> l.parent() != null),
      new TableColumn("path", result -> String.join(" > ", result.prediction().path()))),
  EVENTS(
      "the events and their triggers",
      new ListOf(Structs.EVENT),
      Prediction::events,
      InJson.IF_ASKED_FOR,
      (classifier, options) -> classifier.isEventTagger(),
      new TableColumn("events", Reasons::events)),
  EXPLANATION(
      "the words and concepts behind a label",
      Structs.EXPLANATION,
      Prediction::explanation,
      InJson.UNLESS_EMPTY,
      (classifier, options) -> options.has(ClassifierOption.EXPLAIN),
      TableColumn.explaining("words", Reasons::words),
      TableColumn.explaining("concepts", Reasons::concepts)),
  EXPLANATIONS(
      "the explanation of each label assigned",
      new ListOf(Structs.EXPLANATION),
      Prediction::explanations,
      InJson.IF_SEVERAL,
      (classifier, options) -> classifier.isMultiLabel() && options.has(ClassifierOption.EXPLAIN),
      new TableColumn("explanations", result -> Reasons.furtherLabels(result.prediction()))),
  LANGUAGE(
      "the text's language, if that is not the model's",
      TEXT,
      Prediction::language,
      InJson.UNLESS_EMPTY,
      (classifier, options) -> true),
  REASON(
      "why there is no label",
      TEXT,
      Prediction::reason,
      InJson.UNLESS_EMPTY,
      (classifier, options) -> true);

  /** When a JSON object has the field. */
  private enum InJson {
    ALWAYS,
    UNLESS_EMPTY,
    /** Even if empty, when a table would have it. */
    IF_ASKED_FOR,
    IF_SEVERAL,
    NEVER
  }

  private final String id = name().toLowerCase(Locale.ROOT);
  private final String description;
  private final FieldType type;
  private final Function<Prediction, @Nullable Object> getter;
  private final InJson inJson;
  private final BiPredicate<Classifier, ClassifierOptions> inTables;
  private final List<TableColumn> columns;

  /** Without {@code columns}, a flat table shows the field in one column of its own name. */
  ResultField(
      String description,
      FieldType type,
      Function<Prediction, @Nullable Object> getter,
      InJson inJson,
      BiPredicate<Classifier, ClassifierOptions> inTables,
      TableColumn... columns) {
    this.description = description;
    this.type = type;
    this.getter = getter;
    this.inJson = inJson;
    this.inTables = inTables;
    this.columns =
        columns.length > 0 ? List.of(columns) : List.of(TableColumn.plain(id, type, getter));
  }

  /** Returns the field's name, such as "label". */
  public String id() {
    return id;
  }

  /** Returns what the field holds, as a phrase. */
  public String description() {
    return description;
  }

  /** Returns the shape of the field's values. */
  public FieldType type() {
    return type;
  }

  /** Returns the field's value in a prediction. */
  public @Nullable Object of(Prediction prediction) {
    return getter.apply(prediction);
  }

  /** Returns whether a table of a classifier's results has this field. */
  public boolean isInTables(Classifier classifier, ClassifierOptions options) {
    return inTables.test(classifier, options);
  }

  boolean isInJson(@Nullable Object value, Collection<ResultField> asked) {
    return switch (inJson) {
      case ALWAYS -> true;
      case UNLESS_EMPTY -> value instanceof Collection<?> items ? !items.isEmpty() : value != null;
      case IF_ASKED_FOR -> asked.contains(this) || (value instanceof List<?> l && !l.isEmpty());
      case IF_SEVERAL -> value instanceof List<?> items && items.size() > 1;
      case NEVER -> false;
    };
  }

  List<TableColumn> columns() {
    return columns;
  }
}

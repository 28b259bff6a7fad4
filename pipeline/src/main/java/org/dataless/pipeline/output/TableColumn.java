package org.dataless.pipeline.output;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Prediction;
import org.jspecify.annotations.Nullable;

/**
 * A column of ours in a flat table.
 *
 * @param cell gives a double if the column {@code isNumeric}, and else a string; null is empty
 */
record TableColumn(String name, boolean isNumeric, Function<Result, @Nullable Object> cell) {
  /** Creates a column of text. */
  TableColumn(String name, Function<Result, @Nullable Object> cell) {
    this(name, false, cell);
  }

  /** Returns the column of a single value, or of a list of them. */
  static TableColumn plain(
      String name, FieldType type, Function<Prediction, @Nullable Object> getter) {
    return new TableColumn(
        name,
        type == FieldType.Scalar.NUMBER,
        result -> {
          Object value = getter.apply(result.prediction());
          return value instanceof List<?> items
              ? items.stream().map(String::valueOf).collect(joining("; "))
              : value;
        });
  }

  /** Returns a column for one part of the explanation. */
  static TableColumn explaining(String name, Function<Explanation, String> part) {
    return new TableColumn(
        name,
        result -> Optional.ofNullable(result.prediction().explanation()).map(part).orElse(null));
  }
}

package org.dataless.pipeline.output;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dataless.formats.record.Column;
import org.dataless.pipeline.input.Document;
import org.jspecify.annotations.Nullable;

/** Results as rows: the user's columns, then ours. */
final class ResultRows {
  /** Repeating a whole document beside each of its sentences would be quadratic. */
  private static final int LONGEST_REPEATED_CELL = 200;

  private final List<Column> theirs;
  private final Set<String> named = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<Column, Function<Result, @Nullable Object>> ours = new LinkedHashMap<>();

  ResultRows(List<Column> theirs, ResultLayout layout) {
    this.theirs = theirs;
    theirs.forEach(column -> named.add(column.name().strip()));
    if (layout.sentences()) {
      add("start", Column.Type.INTEGER, result -> (long) result.start());
      add("end", Column.Type.INTEGER, result -> (long) result.end());
      add("sentence", Column.Type.TEXT, Result::text);
    }
    for (TableColumn column : layout.columns()) {
      add(column.name(), column.isNumeric() ? Column.Type.REAL : Column.Type.TEXT, column.cell());
    }
  }

  List<Column> columns() {
    return Stream.concat(theirs.stream(), ours.keySet().stream()).toList();
  }

  List<@Nullable Object> row(Result result) {
    List<@Nullable Object> row = new ArrayList<>(theirs.size() + ours.size());
    for (Column column : theirs) {
      Object cell = cell(result.document(), column.name());
      row.add(result.first() || cell.toString().length() <= LONGEST_REPEATED_CELL ? cell : null);
    }
    for (Function<Result, @Nullable Object> column : ours.values()) {
      Object cell = column.apply(result);
      row.add(cell instanceof Double number ? Numbers.cell(number) : cell);
    }
    return row;
  }

  private void add(String name, Column.Type type, Function<Result, @Nullable Object> value) {
    if (named.contains(name)) {
      add("predicted_" + name, type, value);
    } else {
      ours.put(new Column(name, type), value);
    }
  }

  private Object cell(Document document, String column) {
    if (column.equals(Document.OTHER_FIELDS) && !document.columns().containsKey(column)) {
      return document.columns().entrySet().stream()
          .filter(field -> !named.contains(field.getKey().strip()))
          .map(field -> field.getKey() + "=" + field.getValue())
          .collect(Collectors.joining("; "));
    } else if (!document.columns().isEmpty()) {
      return document.value(column);
    }
    return column.equals("id") ? document.id() : column.equals("text") ? document.text() : "";
  }
}

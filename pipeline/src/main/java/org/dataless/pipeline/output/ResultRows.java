package org.dataless.pipeline.output;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dataless.pipeline.input.Document;
import org.jspecify.annotations.Nullable;

/** Results as CSV or TSV: the user's columns, then ours. */
final class ResultRows implements ResultWriter {
  /** Repeating a whole document beside each of its sentences would be quadratic. */
  private static final int LONGEST_REPEATED_CELL = 200;

  private final Cells cells;
  private final List<String> theirs;
  private final Set<String> named = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Function<Result, String>> ours = new LinkedHashMap<>();

  /** Creates a writer for documents with some {@code columns}. */
  ResultRows(Cells cells, List<String> columns, ResultLayout layout) {
    this.cells = cells;
    theirs = columns;
    columns.forEach(column -> named.add(column.strip()));
    if (layout.sentences()) {
      add("start", result -> String.valueOf(result.start()));
      add("end", result -> String.valueOf(result.end()));
      add("sentence", Result::text);
    }
    layout
        .columns()
        .forEach(ours -> add(ours.name(), result -> text(ours.cell().apply(result.prediction()))));
  }

  @Override
  public byte[] header() {
    List<String> names = new ArrayList<>(theirs);
    names.addAll(ours.keySet());
    return cells.rows(List.of(names));
  }

  @Override
  public byte[] lines(List<Result> results) {
    return cells.rows(results.stream().map(this::row).toList());
  }

  private List<String> row(Result result) {
    List<String> row = new ArrayList<>();
    for (String column : theirs) {
      String cell = cell(result.document(), column);
      row.add(result.first() || cell.length() <= LONGEST_REPEATED_CELL ? cell : "");
    }
    ours.values().forEach(column -> row.add(column.apply(result)));
    return row;
  }

  private void add(String name, Function<Result, String> value) {
    if (named.contains(name)) {
      add("predicted_" + name, value);
    } else {
      ours.put(name, value);
    }
  }

  private String cell(Document document, String column) {
    if (column.equals(Document.OTHER_FIELDS) && !document.columns().containsKey(column)) {
      return document.columns().entrySet().stream()
          .filter(field -> !named.contains(field.getKey().strip()))
          .map(field -> field.getKey() + "=" + field.getValue())
          .collect(Collectors.joining("; "));
    } else if (!document.columns().isEmpty()) {
      return document.column(column);
    }
    return column.equals("id") ? document.id() : column.equals("text") ? document.text() : "";
  }

  private static String text(@Nullable Object cell) {
    return cell instanceof Double number ? Numbers.exact(number) : Objects.toString(cell, "");
  }
}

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
import org.dataless.classifier.Explanation;
import org.dataless.pipeline.input.Document;

/** Results as CSV or TSV: the user's columns, then ours. */
public final class ResultRows implements ResultWriter {
  /** Repeating a whole document beside each of its sentences would be quadratic. */
  private static final int LONGEST_REPEATED_CELL = 200;

  private final Cells cells;
  private final List<String> theirs;
  private final Set<String> named = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Function<Result, String>> ours = new LinkedHashMap<>();

  /** Creates a writer for documents with some {@code columns}. */
  public ResultRows(Cells cells, List<String> columns, Extras extras) {
    this.cells = cells;
    theirs = columns;
    columns.forEach(column -> named.add(column.strip()));
    if (extras.sentences()) {
      add("start", result -> String.valueOf(result.start()));
      add("end", result -> String.valueOf(result.end()));
      add("sentence", Result::text);
    }
    add("label", result -> Objects.toString(result.prediction().label(), ""));
    add("score", ResultRows::score);
    if (extras.labels()) {
      add("labels", result -> String.join("; ", result.prediction().labels()));
    }
    if (extras.scores()) {
      add("scores", result -> Reasons.scores(result.prediction().scores()));
    }
    if (extras.path()) {
      add("path", result -> String.join(" > ", result.prediction().path()));
    }
    if (extras.explanation()) {
      add("words", result -> explained(result, Reasons::words));
      add("concepts", result -> explained(result, Reasons::concepts));
    }
    add("reason", result -> Objects.toString(result.prediction().reason(), ""));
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

  private static String score(Result result) {
    Double score = result.prediction().score();
    return score == null ? "" : Numbers.exact(score);
  }

  private static String explained(Result result, Function<Explanation, String> part) {
    Explanation explanation = result.prediction().explanation();
    return explanation == null ? "" : part.apply(explanation);
  }
}

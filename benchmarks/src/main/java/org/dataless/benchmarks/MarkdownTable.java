package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown table. */
final class MarkdownTable {
  private final List<String> header;
  private final List<List<String>> rows = new ArrayList<>();

  /** Starts a table. Here and in a row, a list stands for its items. */
  MarkdownTable(Object... header) {
    this.header = flatten(List.of(header));
  }

  /** Adds a row. Cells that it leaves out at the end are empty. */
  MarkdownTable row(Object... cells) {
    List<String> row = new ArrayList<>(flatten(List.of(cells)));
    row.addAll(Collections.nCopies(header.size() - row.size(), ""));
    rows.add(row);
    return this;
  }

  String markdown() {
    return line(header)
        + "|---".repeat(header.size())
        + "|\n"
        + rows.stream().map(MarkdownTable::line).collect(Collectors.joining());
  }

  /** Formats a figure. NaN stands for a run that failed. */
  static String number(double value, int decimals) {
    return Double.isNaN(value)
        ? "failed"
        : String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }

  /** Formats a change, with its sign. */
  static String change(double value, int decimals) {
    return (value < 0 ? "" : "+") + number(value, decimals);
  }

  private static String line(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }

  /** Returns the values as text, with each list among them replaced by its items. */
  static List<String> flatten(List<?> values) {
    return values.stream()
        .flatMap(v -> v instanceof List<?> list ? flatten(list).stream() : Stream.of(v.toString()))
        .toList();
  }
}

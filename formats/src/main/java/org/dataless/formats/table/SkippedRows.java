package org.dataless.formats.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.jspecify.annotations.Nullable;

/**
 * Tells the rows that belong to a table's layout from its data: a line of dashes, the header once
 * more, as where files were joined, and a total.
 */
final class SkippedRows {
  private static final String TOTAL_WORD =
      "(grand |sub-?)?totals?|sum|summe|gesamt(summe|ergebnis)?|insgesamt|totaa?le?|somme"
          + "|total g[eé]n[eé]ral|suma|итого|合计";
  private static final Pattern TOTAL = Pattern.compile("(?iu)(" + TOTAL_WORD + "):?");

  private static final Pattern ALL = Pattern.compile("(?i)(all|overall)( \\p{L}+)?:?");
  private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");

  /** A count in words, as a person or a database's client writes it. */
  private static final Pattern COUNT =
      Pattern.compile(
          "(?iu)("
              + TOTAL_WORD
              + ")( \\p{L}+)?[ :=(]+\\d+( \\p{L}+)?\\)?"
              + "|\\(\\d+ rows?( affected)?\\)|\\d+ rows? (in set|selected).*");

  private final @Nullable Row header;
  private final boolean ruled;
  private final boolean settings;
  private final List<String> totals = new ArrayList<>();
  private final Map<Integer, Long> sums = new HashMap<>();
  private Row previous = new Row(0, List.of(), null);

  /**
   * Starts below the header.
   *
   * @param ruled whether a line of dashes follows the header
   * @param settings whether the table holds labels or the like. In a corpus, a total stays a row.
   */
  SkippedRows(@Nullable Row header, boolean ruled, boolean settings) {
    this.header = header != null && header.filled() > 1 ? header : null;
    this.ruled = ruled;
    this.settings = settings;
  }

  /** Takes the next row, and returns whether it is no data. */
  boolean skips(Row row) {
    if (((ruled || settings) && row.isRule()) || repeatsHeader(row)) {
      return true;
    } else if (settings && isTotal(row)) {
      totals.add(row.values().findFirst().orElseThrow());
      return true;
    }
    for (int i = 0; settings && i < row.width(); i++) {
      sums.merge(i, Math.max(0, count(row.cell(i))), Long::sum);
    }
    previous = row;
    return false;
  }

  /** Says which totals have been skipped so far; or "". */
  String describe() {
    return totals.isEmpty() ? "" : "without the row " + ColumnNames.quoted(totals, ", ");
  }

  private boolean repeatsHeader(Row row) {
    if (header == null) {
      return false;
    }
    for (int i = 0; i < header.cells().size(); i++) {
      if (!row.cell(i).equals(header.cell(i))) {
        return false;
      }
    }
    return true;
  }

  /** A label may be called "total". It then has a description, a threshold or the next id. */
  private boolean isTotal(Row row) {
    List<String> words = row.values().filter(cell -> !CellText.isAmount(cell)).toList();
    if (words.isEmpty()) {
      return false;
    } else if (words.size() == row.filled()) {
      return COUNT.matcher(String.join(" ", words)).matches();
    }
    boolean named = TOTAL.matcher(words.get(0)).matches();
    if ((named || ALL.matcher(words.get(0)).matches()) && addsUp(row)) {
      return true;
    }
    return named
        && words.size() == 1
        && row.values().noneMatch(cell -> cell.matches("0?[.,]\\d+"))
        && IntStream.range(0, row.width()).noneMatch(i -> isNextId(row.cell(i), previous.cell(i)));
  }

  /** Returns whether a cell is the sum of two or more above it. */
  private boolean addsUp(Row row) {
    return IntStream.range(0, row.width())
        .filter(i -> count(row.cell(i)) > Math.max(0, count(previous.cell(i))))
        .anyMatch(i -> count(row.cell(i)) == sums.getOrDefault(i, 0L));
  }

  private static boolean isNextId(String cell, String above) {
    return count(cell) == count(above) + 1;
  }

  /** Returns a cell's whole number, or -1. */
  private static long count(String cell) {
    return WHOLE.matcher(cell).matches() ? Long.parseLong(cell) : -1;
  }
}

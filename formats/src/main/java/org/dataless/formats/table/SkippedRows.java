package org.dataless.formats.table;

import java.util.ArrayList;
import java.util.List;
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

  /** A count in one cell, as a person or a database's client writes it. */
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
    if (words.size() != 1) {
      return false;
    } else if (row.filled() == 1) {
      return COUNT.matcher(words.get(0)).matches();
    }
    return TOTAL.matcher(words.get(0)).matches()
        && row.values().noneMatch(cell -> cell.matches("0?[.,]\\d+"))
        && IntStream.range(0, row.width()).noneMatch(i -> follows(row.cell(i), previous.cell(i)));
  }

  private static boolean follows(String cell, String above) {
    return cell.matches("\\d{1,9}")
        && (cell.equals("0") || above.equals(String.valueOf(Integer.parseInt(cell) - 1)));
  }
}

package org.dataless.formats.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dataless.formats.record.CellText;

/** The evidence for and against a row being a table's header. */
public final class Headers {
  /** The most rows that are searched for a header below a title. */
  static final int TITLE_ROWS = 10;

  /** The headings that pandas and R give to row numbers. */
  private static final Pattern INDEX =
      Pattern.compile("(?i)|index|unnamed: \\d+(\\.\\d+)?|__index_level_\\d+__|\\.\\.\\.\\d+");

  private static final Pattern DIGITS = Pattern.compile("\\d+");

  private Headers() {}

  /** Returns whether a word stands above a column of numbers or dates. */
  public static boolean hasWordAboveNumbers(Row first, List<Row> below) {
    return IntStream.range(0, first.width())
        .filter(i -> !CellText.isMissing(first.cell(i)) && !CellText.isNumeric(first.cell(i)))
        .filter(i -> first.cell(i).matches("\\p{L}\\D*|#"))
        .anyMatch(i -> Row.all(below, i, CellText::isNumeric));
  }

  /** Returns whether a cell is a number, or recurs below it as it is or with other digits. */
  public static boolean hasValue(Row first, List<Row> below) {
    return IntStream.range(0, first.width())
        .filter(i -> !first.cell(i).isEmpty())
        .anyMatch(i -> CellText.isNumeric(first.cell(i)) || recurs(first, i, below));
  }

  /** Returns whether every cell starts with a capital, which is so in no row below. */
  public static boolean isAloneCapitalised(Row first, List<Row> below) {
    return !below.isEmpty()
        && first.values().allMatch(CellText::isCapitalised)
        && below.stream().noneMatch(row -> row.values().allMatch(CellText::isCapitalised));
  }

  /**
   * Returns the index of the first row that names columns, if those above can be a title; or -1.
   */
  public static int named(List<Row> rows, HeaderRule rule) {
    int lone = -1;
    int widest = 0;
    for (int i = 0; i < Math.min(rows.size(), TITLE_ROWS); i++) {
      Row row = rows.get(i);
      List<Row> below = rows.subList(i + 1, rows.size());
      long known = known(row, below, rule);
      if (row.filled() > 1 && widest < 2 && isUnderlined(row, below)) {
        return i;
      } else if (known > 0 && row.filled() > 1) {
        long data =
            row.values()
                .filter(c -> (CellText.isSentence(c) || CellText.isNumber(c)) && !rule.isName(c))
                .count();
        // Names for groups of columns, which leave gaps, may stand above the columns' own.
        boolean groups =
            !below.isEmpty()
                && below.get(0).filled() > row.filled()
                && known(below.get(0), below.subList(1, below.size()), rule) > known;
        if (!groups
            && known > data
            && (known > 1 || row.filled() > widest)
            && rule.confirms(row, below)) {
          return i;
        }
      } else if (known > 0 && lone < 0 && opensColumn(rows, i) && rule.confirms(row, below)) {
        lone = i;
      }
      widest = Math.max(widest, row.filled());
    }
    return lone;
  }

  /** Returns whether a line of dashes runs under all of a row's cells. */
  static boolean isUnderlined(Row row, List<Row> below) {
    return !below.isEmpty()
        && !row.isRule()
        && below.get(0).isRule()
        && (below.get(0).filled() == row.filled()
            || below.get(0).cell(0).split("[-=]\\+[-=]", -1).length == row.filled());
  }

  /** Returns the number of rows that would be a title, if a header followed them. */
  static int titleRows(List<Row> rows) {
    int lone = (int) rows.stream().takeWhile(row -> row.filled() == 1).count();
    if (lone == rows.size()) {
      return IntStream.range(1, lone).filter(i -> opensColumn(rows, i)).findFirst().orElse(0);
    }
    boolean wider = rows.stream().skip(lone).allMatch(row -> row.filled() > 1);
    return lone < TITLE_ROWS && wider && rows.size() > lone + 1 ? lone : 0;
  }

  /** Returns whether a column only numbers the rows, or is empty and has no name. */
  static boolean isIndex(String heading, int column, List<Row> below) {
    return INDEX.matcher(heading).matches()
        && below.stream()
            .map(row -> row.cell(column))
            .allMatch(cell -> cell.isEmpty() || CellText.isInteger(cell));
  }

  /** Returns whether a row is a header as pandas and R write it: with no name above row names. */
  static boolean isAboveRowNames(Row first, List<Row> below) {
    boolean numbered =
        first.cells().size() == first.filled()
            && IntStream.range(0, first.width()).allMatch(i -> first.cell(i).equals("" + i))
            && below.stream().anyMatch(row -> row.values().anyMatch(CellText::isProse));
    return numbered
        || (first.cell(0).isEmpty()
            && first.filled() == first.width() - 1
            && first.values().noneMatch(CellText::isSentence)
            && haveRowNames(below));
  }

  /**
   * Returns a header with a cell added for the row names, if it lacks one as that of R's {@code
   * write.table} does; else the row as it is.
   */
  static Row completed(Row header, List<Row> below, boolean quoted) {
    int width = header.cells().size() + 1;
    if (header.filled() != width - 1
        || !haveRowNames(below)
        || !(quoted || Row.all(below, 0, CellText::isInteger))
        || !below.stream().allMatch(row -> row.cells().size() == width)
        || below.stream().allMatch(row -> row.width() < width)
        || below.stream().allMatch(row -> row.cells().get(width - 1).startsWith(" "))) {
      return header;
    }
    List<String> cells = new ArrayList<>(header.cells());
    cells.add(0, "");
    return new Row(header.line(), cells, header.failure());
  }

  private static boolean haveRowNames(List<Row> rows) {
    return !rows.isEmpty()
        && rows.stream().noneMatch(row -> row.cell(0).isEmpty())
        && (Row.all(rows, 0, CellText::isInteger)
            || rows.stream().map(row -> row.cell(0)).distinct().count() == rows.size());
  }

  /** Returns whether a row is at the top, or follows a single column's title and an empty line. */
  private static boolean opensColumn(List<Row> rows, int i) {
    return i == 0
        || (i + 1 < rows.size()
            && rows.get(i).line() > rows.get(i - 1).line() + 1
            && rows.get(i - 1).line() == rows.get(0).line() + i - 1
            && rows.get(i + 1).line() == rows.get(i).line() + 1
            && i <= 3
            && rows.stream().allMatch(row -> row.filled() == 1));
  }

  /** Counts known names. One that is also a value further down is no evidence. */
  private static long known(Row row, List<Row> below, HeaderRule rule) {
    long names = row.values().filter(rule::isName).count();
    return names != 1 || row.filled() == 1
        ? names
        : IntStream.range(0, row.width())
            .filter(i -> !row.cell(i).isEmpty() && rule.isName(row.cell(i)))
            .filter(i -> below.stream().noneMatch(other -> other.cell(i).equals(row.cell(i))))
            .count();
  }

  private static boolean recurs(Row first, int column, List<Row> below) {
    String shape = DIGITS.matcher(first.cell(column)).replaceAll("0");
    return below.stream()
        .anyMatch(row -> DIGITS.matcher(row.cell(column)).replaceAll("0").equalsIgnoreCase(shape));
  }
}

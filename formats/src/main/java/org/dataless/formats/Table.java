package org.dataless.formats;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A delimited file whose separator and header have been found, past any title above them. */
public final class Table {
  /** A line that opens or closes a block of code in Markdown. */
  public static final Pattern FENCE = Pattern.compile("(?m)^```+ ?\\w* *$");

  static final int TITLE_ROWS = 10;

  private static final int SAMPLE = 50;
  private static final Pattern DECLARED = Pattern.compile("(?m)\\s*\"?sep=(.)\"? *$");

  private final Collection<String> names;
  private final char separator;
  private final Rows rows;
  private final Deque<Row> sample = new ArrayDeque<>();
  private final List<Row> above;
  private @Nullable Row header;

  /**
   * Opens a table.
   *
   * @param start the first of its {@code lines}, whole
   * @param names keys of the column names by which to know a header
   * @param usual the separator unless the rows show another
   */
  public Table(String start, TextLines lines, Collection<String> names, char usual)
      throws IOException {
    this.names = names;
    Matcher declared = DECLARED.matcher(start);
    boolean declares = declared.lookingAt();
    separator = declares ? declared.group(1).charAt(0) : separator(start, names, usual);
    rows = new Rows(lines, separator);
    // A pipe may have sent no more than its start yet.
    int count = Math.max(1, preview(start, separator).size());
    List<Row> first = new ArrayList<>();
    for (Row row; first.size() < count && (row = rows.next()) != null; ) {
      first.add(row);
    }
    int at = headerIndex(first, names);
    header = at < 0 ? null : first.get(at);
    above = first.subList(0, at + 1);
    sample.addAll(first.subList(at + 1, first.size()));
    if (at < 0 && declares) {
      sample.remove();
    }
  }

  /** Returns the row of several columns, one with a known name, that opens a text, or null. */
  public static @Nullable Row namedColumns(String start, Collection<String> names) {
    for (char separator : "\t,;".toCharArray()) {
      List<Row> rows = preview(start, separator);
      int at = headerIndex(rows, names);
      if (at >= 0 && rows.get(at).filled() > 1) {
        return rows.get(at);
      }
    }
    return null;
  }

  /** Returns the character between cells. */
  public char separator() {
    return separator;
  }

  /** Returns the header, or null if no row was recognised as one. */
  public @Nullable Row header() {
    return header;
  }

  /** Returns the columns' names, all different. One with no name has its number, from 1. */
  public List<String> columns() {
    int[] widths = sample.stream().mapToInt(row -> row.cells().size()).sorted().toArray();
    int usual = widths.length == 0 ? 1 : Math.max(1, widths[widths.length / 2]);
    Set<String> columns = new LinkedHashSet<>();
    for (int i = 0, width = header == null ? usual : header.width(); i < width; i++) {
      String given = header == null || header.cell(i).isEmpty() ? "" + (i + 1) : header.cell(i);
      String name = given;
      for (int copy = 2; !columns.add(name); copy++) {
        name = given + " " + copy;
      }
    }
    return List.copyOf(columns);
  }

  /** Returns the first of the rows that are still to be read. */
  public List<Row> sample() {
    return List.copyOf(sample);
  }

  /** Makes the header, and the rows above it, ordinary rows unless it passes a stricter test. */
  public void keepHeaderIf(Predicate<Row> test) {
    if (header != null && !test.test(header)) {
      header = null;
      for (int i = above.size() - 1; i >= 0; i--) {
        sample.addFirst(above.get(i));
      }
    }
  }

  /** Makes a row of the sample the header, and drops those above it. */
  public void takeHeader(Row row) {
    while (!row.equals(header)) {
      header = sample.remove();
    }
  }

  /**
   * Takes the first full row as the header if it differs in kind from the rows below.
   *
   * @param expected whether the table must have a header
   * @return the row, if nothing tells whether it is a header; else null
   */
  public @Nullable Row inferHeader(boolean expected) {
    List<Row> rows = sample();
    if (header != null || rows.isEmpty()) {
      return null;
    }
    int at =
        IntStream.range(0, rows.size()).filter(i -> rows.get(i).filled() > 1).findFirst().orElse(0);
    Row first = rows.get(at);
    List<Row> below = rows.subList(at + 1, rows.size());
    boolean anyData = first.cells().stream().anyMatch(cell -> Row.isData(Row.strip(cell)));
    boolean numbers = first.cells().stream().anyMatch(Row::isNumber);
    boolean contrast =
        IntStream.range(0, first.cells().size())
            .filter(i -> !Row.isData(first.cell(i)))
            .anyMatch(
                i -> below.stream().filter(r -> Row.isData(r.cell(i))).count() * 2 > below.size());
    if (expected || (!numbers && contrast && (first.named(names) > 0 || !anyData))) {
      takeHeader(first);
    }
    return header == null && !anyData ? first : null;
  }

  /** Returns the next row below the header that is not empty, or null after the last. */
  public @Nullable Row next() throws IOException {
    return sample.isEmpty() ? rows.next() : sample.poll();
  }

  /** Passes over rows of one cell that open a wider table, if an empty line sets them apart. */
  public void skipTitle() {
    List<Row> first = sample();
    int rows = (int) first.stream().takeWhile(row -> row.filled() == 1).count();
    if (header == null
        && rows > 0
        && rows < first.size()
        && first.get(rows).line() > first.get(rows - 1).line() + 1) {
      first.subList(0, rows).forEach(title -> sample.remove());
    }
  }

  /** Finds the first row that names columns, if the rows above it can be a title. */
  private static int headerIndex(List<Row> rows, Collection<String> names) {
    int lone = -1;
    int widest = 0;
    for (int i = 0; i < Math.min(rows.size(), TITLE_ROWS); i++) {
      Row row = rows.get(i);
      long known = row.named(names);
      long data =
          row.cells().stream()
              .filter(cell -> Row.isData(Row.strip(cell)) && !names.contains(Columns.key(cell)))
              .count();
      if (row.filled() > 1 && known > data && (known > 1 || row.filled() > widest)) {
        // Names for groups of columns, which leave gaps, may stand above the columns' own.
        Row next = rows.get(Math.min(i + 1, rows.size() - 1));
        boolean groups = next.named(names) > known && next.filled() > row.filled();
        return groups ? i + 1 : i;
      } else if (i == 0 && known == 1 && row.filled() == 1) {
        lone = 0;
      }
      widest = Math.max(widest, row.filled());
    }
    return lone;
  }

  private static char separator(String start, Collection<String> names, char usual) {
    char best = usual;
    double bestScore = 0;
    for (char candidate : (usual + "\t;,|").toCharArray()) {
      List<Row> rows = preview(start, candidate);
      int at = headerIndex(rows, names);
      if (at >= 0 && rows.get(at).filled() > 1) {
        return candidate;
      }
      // Prose has commas and semicolons but no tabs, so a few tabs settle it.
      double score = regularity(rows);
      score = candidate == '\t' && score > 0 ? score + 0.6 : score;
      if (score > bestScore && score > 0.6) {
        best = candidate;
        bestScore = score;
      }
    }
    return best;
  }

  /** Returns the greatest share of rows that have one number of cells, above 1. */
  private static double regularity(List<Row> rows) {
    return rows.stream()
        .filter(row -> row.cells().size() > 1 && row.failure() == null)
        .collect(Collectors.groupingBy(row -> row.cells().size(), Collectors.counting()))
        .values()
        .stream()
        .mapToDouble(count -> (double) count / rows.size())
        .max()
        .orElse(0);
  }

  private static List<Row> preview(String start, char separator) {
    Rows rows = new Rows(new TextLines(new StringReader(start), false), separator);
    List<Row> first = new ArrayList<>();
    try {
      for (Row row; first.size() < SAMPLE && (row = rows.next()) != null; ) {
        first.add(row);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return first;
  }
}

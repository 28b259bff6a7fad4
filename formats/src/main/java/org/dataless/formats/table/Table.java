package org.dataless.formats.table;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.Column;
import org.dataless.formats.record.ColumnNames;
import org.jspecify.annotations.Nullable;

/** A table whose header has been found, past any title above it, or is known to be absent. */
public final class Table {
  /** The number of rows on which a table's layout is judged. */
  public static final int SAMPLE = 50;

  private final InputFile file;
  private final RowReader rows;
  private final @Nullable Delimiter delimiter;
  private final Deque<Row> sample = new ArrayDeque<>();
  private final @Nullable Row header;
  private final List<String> names;
  private final SkippedRows skipped;
  private int titleRows;

  /** Opens a table whose file marks its cells, so that no separator has to be found. */
  public Table(InputFile file, RowReader rows, HeaderRule rule, TableOptions options)
      throws IOException {
    this(file, rows, null, rule, options);
  }

  private Table(
      InputFile file,
      RowReader rows,
      @Nullable Delimiter delimiter,
      HeaderRule rule,
      TableOptions options)
      throws IOException {
    this.file = file;
    this.rows = rows;
    this.delimiter = delimiter;
    // A pipe may have sent no more than its preview yet.
    List<Row> first = read(rows, delimiter == null ? SAMPLE : delimiter.rowsAtHand());
    List<Column> schema = rows.schema();
    int at = schema == null ? headerIndex(first, rule, options) : -1;
    sample.addAll(first.subList(at + 1, first.size()));
    titleRows = Math.max(0, at);
    if (schema != null) {
      header = new Row(0, schema.stream().map(Column::name).toList(), null);
    } else {
      header = at < 0 ? null : completed(first.get(at), sample());
    }
    boolean ruled = header != null && Headers.isUnderlined(header, sample());
    skipped = new SkippedRows(header, ruled, options.purpose() != null);
    List<Row> data = sample.stream().filter(row -> !skipped.skips(row)).toList();
    sample.clear();
    sample.addAll(data);
    names = nameColumns();
  }

  /**
   * Opens CSV or the like, whose separator is the {@code usual} one unless its rows show another.
   */
  public static Table delimited(InputFile file, char usual, HeaderRule rule, TableOptions options)
      throws IOException {
    file.requireText();
    Delimiter delimiter = Delimiter.find(file, usual, rule);
    return new Table(file, delimiter.open(file.lines())::next, delimiter, rule, options);
  }

  /** Returns whether a text of no known format starts with what can only be a table's header. */
  public static boolean opens(InputFile file, HeaderRule rule) {
    return Delimiter.showsHeader(file, rule);
  }

  /** Reads up to some number of rows. */
  public static List<Row> read(RowReader rows, int count) throws IOException {
    List<Row> first = new ArrayList<>();
    for (Row row; first.size() < count && (row = rows.next()) != null; ) {
      first.add(row);
    }
    return first;
  }

  /** Returns the header, or null if there is none. */
  public @Nullable Row header() {
    return header;
  }

  /** Returns the columns' names, all different. One with no name has its number, from 1. */
  public List<String> names() {
    return names;
  }

  /** Returns the indexes of the columns, without those that number the rows for pandas or R. */
  public List<Integer> dataColumns() {
    List<Row> below = sample();
    return IntStream.range(0, names.size())
        .filter(i -> header == null || !Headers.isIndex(header.cell(i), i, below))
        .boxed()
        .toList();
  }

  /** Returns the columns. Their types, if wanted, may cost a pass over the file. */
  public List<Column> columns(boolean typed) throws IOException {
    List<Column> schema = rows.schema();
    RowReader again = typed && schema == null ? rows.typedAgain() : null;
    Map<Integer, Column.Type> types = new HashMap<>();
    for (Row row; again != null && (row = again.next()) != null; ) {
      for (int i = 0; i < row.cells().size(); i++) {
        if (!row.cells().get(i).isEmpty() && (header == null || row.line() > header.line())) {
          types.merge(i, Column.Type.of(Cell.valueOf(row.typed().get(i))), Column.Type::merge);
        }
      }
    }
    return IntStream.range(0, names.size())
        .mapToObj(
            i ->
                schema == null
                    ? new Column(names.get(i), types.getOrDefault(i, Column.Type.TEXT))
                    : new Column(names.get(i), schema.get(i).type(), schema.get(i).origin()))
        .toList();
  }

  /** Returns how a delimited file is written; else null. */
  public @Nullable Dialect dialect() {
    return delimiter == null ? null : delimiter.dialect();
  }

  /** Returns whether a space follows the separator, as it follows a comma in a sentence. */
  public boolean mayBeProse() {
    return delimiter != null && delimiter.isPunctuation();
  }

  /** Returns the first of the rows that are still to be read. */
  public List<Row> sample() {
    return List.copyOf(sample);
  }

  /** Returns the next row below the header that holds data, or null after the last. */
  public @Nullable Row next() throws IOException {
    if (!sample.isEmpty()) {
      return sample.poll();
    }
    Row row = rows.next();
    while (row != null && skipped.skips(row)) {
      row = rows.next();
    }
    return row;
  }

  /** Passes over rows of one cell that open a wider table, if an empty line sets them apart. */
  public void skipTitle() {
    List<Row> first = sample();
    int count = (int) first.stream().takeWhile(row -> row.filled() == 1).count();
    if (header == null
        && count > 0
        && count < first.size()
        && first.get(count).line() > first.get(count - 1).line() + 1) {
      first.subList(0, count).forEach(title -> sample.remove());
      titleRows = count;
    }
  }

  /** Says how the table is read. */
  public String layout() {
    String part = delimiter == null ? rows.layout() : names.size() > 1 ? delimiter.layout() : "";
    String heading = header == null ? "no header" : header.line() == 0 ? "" : "header";
    String title =
        titleRows == 0 ? "" : "title of " + titleRows + " row" + (titleRows > 1 ? "s" : "");
    return String.join(
        ", ",
        Stream.of(part, title, heading, skipped.describe()).filter(s -> !s.isEmpty()).toList());
  }

  /** Returns the end of a line about what was read: the layout, and the columns not used. */
  public String summary(List<String> ignored) {
    return (layout().isEmpty() ? "" : " (" + layout() + ")") + ColumnNames.ignored(ignored);
  }

  private int headerIndex(List<Row> first, HeaderRule rule, TableOptions options) {
    if (first.isEmpty() || options.insists(false)) {
      return -1;
    }
    int named = Headers.named(first, rule);
    if (named >= 0) {
      return named;
    }
    List<Row> below = first.subList(1, first.size());
    if (Headers.isAboveRowNames(completed(first.get(0), below), below)) {
      return 0;
    }
    int at = Headers.titleRows(first);
    Row row = first.get(at);
    HeaderRule.Verdict verdict =
        options.insists(true)
            ? HeaderRule.Verdict.HEADER
            : rule.judge(row, first.subList(at + 1, first.size()));
    if (verdict != HeaderRule.Verdict.UNCLEAR) {
      return verdict == HeaderRule.Verdict.HEADER ? at : -1;
    } else if (options.header() == null) {
      String cells = ColumnNames.quoted(row.values().limit(4).map(Table::excerpt).toList(), ", ");
      throw file.refuse(
          row.line(), "cannot tell whether this row is a header (" + cells + "). " + rule.advice());
    }
    return options.header() ? at : -1;
  }

  private static String excerpt(String cell) {
    return cell.length() > 40 ? cell.substring(0, 40) + "..." : cell;
  }

  private Row completed(Row first, List<Row> below) {
    return delimiter == null ? first : Headers.completed(first, below, delimiter.startsQuoted());
  }

  private List<String> nameColumns() {
    int[] sizes = sample.stream().mapToInt(row -> row.cells().size()).sorted().toArray();
    int widest = sample.stream().mapToInt(Row::width).max().orElse(1);
    int width;
    if (delimiter == null) {
      width = Math.max(widest, header == null ? 1 : header.width());
    } else if (header == null) {
      // The commonest width counts, as a separator that should have been quoted widens a row.
      width = sizes.length == 0 ? 1 : Math.max(1, Math.min(widest, sizes[sizes.length / 2]));
    } else {
      width = Math.max(header.width(), Math.min(header.cells().size(), widest));
    }
    List<String> columns = new ArrayList<>();
    Set<String> given = header == null ? Set.of() : Set.copyOf(header.values().toList());
    Set<String> taken = new HashSet<>();
    for (int i = 0; i < width; i++) {
      String own = header == null ? "" : header.cell(i);
      String wanted = own.isEmpty() ? "" + (i + 1) : own;
      String name = wanted;
      for (int copy = 2; (!name.equals(own) && given.contains(name)) || !taken.add(name); copy++) {
        name = wanted + " " + copy;
      }
      columns.add(name);
    }
    return List.copyOf(columns);
  }
}

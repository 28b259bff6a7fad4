package org.dataless.formats.table;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.CellText;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table.
 *
 * @param line where it starts
 * @param typed the cells that are more than text, by their index
 * @param failure why it could not be split into cells; else null
 */
public record Row(
    long line, List<String> cells, Map<Integer, Cell> typed, @Nullable String failure) {

  /** A hashtag is no comment, and nor is "#1 priority". */
  private static final Pattern COMMENT = Pattern.compile("#++( |\\p{L}++ )");

  /** Creates a row of text. */
  public Row(long line, List<String> cells, @Nullable String failure) {
    this(line, cells, Map.of(), failure);
  }

  /** Returns a cell without the spaces around it; empty if the row is shorter. */
  public String cell(int index) {
    return index >= 0 && index < cells.size() ? CellText.strip(cells.get(index)) : "";
  }

  /** Returns the number of cells up to the last that holds something. */
  public int width() {
    int width = cells.size();
    while (width > 0 && cell(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  /** Returns the cells that hold something, stripped. */
  public Stream<String> values() {
    return IntStream.range(0, cells.size()).mapToObj(this::cell).filter(cell -> !cell.isEmpty());
  }

  /** Returns the number of cells that hold something. */
  public int filled() {
    return (int) values().count();
  }

  /** Returns whether the row is a comment, in a file that may have them. */
  public boolean isComment() {
    return cell(0).startsWith("# ") || (COMMENT.matcher(cell(0)).lookingAt() && filled() == 1);
  }

  /** Returns whether the row is a line of dashes, as Markdown and databases put under a header. */
  boolean isRule() {
    return String.join("", cells).matches("[+:| ]*+[-=]{2}[-=+:| ]*+");
  }

  /** Returns whether a column has values in some rows, and all of them pass a test. */
  public static boolean all(List<Row> rows, int column, Predicate<String> test) {
    List<String> values =
        rows.stream().map(row -> row.cell(column)).filter(c -> !CellText.isMissing(c)).toList();
    return !values.isEmpty() && values.stream().allMatch(test);
  }
}

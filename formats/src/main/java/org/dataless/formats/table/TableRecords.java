package org.dataless.formats.table;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.Column;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.RecordReader;
import org.jspecify.annotations.Nullable;

/** A table's rows as records. Without a header, the columns are named 1, 2 and so on. */
public final class TableRecords implements RecordReader {
  private final Table table;
  private final List<String> names;
  private final @Nullable Dialect dialect;
  private long count;

  /** Reads a table's remaining rows. */
  public TableRecords(Table table) {
    this.table = table;
    names = table.names();
    dialect = table.dialect();
  }

  /** Returns the table. */
  public Table table() {
    return table;
  }

  @Override
  public List<String> names() {
    return names;
  }

  @Override
  public List<Map<String, String>> sample() {
    return table.sample().stream().map(this::fields).toList();
  }

  @Override
  public List<Column> columns(boolean typed) throws IOException {
    return table.columns(typed);
  }

  @Override
  public String layout() {
    return table.layout();
  }

  @Override
  public @Nullable RawRecord next() throws IOException {
    Row row = table.next();
    if (row == null) {
      return null;
    }
    int size = 0;
    for (String cell : row.cells()) {
      size += cell.length();
    }
    return new RawRecord(
        ++count, row.line(), size, () -> new FileRecord(fields(row), typed(row), failure(row)));
  }

  /** Names the cells. Extra ones stay in the last column, so that none is lost. */
  private Map<String, String> fields(Row row) {
    Map<String, String> fields = new LinkedHashMap<>();
    List<String> cells = row.cells();
    // A spreadsheet does not store the empty cells at a row's end.
    int width = dialect == null ? names.size() : Math.min(names.size(), cells.size());
    for (int i = 0; i < width; i++) {
      fields.put(names.get(i), i < cells.size() ? cells.get(i) : "");
    }
    if (overflows(row)) {
      String between = dialect == null ? " " : String.valueOf(dialect.separator());
      fields.put(names.get(width - 1), String.join(between, cells.subList(width - 1, row.width())));
    }
    return fields;
  }

  private Map<String, Cell> typed(Row row) {
    if (row.typed().isEmpty()) {
      return Map.of();
    }
    Map<String, Cell> typed = new HashMap<>();
    int kept = overflows(row) ? names.size() - 1 : names.size();
    row.typed()
        .forEach(
            (index, cell) -> {
              if (index < kept) {
                typed.put(names.get(index), cell);
              }
            });
    return typed;
  }

  private boolean overflows(Row row) {
    return row.cells().size() > names.size() && row.width() > names.size();
  }

  private @Nullable String failure(Row row) {
    // In a single column, separators and quotes are just part of the text.
    if (dialect != null && names.size() == 1 && !row.cells().isEmpty()) {
      return null;
    } else if (row.failure() != null || !overflows(row)) {
      return row.failure();
    }
    return "has %s cells, but the table has %s columns".formatted(row.width(), names.size())
        + (dialect == null ? "" : ". A cell that holds the separator needs quotes");
  }
}

package org.dataless.formats.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.dataless.formats.Formulas;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.Column;
import org.jspecify.annotations.Nullable;

/** Writes CSV or TSV in UTF-8. A cell that a spreadsheet would run gets a leading apostrophe. */
public final class DelimitedWriter implements TableWriter {
  private final OutputStream out;
  private final Dialect dialect;
  private @Nullable String header;

  /** Creates a writer of some columns. */
  public DelimitedWriter(OutputStream out, List<Column> columns, Dialect dialect) {
    this.out = out;
    this.dialect = dialect;
    List<@Nullable Object> names = new ArrayList<>();
    columns.forEach(column -> names.add(column.name()));
    header =
        (dialect.mark() ? "\uFEFF" : "")
            + (dialect.declared() ? "sep=" + dialect.separator() + "\n" : "")
            + lines(List.of(names));
  }

  @Override
  public void write(List<List<@Nullable Object>> rows) throws IOException {
    send(lines(rows).getBytes(UTF_8));
  }

  @Override
  public Runnable prepare(List<List<@Nullable Object>> rows) {
    byte[] bytes = lines(rows).getBytes(UTF_8);
    return () -> {
      try {
        send(bytes);
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
    };
  }

  @Override
  public void finish() throws IOException {
    send(new byte[0]);
  }

  private void send(byte[] bytes) throws IOException {
    if (header != null) {
      out.write(header.getBytes(UTF_8));
      header = null;
    }
    out.write(bytes);
  }

  private String lines(List<List<@Nullable Object>> rows) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv =
        CsvWriter.builder()
            .fieldSeparator(dialect.separator())
            .lineDelimiter(LineDelimiter.LF)
            .build(text)) {
      for (List<@Nullable Object> row : rows) {
        String[] cells = new String[row.size()];
        for (int i = 0; i < cells.length; i++) {
          cells[i] = text(row.get(i));
        }
        csv.writeRecord(cells);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private String text(@Nullable Object cell) {
    String text = cell instanceof String plain ? plain : Cell.textOf(cell);
    if (Cell.valueOf(cell) instanceof Number) {
      return dialect.decimalComma() ? text.replace('.', ',') : text;
    }
    return Formulas.guard(text);
  }
}

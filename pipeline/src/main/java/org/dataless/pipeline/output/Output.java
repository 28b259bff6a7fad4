package org.dataless.pipeline.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.Dialect;
import org.dataless.formats.table.TableWriter;
import org.jspecify.annotations.Nullable;

/** Where a command's results go: standard output, or a file that appears when they are complete. */
public final class Output implements Closeable {
  private final Format format;
  private final @Nullable AtomicFile file;
  private final OutputStream out;
  private final @Nullable JsonGenerator array;
  private @Nullable TableWriter table;
  private String heading = "";

  /** Opens a file, compressed if its name ends in ".gz", or else standard output. */
  public Output(OutputStream standardOutput, @Nullable Path path, Format format)
      throws IOException {
    this.format = format;
    file = path == null ? null : new AtomicFile(path);
    boolean gzip = path != null && path.toString().endsWith(".gz");
    out = file == null ? standardOutput : gzip ? new GZIPOutputStream(file, 1 << 16) : file;
    array = format == Format.JSON ? Json.startArray(out) : null;
  }

  /** Returns the form in which results are wanted. */
  public Format format() {
    return format;
  }

  /** Returns a writer of a JSON object for each item. */
  public <T> BatchWriter<T> objects(Json.Fields<T> fields) {
    return items -> {
      byte[] lines = Json.lines(items, fields);
      return () -> write(lines);
    };
  }

  /**
   * Returns a writer of text. The heading waits for it, so that a refused input leaves no output.
   */
  public <T> BatchWriter<T> text(String heading, Function<T, String> lines) {
    this.heading = heading;
    return items -> {
      String text = items.stream().map(lines).collect(Collectors.joining());
      return () -> write(text);
    };
  }

  /**
   * Returns the writer of the output's one table, for a format of {@link Format#rows}.
   *
   * @param dialect the input's, which CSV keeps
   */
  public BatchWriter<List<@Nullable Object>> rows(List<Column> columns, Dialect dialect) {
    if (file != null || format.isBinary()) {
      table = format.rows().open(out, columns, dialect);
      return table::prepare;
    }
    // Standard output may reach a terminal.
    List<Column> names = Column.texts(columns.stream().map(c -> Printable.line(c.name())).toList());
    TableWriter shown = format.rows().open(out, names, dialect);
    table = shown;
    return rows -> shown.prepare(rows.stream().map(Output::printable).toList());
  }

  /** Writes a whole table, whose first row is its header. A column of numbers keeps that type. */
  public void writeTable(List<? extends List<?>> rows) {
    List<List<@Nullable Object>> body = new ArrayList<>();
    rows.subList(1, rows.size()).forEach(row -> body.add(new ArrayList<>(row)));
    List<Column> columns = new ArrayList<>();
    for (Object name : rows.get(0)) {
      int at = columns.size();
      Column.Type type =
          body.stream()
              .filter(row -> row.get(at) != null)
              .map(
                  row ->
                      Column.Type.of(
                          row.get(at) instanceof Integer n ? (Object) n.longValue() : row.get(at)))
              .reduce(Column.Type::merge)
              .orElse(Column.Type.TEXT);
      columns.add(new Column(name.toString(), type));
    }
    rows(columns, Dialect.PLAIN).prepare(body).run();
  }

  /** Writes text. */
  public void write(String text) {
    write(text.getBytes(UTF_8));
  }

  /** Writes whole lines at once. For {@link Format#JSON} each is an item of the array. */
  public void write(byte[] lines) {
    try {
      if (!heading.isEmpty()) {
        out.write(heading.getBytes(UTF_8));
        heading = "";
      }
      if (array == null) {
        out.write(lines);
      } else if (lines.length > 0) {
        for (String item : new String(lines, UTF_8).lines().toList()) {
          array.writeRawValue(item);
        }
        array.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** Completes the results. */
  public void publish() throws IOException {
    write("");
    if (array != null) {
      array.writeEndArray();
      array.writeRaw('\n');
      array.flush();
    } else if (table != null) {
      table.finish();
    }
    if (out instanceof GZIPOutputStream gzip) {
      gzip.finish();
    }
    if (file != null) {
      file.publish();
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }

  private static List<@Nullable Object> printable(List<@Nullable Object> row) {
    List<@Nullable Object> safe = new ArrayList<>(row);
    safe.replaceAll(
        cell ->
            cell == null || Cell.valueOf(cell) instanceof Number
                ? cell
                : Printable.lines(cell.toString().replace("\r\n", "\n")));
    return safe;
  }
}

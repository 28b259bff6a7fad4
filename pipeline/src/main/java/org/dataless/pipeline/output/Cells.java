package org.dataless.pipeline.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.dataless.formats.Formulas;

/** Writes rows of CSV or TSV in which text stays text. */
public final class Cells {
  private final char separator;
  private final boolean shown;

  /** With {@code shown}, the rows may reach a terminal, so control characters are replaced. */
  Cells(char separator, boolean shown) {
    this.separator = separator;
    this.shown = shown;
  }

  /** Returns rows as UTF-8. */
  public byte[] rows(List<List<String>> rows) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv =
        CsvWriter.builder().fieldSeparator(separator).lineDelimiter(LineDelimiter.LF).build(text)) {
      for (List<String> row : rows) {
        csv.writeRecord(row.stream().map(this::safe).toList());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().getBytes(UTF_8);
  }

  private String safe(String cell) {
    return Formulas.guard(shown ? Printable.lines(cell.replace("\r\n", "\n")) : cell);
  }
}

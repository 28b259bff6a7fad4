package org.dataless.formats.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.dataless.formats.TextLines;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a delimited file. The parser is fed a line at a time, so that a row with a stray
 * quote costs that row alone: the lines that it swallowed are read again.
 */
final class DelimitedRows {
  private final TextLines lines;
  private final char separator;
  private final boolean backslashes;
  private final Deque<String> again = new ArrayDeque<>();
  private final List<String> taken = new ArrayList<>();
  private @Nullable Iterator<CsvRecord> parser;
  private boolean starved;
  private boolean fenced;

  /** With {@code backslashes}, a quote within quotes is written as R does, after a backslash. */
  DelimitedRows(TextLines lines, char separator, boolean backslashes) {
    this.backslashes = backslashes;
    this.lines = lines;
    this.separator = separator;
  }

  /** Returns the next row that is not empty, or null after the last. */
  @Nullable Row next() throws IOException {
    Row row;
    do {
      row = read();
    } while (row != null && row.failure() == null && (row.width() == 0 || isFence(row)));
    return row;
  }

  /** A table that was copied from a chat or a README may bring its Markdown code fence. */
  private boolean isFence(Row row) {
    boolean fence =
        (fenced || row.line() <= Headers.TITLE_ROWS)
            && row.width() == 1
            && TextLines.FENCE.matcher(row.cell(0)).matches();
    fenced |= fence;
    return fence;
  }

  private @Nullable Row read() throws IOException {
    long line = lines.number() - again.size() + 1;
    taken.clear();
    starved = false;
    try {
      parser = parser == null ? parse() : parser;
      if (!parser.hasNext()) {
        return null;
      }
      List<String> cells = parser.next().getFields();
      if (!starved) {
        return new Row(line, cells, null);
      }
    } catch (UncheckedIOException e) {
      if (!(e.getCause() instanceof TextLines.TooLongException)) {
        throw e.getCause();
      }
      parser = null;
      return new Row(line, List.of(), "the row is " + TextLines.TOO_LONG);
    } catch (CsvParseException strayQuote) {
      // Handled below, like a quote that is still open at the end of the file.
    }
    parser = null;
    for (int i = taken.size() - 1; i > 0; i--) {
      again.addFirst(taken.get(i));
    }
    List<String> cells = List.of(taken.get(0).split(Pattern.quote("" + separator), -1));
    // Most programs that write tabs do not quote, so there a stray quote is just text.
    return new Row(line, cells, separator == '\t' ? null : "a quote is misplaced or never closed");
  }

  private Iterator<CsvRecord> parse() {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .trimWhitespacesAroundQuotes(separator > ' ')
        .skipEmptyLines(false)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .maxBufferSize(2 * TextLines.LONGEST)
        .build(
            CsvRecordHandler.builder()
                .maxFieldSize(TextLines.LONGEST)
                .maxRecordSize(TextLines.LONGEST)
                .build(),
            new Feed())
        .iterator();
  }

  private final class Feed extends Reader {
    private String line = "";
    private int position;

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      if (position == line.length()) {
        String next = again.isEmpty() ? lines.next() : again.poll();
        if (next == null) {
          starved = true;
          return -1;
        }
        taken.add(next);
        line = (backslashes ? next.replace("\\\"", "\"\"") : next) + "\n";
        position = 0;
      }
      int count = Math.min(length, line.length() - position);
      line.getChars(position, position + count, buffer, offset);
      position += count;
      return count;
    }

    @Override
    public void close() {}
  }
}

package org.dataless.builder.source;

import java.io.IOException;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dataless.formats.Columns;
import org.dataless.formats.Row;
import org.dataless.formats.Table;
import org.dataless.formats.TextLines;
import org.jspecify.annotations.Nullable;

/** A glossary in CSV or TSV: columns named for a title and a text, or just those two columns. */
final class TablePages implements PageReader {
  private static final List<String> NAMES =
      Stream.concat(Fields.TITLES.stream(), Fields.TEXTS.stream()).toList();

  private final Table table;
  private final int width;
  private final int title;
  private final int text;
  private long line = 1;

  TablePages(String content) throws IOException {
    table = new Table(content, new TextLines(new StringReader(content), false), NAMES, '\t');
    // A glossary may well define "name" or "title", but hardly in one word.
    table.keepHeaderIf(
        row -> row.named(NAMES) > 1 || row.width() > 2 || !row.cell(1).contains(" "));
    table.skipTitle();
    if (table.sample().stream().noneMatch(row -> row.width() == 2)) {
      table.inferHeader(true);
    }
    List<String> names = table.columns();
    List<Map<String, String>> sample =
        table.sample().stream().map(row -> row.values(names, table.separator())).toList();
    if (table.header() == null) {
      width = 2;
      title = Columns.length(sample, "1") > 2 * Columns.length(sample, "2") ? 1 : 0;
      text = 1 - title;
      return;
    }
    List<String> keys = names.stream().map(Columns::key).toList();
    width = names.size();
    int named = Fields.find(keys, Fields.TEXTS);
    int titled = Fields.find(keys, Fields.TITLES);
    title = titled < 0 && named >= 0 && width == 2 ? 1 - named : titled;
    List<String> others = new ArrayList<>(names);
    if (title >= 0) {
      others.remove(title);
    }
    List<String> texts = Columns.text(others, Fields.TEXTS, sample);
    text = named < 0 && texts.size() == 1 ? names.indexOf(texts.get(0)) : named;
    if (title < 0 || text < 0) {
      throw new IOException(
          "a table needs a header with the columns \"title\" and \"text\", or just two columns");
    }
  }

  @Override
  public @Nullable Page next() throws IOException {
    Row row = table.next();
    if (row == null) {
      return null;
    }
    line = row.line();
    if (row.failure() != null) {
      throw new IOException(row.failure());
    } else if (row.width() > width) {
      throw new IOException(
          "%s fields where the table has %s. Put a text that holds '%s' in quotes."
              .formatted(row.width(), width, table.separator()));
    }
    // A title with decomposed accents, as macOS may write them, would miss its article.
    return Page.entry(Normalizer.normalize(row.cell(title), Normalizer.Form.NFC), row.cell(text));
  }

  @Override
  public long line() {
    return line;
  }
}

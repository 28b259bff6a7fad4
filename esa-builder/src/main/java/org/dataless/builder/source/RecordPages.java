package org.dataless.builder.source;

import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dataless.formats.InputFile;
import org.dataless.formats.catalog.FileFormat;
import org.dataless.formats.catalog.ReadingHints;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.RecordReader;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableOptions;
import org.dataless.formats.table.TableRecords;
import org.dataless.formats.table.TitledTexts;
import org.jspecify.annotations.Nullable;

/** Records in JSON or a table: CirrusSearch's, a wiki's extracts, or a glossary's entries. */
final class RecordPages implements PageReader {
  private static final ReadingHints HINTS =
      new ReadingHints(TitledTexts.HEADER, TableOptions.NONE.forFileOf("glossary"));

  /** A text this long is an article, and no definition. */
  private static final int ARTICLE_CHARACTERS = 1000;

  private final RecordReader records;
  private final @Nullable TitledTexts columns;
  private final boolean articles;
  private long line = 1;

  private RecordPages(RecordReader records, @Nullable TitledTexts columns) {
    this.records = records;
    this.columns = columns;
    articles =
        records.sample().stream()
            .anyMatch(fields -> field(fields, "text").length() >= ARTICLE_CHARACTERS);
  }

  static RecordPages json(InputFile file) throws IOException {
    return new RecordPages(FileFormat.JSON.open(file, HINTS), null);
  }

  static RecordPages table(InputFile file) throws IOException {
    Table table = FileFormat.openTable(file, HINTS);
    table.skipTitle();
    RecordReader records = new TableRecords(table);
    return new RecordPages(records, TitledTexts.choose(file, records));
  }

  @Override
  public @Nullable Page next() throws IOException {
    boolean announced = false;
    for (RawRecord raw; (raw = records.next()) != null; ) {
      line = raw.line();
      FileRecord record = raw.parse();
      if (record.failure() != null) {
        throw new IOException(record.failure());
      }
      Set<String> names = record.fields().keySet();
      announced = columns == null && names.stream().allMatch(name -> name.startsWith("index."));
      if (!announced) {
        boolean cirrus = Cell.valueOf(record.typed().get("namespace")) instanceof Long;
        return cirrus && columns == null ? cirrus(record) : plain(record);
      }
    }
    if (announced) {
      throw new IOException("the dump ends early: its last action has no page");
    }
    return null;
  }

  @Override
  public long line() {
    return line;
  }

  private static Page cirrus(FileRecord record) {
    Map<String, String> row = record.fields();
    Page.Kind kind =
        field(row, "namespace").equals("0") ? Page.Kind.EXTRACT : Page.Kind.OTHER_NAMESPACE;
    if (kind == Page.Kind.EXTRACT
        && Cell.valueOf(record.typed().get("template")) instanceof List<?> templates
        && templates.stream()
            .map(String::valueOf)
            .anyMatch(name -> Disambiguations.isTemplate(name.substring(name.indexOf(':') + 1)))) {
      kind = Page.Kind.DISAMBIGUATION;
    }
    int links =
        Cell.valueOf(record.typed().get("incoming_links")) instanceof Long count
            ? Math.max(0, count.intValue())
            : 0;
    return new Page(
        new Page.Site(field(row, "language"), Set.of(), Page.Site.editionOf(field(row, "wiki"))),
        field(row, "title"),
        field(row, "text"),
        kind,
        field(row, "page_type").equals("redirect") ? "" : null,
        links);
  }

  private Page plain(FileRecord record) throws IOException {
    Map<String, String> row = record.fields();
    List<String> names = List.copyOf(row.keySet());
    String title =
        value(record, columns == null ? TitledTexts.titleAmong(names) : columns.title(), "title");
    String text =
        value(record, columns == null ? TitledTexts.textAmong(names) : columns.text(), "text");
    String url = field(row, "url");
    Page.Site site = Page.Site.of(url);
    boolean numbered = field(row, "id").matches("\\d+");
    boolean extract =
        row.containsKey("revid")
            || url.contains("curid=")
            || (site.wikipedia() && (numbered || articles))
            || (url.isEmpty() && numbered && articles);
    if (columns != null) {
      // A title with decomposed accents, as macOS may write them, would miss its article.
      title = Normalizer.normalize(title.strip(), Normalizer.Form.NFC);
      text = text.strip();
    }
    return extract
        ? new Page(site, title, text, Page.Kind.EXTRACT, null, 0)
        : Page.entry(title, text);
  }

  private static String value(FileRecord record, @Nullable String name, String wanted)
      throws IOException {
    if (name == null) {
      throw new IOException(
          "no \"%s\" among the fields %s"
              .formatted(wanted, ColumnNames.quoted(record.fields().keySet(), ", ")));
    } else if (Cell.valueOf(record.typed().get(name)) instanceof List) {
      throw new IOException("the field \"" + name + "\" must be a string");
    }
    return record.fields().getOrDefault(name, "");
  }

  private static String field(Map<String, String> row, String name) {
    String value = ColumnNames.value(row, name);
    return value == null ? "" : value;
  }
}

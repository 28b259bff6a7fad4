package org.dataless.formats.catalog;

import java.io.IOException;
import java.util.List;
import org.dataless.formats.InputFile;
import org.dataless.formats.json.JsonRecords;
import org.dataless.formats.mail.Mailbox;
import org.dataless.formats.mail.Message;
import org.dataless.formats.parquet.ParquetRows;
import org.dataless.formats.record.RecordReader;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableRecords;
import org.dataless.formats.table.TypedList;
import org.dataless.formats.text.FastTextRecords;
import org.dataless.formats.text.PlainText;
import org.dataless.formats.xlsx.XlsxWorkbook;
import org.dataless.formats.yaml.RasaRecords;
import org.jspecify.annotations.Nullable;

/**
 * The formats that can be read. Each constant gives a name for messages, the extensions, the
 * evidence by which to know a file that has none of them, and the reader. Evidence is tried in this
 * order. The lambdas keep each format's libraries from loading before they are needed.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum FileFormat {
  /** An Excel workbook. */
  XLSX(
      "XLSX",
      "xlsx xlsm",
      (f, in) -> isWorkbook(f),
      table((f, h) -> XlsxWorkbook.open(f, h.header(), h.options()))),
  /** Apache Parquet. */
  PARQUET(
      "Parquet",
      "parquet pq",
      (f, in) -> isParquet(f),
      table((f, h) -> new Table(f, new ParquetRows(f), h.header(), h.options()))),
  /** Messages that each start with a {@code From } line. */
  MBOX("mailbox", "mbox", (f, in) -> Mailbox.opens(f), (f, h) -> new Mailbox(f)),
  /** One mail or news message. */
  MAIL("mail", "eml", Message::opens, (f, h) -> Message.open(f)),
  /** Rasa's training data, {@code nlu.yml}. */
  RASA("Rasa examples", "", (f, in) -> RasaRecords.opens(f), (f, h) -> new RasaRecords(f)),
  /** Lines with fastText's {@code __label__} words. */
  FASTTEXT(
      "fastText lines", "", (f, in) -> FastTextRecords.opens(f), (f, h) -> new FastTextRecords(f)),
  /** The whole file is one text. */
  TEXT("plain text", "", (f, inFolder) -> inFolder, (f, h) -> PlainText.whole(f)),
  /** The whole file is one web page. */
  HTML("HTML", "html htm", null, (f, h) -> PlainText.page(f)),
  /** A JSON array, an object around one, or a series of JSON values. */
  JSON("JSON", "json", (f, in) -> JsonRecords.opens(f), FileFormat::json),
  /** One JSON object a line. */
  JSONL("JSON", "jsonl ndjson", null, FileFormat::json),
  /** A table with commas, semicolons or another separator. */
  CSV("table", "csv", null, table((f, h) -> Table.delimited(f, ',', h.header(), h.options()))),
  /** A table with tabs. */
  TSV("table", "tsv tab", null, table((f, h) -> Table.delimited(f, '\t', h.header(), h.options()))),
  /** One text a line. */
  LINES("a text a line", "", null, (f, h) -> PlainText.lines(f));

  private interface Evidence {
    boolean shows(InputFile file, boolean inFolder) throws IOException;
  }

  private interface Opener {
    RecordReader open(InputFile file, ReadingHints hints) throws IOException;
  }

  private interface TableOpener extends Opener {
    Table table(InputFile file, ReadingHints hints) throws IOException;

    @Override
    default RecordReader open(InputFile file, ReadingHints hints) throws IOException {
      return new TableRecords(table(file, hints));
    }
  }

  private final String title;
  private final String extensions;
  private final @Nullable Evidence evidence;
  private final Opener opener;

  FileFormat(String title, String extensions, @Nullable Evidence evidence, Opener opener) {
    this.title = title;
    this.extensions = extensions;
    this.evidence = evidence;
    this.opener = opener;
  }

  /** Returns the format that a file's extension promises, if any. */
  public static @Nullable FileFormat named(String extension) {
    for (FileFormat format : values()) {
      if (!extension.isEmpty() && List.of(format.extensions.split(" ", -1)).contains(extension)) {
        return format;
      }
    }
    return null;
  }

  /** Returns a file's format, from its extension or else its start; {@link #LINES} if none fits. */
  public static FileFormat of(InputFile file, boolean inFolder) throws IOException {
    FileFormat named = named(file.extension());
    // A signature is surer than a name.
    if (named != null && !file.preview().startsWith("PK\3\4") && !isParquet(file)) {
      return named;
    }
    for (FileFormat format : values()) {
      if (format.evidence != null && format.evidence.shows(file, inFolder)) {
        return format;
      }
    }
    if (named == null && file.extension().matches("ya?ml|xml")) {
      throw file.refuse(
          0,
          "texts are not read from YAML or XML. Save them as CSV or JSON, or give --input-format"
              + " lines or text");
    }
    return named == null ? LINES : named;
  }

  /**
   * Opens a file as a table. One in no format for tables is read as delimited text, and one of
   * labels or the like may also be a typed list.
   */
  public static Table openTable(InputFile file, ReadingHints hints) throws IOException {
    FileFormat format = of(file, false);
    boolean typed = hints.options().purpose() != null && format != XLSX && format != PARQUET;
    TypedList list = typed ? TypedList.of(file) : null;
    if (list != null) {
      file.requireText();
      return new Table(file, list, hints.header(), hints.options());
    }
    return ((TableOpener) (format.isTable() ? format : TSV).opener).table(file, hints);
  }

  /** Opens a file's records. */
  public RecordReader open(InputFile file, ReadingHints hints) throws IOException {
    boolean blank = file.preview().isWhole() && file.preview().text().isBlank();
    return blank && this != TEXT && this != XLSX && this != PARQUET
        ? () -> null
        : opener.open(file, hints);
  }

  /** Returns whether the format holds rows and columns. */
  public boolean isTable() {
    return opener instanceof TableOpener;
  }

  /** Says how a file in this format is read, given what its reader found of its layout. */
  public String describe(String layout) {
    return layout.isEmpty() ? title : title + ", " + layout;
  }

  private static Opener table(TableOpener opener) {
    return opener;
  }

  private static RecordReader json(InputFile file, ReadingHints hints) throws IOException {
    return JsonRecords.open(file, hints.isTextName(), hints.textFields());
  }

  private static boolean isWorkbook(InputFile file) {
    return file.preview().startsWith("PK\3\4") && file.preview().text().contains("xl/");
  }

  private static boolean isParquet(InputFile file) {
    // Thrift's first byte follows the signature, which a line of text could start with too.
    return file.preview().startsWith("PAR1\25");
  }
}

package org.dataless.pipeline.input;

import java.io.IOException;
import org.dataless.formats.InputFile;
import org.dataless.formats.catalog.FileFormat;
import org.dataless.formats.catalog.ReadingHints;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.RecordReader;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableOptions;
import org.jspecify.annotations.Nullable;

/** One open file of a corpus, which turns its records into documents. */
final class DocumentReader {
  final InputFile file;
  final RecordReader records;

  private final FileFormat format;
  private final @Nullable FieldRoles roles;
  private final String id;
  private final String idPrefix;

  /**
   * What the user said about the files of a corpus.
   *
   * @param format the format of every file, or null to tell it from each
   */
  record Settings(@Nullable FileFormat format, TableOptions options, FieldChoice choice) {}

  /**
   * Opens a file's records.
   *
   * @param id the id of a file that is one text
   * @param idPrefix what precedes the number of a record that has no id
   */
  DocumentReader(InputFile file, boolean inFolder, Settings settings, String id, String idPrefix)
      throws IOException {
    this.file = file;
    this.id = id;
    this.idPrefix = idPrefix;
    FieldChoice choice = settings.choice();
    CorpusHeader header = new CorpusHeader(choice);
    FileFormat found =
        settings.format() == null ? FileFormat.of(file, inFolder) : settings.format();
    if (settings.format() == null && found == FileFormat.LINES) {
      boolean said = !choice.named().isEmpty() || settings.options().insists(true);
      found = said || Table.opens(file, header) ? FileFormat.CSV : found;
    }
    format = found;
    records =
        format.open(
            file,
            new ReadingHints(
                header,
                settings.options(),
                name -> FieldRoles.TEXT_NAMES.contains(ColumnNames.key(name)),
                choice.text()));
    roles = records.names().isEmpty() ? null : new FieldRoles(file, records, choice);
  }

  /** Parses a record. Any thread may. */
  Document document(RawRecord raw) {
    String position = raw.number() == 0 ? id : idPrefix + raw.number();
    String place = file.place(raw.line());
    FileRecord record = raw.parse();
    if (roles != null) {
      return roles.document(record, position, place);
    }
    Document document =
        Document.of(position, record.fields().getOrDefault(FileRecord.TEXT, ""), place);
    return record.failure() == null ? document : document.failing(record.failure());
  }

  boolean hasCorrections() {
    return roles != null && roles.areCorrections();
  }

  /** Says how the file is read. */
  String describe() {
    return "("
        + format.describe(records.layout())
        + ")"
        + (roles == null ? "" : ": " + roles.describe());
  }
}

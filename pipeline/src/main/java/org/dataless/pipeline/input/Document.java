package org.dataless.pipeline.input;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.formats.TextDecoder;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.FileRecord;
import org.jspecify.annotations.Nullable;

/**
 * One text of a corpus, or one record that could not be read.
 *
 * @param id the record's own id, or else its position
 * @param labels the right answers as the input spells them; null if it gives none
 * @param columns the record's fields by name; empty if it has only a text
 * @param typed the fields that are more than text
 * @param place the file and line, for messages
 * @param failure why the record could not be read, starting with its place; else null
 */
public record Document(
    String id,
    String text,
    @Nullable List<String> labels,
    Map<String, String> columns,
    Map<String, Cell> typed,
    String place,
    @Nullable String failure) {

  /** The column for the fields that have none of their own. */
  public static final String OTHER_FIELDS = FileRecord.OTHER_FIELDS;

  /** Creates a document whose fields are all text. */
  public Document(
      String id,
      String text,
      @Nullable List<String> labels,
      Map<String, String> columns,
      String place,
      @Nullable String failure) {
    this(id, text, labels, columns, Map.of(), place, failure);
  }

  /** Returns a document that is only a text. */
  public static Document of(String id, String text, String place) {
    return new Document(id, text, null, Map.of(), place, null);
  }

  /** Returns a field, whatever the case of its name; empty if the record lacks it. */
  public String column(String name) {
    String value = ColumnNames.value(columns, name);
    return value == null ? "" : value;
  }

  /** Returns a field for a table's writer: a {@link Cell} if it has a type, or else its text. */
  public Object value(String name) {
    Cell cell = columns.containsKey(name) ? typed.get(name) : ColumnNames.value(typed, name);
    return cell == null ? column(name) : cell;
  }

  /** Returns this document, marked as failed. */
  public Document failing(String cause) {
    return new Document(id, text, labels, columns, typed, place, place + ": " + cause);
  }

  /** Returns this document with other right answers. */
  public Document labelled(List<String> answers) {
    return new Document(id, text, answers, columns, typed, place, failure);
  }

  /** Returns this document, marked as failed if some of its bytes could not be decoded. */
  Document checkEncoding() {
    boolean undecoded = text.indexOf(TextDecoder.UNDECODED) >= 0;
    for (String value : columns.values()) {
      undecoded |= value.indexOf(TextDecoder.UNDECODED) >= 0;
    }
    if (!undecoded) {
      return this;
    }
    Map<String, String> shown = new LinkedHashMap<>(columns);
    shown.replaceAll((name, value) -> visible(value));
    return new Document(visible(id), visible(text), labels, shown, typed, place, null)
        .failing(TextDecoder.MISFIT);
  }

  private static String visible(String text) {
    return text.replace(TextDecoder.UNDECODED, '\uFFFD');
  }
}

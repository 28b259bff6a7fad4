package org.dataless.pipeline.input;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One text of a corpus, or one record that could not be read.
 *
 * @param id the record's own id, or else its position
 * @param labels the right answers as the input spells them; null if it gives none
 * @param columns the record's fields by name; empty if it has only a text
 * @param place the file and line, for messages
 * @param failure why the record could not be read, starting with its place; else null
 */
public record Document(
    String id,
    String text,
    @Nullable List<String> labels,
    Map<String, String> columns,
    String place,
    @Nullable String failure) {

  /** The column for the fields that have none of their own. */
  public static final String OTHER_FIELDS = "other_fields";

  static Document of(String id, String text, String place) {
    return new Document(id, text, null, Map.of(), place, null);
  }

  static Document failed(String id, String place, String cause) {
    return of(id, "", place).failing(cause);
  }

  /** Returns a field, whatever the case of its name; empty if the record lacks it. */
  public String column(String name) {
    String value = Fields.value(columns, name);
    return value == null ? "" : value;
  }

  /** Returns this document, marked as failed. */
  public Document failing(String cause) {
    return new Document(id, text, labels, columns, place, place + ": " + cause);
  }

  /** Returns this document, marked as failed if some of its bytes could not be decoded. */
  Document checkEncoding() {
    boolean undecoded = text.indexOf(Source.UNDECODED) >= 0;
    for (String value : columns.values()) {
      undecoded |= value.indexOf(Source.UNDECODED) >= 0;
    }
    if (!undecoded) {
      return this;
    }
    Map<String, String> shown = new LinkedHashMap<>(columns);
    shown.replaceAll((name, value) -> visible(value));
    return new Document(visible(id), visible(text), labels, shown, place, null)
        .failing("has bytes that do not fit the encoding of the file's start. Save it as UTF-8");
  }

  private static String visible(String text) {
    return text.replace(Source.UNDECODED, '\uFFFD');
  }

  /** Returns this document with other right answers. */
  public Document labelled(List<String> answers) {
    return new Document(id, text, answers, columns, place, failure);
  }
}

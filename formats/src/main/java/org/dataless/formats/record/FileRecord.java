package org.dataless.formats.record;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One row, JSON object, message or text.
 *
 * @param fields the text of each field, by name
 * @param typed the fields that are more than text
 * @param failure why the record could not be read in full; else null
 */
public record FileRecord(
    Map<String, String> fields, Map<String, Cell> typed, @Nullable String failure) {

  /** The name of the only field of a record that is just a text. */
  public static final String TEXT = "text";

  /** The column for the fields that have none of their own. */
  public static final String OTHER_FIELDS = "other_fields";

  /** Returns a record that is just a text. */
  public static FileRecord of(String text) {
    return new FileRecord(Map.of(TEXT, text), Map.of(), null);
  }

  /** Returns a record of which nothing could be read. */
  public static FileRecord failed(String cause) {
    return new FileRecord(Map.of(), Map.of(), cause);
  }
}

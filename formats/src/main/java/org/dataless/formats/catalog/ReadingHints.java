package org.dataless.formats.catalog;

import java.util.List;
import java.util.function.Predicate;
import org.dataless.formats.table.HeaderRule;
import org.dataless.formats.table.TableOptions;

/**
 * What a reader is told about the records that are wanted from a file.
 *
 * @param isTextName tells the names that a field with a text may have
 * @param textFields the text fields that the user named
 */
public record ReadingHints(
    HeaderRule header,
    TableOptions options,
    Predicate<String> isTextName,
    List<String> textFields) {

  /** Creates hints for records whose fields have the names that a header would have. */
  public ReadingHints(HeaderRule header, TableOptions options) {
    this(header, options, header::isName, List.of());
  }
}

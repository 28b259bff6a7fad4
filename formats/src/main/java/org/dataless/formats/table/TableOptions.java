package org.dataless.formats.table;

import org.jspecify.annotations.Nullable;

/**
 * What the user said about a table's layout.
 *
 * @param header whether the table has a header, or null to tell from the file
 * @param sheet the name of the workbook's sheet to read, or null to tell from the file
 * @param purpose null for a run's main input. For any other file it is what the file holds, such as
 *     "labels": a sheet of that name is read, and the other two apply only where it leaves doubt.
 */
public record TableOptions(
    @Nullable Boolean header, @Nullable String sheet, @Nullable String purpose) {

  /** Leaves everything to be told from the file. */
  public static final TableOptions NONE = new TableOptions(null, null);

  /** Creates the options for a run's main input. */
  public TableOptions(@Nullable Boolean header, @Nullable String sheet) {
    this(header, sheet, null);
  }

  /** Returns these options as they apply to another file of the same run. */
  public TableOptions forFileOf(String contents) {
    return new TableOptions(header, sheet, contents);
  }

  /** Returns whether the user's word on the header is this, and overrides the file's evidence. */
  public boolean insists(boolean hasHeader) {
    return purpose == null && header != null && header == hasHeader;
  }
}

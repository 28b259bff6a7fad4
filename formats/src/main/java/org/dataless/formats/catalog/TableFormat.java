package org.dataless.formats.catalog;

import java.io.OutputStream;
import java.util.List;
import org.dataless.formats.parquet.ParquetTableWriter;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.DelimitedWriter;
import org.dataless.formats.table.Dialect;
import org.dataless.formats.table.TableWriter;
import org.dataless.formats.xlsx.XlsxWriter;

/** The formats in which a table can be written. */
public enum TableFormat {
  /** Commas, or the input's semicolons or bars. */
  CSV,
  /** Tabs. */
  TSV,
  /** An Excel workbook with one sheet. */
  XLSX,
  /** Apache Parquet. */
  PARQUET;

  /**
   * Opens a writer. Delimited text is written in the {@code input}'s dialect as far as it can be.
   */
  public TableWriter open(OutputStream out, List<Column> columns, Dialect input) {
    return switch (this) {
      case CSV -> delimited(out, columns, input.separator() > ' ' ? input.separator() : ',', input);
      case TSV -> delimited(out, columns, '\t', input);
      case XLSX -> new XlsxWriter(out, columns);
      case PARQUET -> new ParquetTableWriter(out, columns);
    };
  }

  /** Returns whether each column has one type, which must be known before the first row. */
  public boolean hasSchema() {
    return this == PARQUET;
  }

  private static TableWriter delimited(
      OutputStream out, List<Column> columns, char separator, Dialect input) {
    Dialect dialect =
        separator == input.separator() ? input : new Dialect(separator, input.mark(), false, false);
    return new DelimitedWriter(out, columns, dialect);
  }
}

package org.dataless.formats.xlsx;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.zip.Deflater;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.TableWriter;
import org.dataless.index.BadInputException;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Writes a workbook of one sheet. What Excel would round or misdate is written as text. */
public final class XlsxWriter implements TableWriter {
  static final int MOST_COLUMNS = 16_384;

  private static final int MOST_ROWS = 1_048_576;
  private static final int LONGEST_CELL = 32_767;
  private static final int MOST_DIGITS = 15;
  private static final int FIRST_YEAR = 1901;
  private static final int LAST_YEAR = 9999;

  private final List<Column> columns;
  private final Workbook workbook;
  private final Worksheet sheet;
  private int row;

  /** Creates a writer of some columns. */
  public XlsxWriter(OutputStream out, List<Column> columns) {
    if (columns.size() > MOST_COLUMNS) {
      throw tooLarge("the table has more than " + MOST_COLUMNS + " columns");
    }
    this.columns = columns;
    workbook = new Workbook(out, "dataless", null);
    workbook.setCompressionLevel(Deflater.BEST_SPEED);
    sheet = workbook.newWorksheet("Sheet1");
    sheet.freezePane(0, 1);
    for (int i = 0; i < columns.size(); i++) {
      text(i, columns.get(i).name());
      sheet.style(0, i).bold().set();
    }
  }

  @Override
  public void write(List<List<@Nullable Object>> rows) throws IOException {
    for (List<@Nullable Object> cells : rows) {
      if (++row == MOST_ROWS) {
        throw tooLarge("the table has more than " + MOST_ROWS + " rows");
      }
      for (int i = 0; i < cells.size(); i++) {
        put(i, cells.get(i));
      }
    }
    if (!rows.isEmpty()) {
      sheet.flush();
    }
  }

  @Override
  public void finish() throws IOException {
    workbook.finish();
  }

  private void put(int column, @Nullable Object cell) {
    Object value = Cell.valueOf(cell);
    XlsxNumberFormat own =
        cell instanceof Cell typed && typed.origin() instanceof XlsxNumberFormat f ? f : null;
    if (value instanceof Boolean truth) {
      sheet.value(row, column, truth);
    } else if (value instanceof Number number && isExact(number)) {
      number(column, number, own == null ? XlsxNumberFormat.GENERAL : own);
    } else if (value instanceof LocalTime time) {
      number(
          column,
          days(XlsxNumberFormat.EPOCH.with(time)),
          own == null ? XlsxNumberFormat.TIME : own);
    } else if (value instanceof LocalDate date && isInRange(date)) {
      number(column, days(date.atStartOfDay()), own == null ? XlsxNumberFormat.DATE : own);
    } else if (value instanceof LocalDateTime moment && isInRange(moment.toLocalDate())) {
      number(column, days(moment), own == null ? XlsxNumberFormat.DATE_TIME : own);
    } else {
      text(column, Cell.textOf(cell));
    }
  }

  private void number(int column, Number number, XlsxNumberFormat format) {
    sheet.value(row, column, number);
    if (!format.equals(XlsxNumberFormat.GENERAL)) {
      sheet.style(row, column).format(format.code()).set();
    }
  }

  private void text(int column, String text) {
    if (text.length() > LONGEST_CELL) {
      throw tooLarge(
          "the cell '%s' of row %s has more than %s characters"
              .formatted(columns.get(column).name(), row + 1, LONGEST_CELL));
    } else if (!text.isEmpty()) {
      // A shared string would stay in memory to the end.
      sheet.inlineString(row, column, XlsxText.escape(text));
    }
  }

  private static boolean isExact(Number number) {
    return (number instanceof Double || number instanceof Float)
        ? Double.isFinite(number.doubleValue())
        : new BigDecimal(number.toString()).precision() <= MOST_DIGITS;
  }

  private static boolean isInRange(LocalDate date) {
    return date.getYear() >= FIRST_YEAR && date.getYear() <= LAST_YEAR;
  }

  private static double days(LocalDateTime moment) {
    return Duration.between(XlsxNumberFormat.EPOCH, moment).toMillis()
        / XlsxNumberFormat.MILLISECONDS_A_DAY;
  }

  private static BadInputException tooLarge(String what) {
    return new BadInputException(what + ", which is Excel's limit. Write CSV or Parquet instead");
  }
}

package org.dataless.formats.xlsx;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import org.dataless.formats.record.Cell;

/**
 * How a workbook shows a number, which alone tells whether it is a date.
 *
 * @param code such as {@code 0.00} or {@code yyyy-mm-dd}
 */
record XlsxNumberFormat(String code, boolean isDate) {
  static final XlsxNumberFormat GENERAL = of("General");
  static final XlsxNumberFormat DATE = of("yyyy-mm-dd");
  static final XlsxNumberFormat TIME = of("hh:mm:ss");
  static final XlsxNumberFormat DATE_TIME = of("yyyy-mm-dd hh:mm:ss");

  /** Day 0. Excel counts a 29 February 1900, so this is right from March of that year. */
  static final LocalDateTime EPOCH = LocalDate.of(1899, 12, 30).atStartOfDay();

  static final double MILLISECONDS_A_DAY = 86_400_000;

  private static final int DAYS_TO_1904 = 1462;
  private static final int DAYS_TO_MARCH_1900 = 61;
  private static final int DAYS_TO_10000 = 2_958_466;
  private static final Map<Integer, String> BUILT_IN =
      Map.of(
          1,
          "0",
          2,
          "0.00",
          3,
          "#,##0",
          4,
          "#,##0.00",
          9,
          "0%",
          10,
          "0.00%",
          11,
          "0.00E+00",
          46,
          "[h]:mm:ss");

  static XlsxNumberFormat of(String code) {
    String lower = code.toLowerCase(Locale.ROOT);
    // Quoted, escaped and bracketed letters stand for nothing. "[h]" makes a duration.
    String letters = lower.replaceAll("\"[^\"]*+\"|[\\\\_*].|\\[[^\\]]*+\\]|general", "");
    return new XlsxNumberFormat(
        code, letters.matches("(?s).*[dmyhs].*") && !lower.matches("(?s).*\\[[hms]+\\].*"));
  }

  /** Returns a format that ECMA-376 (18.8.30) knows by its number. */
  static XlsxNumberFormat builtIn(int id) {
    if ((id >= 14 && id <= 17) || (id >= 27 && id <= 31) || (id >= 50 && id <= 58) || id == 36) {
      return DATE;
    } else if ((id >= 18 && id <= 21) || (id >= 32 && id <= 35) || id == 45 || id == 47) {
      return TIME;
    }
    return id == 22 ? DATE_TIME : BUILT_IN.containsKey(id) ? of(BUILT_IN.get(id)) : GENERAL;
  }

  /** Returns the cell for a stored number. Some workbooks count their days from 1904. */
  Cell cell(double number, boolean from1904) {
    Object value = number;
    double days = number + (from1904 ? DAYS_TO_1904 : 0);
    if (isDate && number >= 0 && number < 1) {
      value = moment(number).toLocalTime();
    } else if (isDate && days >= DAYS_TO_MARCH_1900 && days < DAYS_TO_10000) {
      LocalDateTime moment = moment(days);
      value = moment.toLocalTime().equals(LocalTime.MIDNIGHT) ? moment.toLocalDate() : moment;
    } else if (number == Math.rint(number) && Math.abs(number) < 1e15) {
      value = (long) number;
    }
    return new Cell(Cell.textOf(value), value, this);
  }

  private static LocalDateTime moment(double days) {
    return EPOCH.plus(Math.round(days * MILLISECONDS_A_DAY), ChronoUnit.MILLIS);
  }
}

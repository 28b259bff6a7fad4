package org.dataless.formats.record;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A value that has a type in its file, such as a number in a spreadsheet.
 *
 * @param text the value as CSV would have it
 * @param value a String, Boolean, Long, Double, BigDecimal, List, Map or a type of java.time
 * @param origin what lets the writer of the same format repeat the cell exactly, or null
 */
public record Cell(String text, @Nullable Object value, @Nullable Object origin) {
  /** Returns the value of a {@code Cell}, or anything else as it is. */
  public static @Nullable Object valueOf(@Nullable Object cell) {
    return cell instanceof Cell typed ? typed.value : cell;
  }

  /** Returns the text of any value. A number has no exponent, unless it is very large or small. */
  public static String textOf(@Nullable Object value) {
    if (value instanceof Double || value instanceof Float) {
      double size = Math.abs(((Number) value).doubleValue());
      if (size > 1e-10 && size < 1e21) {
        return new BigDecimal(value.toString()).stripTrailingZeros().toPlainString();
      }
      return size == 0 ? "0" : Double.isNaN(size) ? "" : value.toString();
    }
    return value == null ? "" : value instanceof BigDecimal n ? n.toPlainString() : "" + value;
  }

  @Override
  public String toString() {
    return text;
  }
}

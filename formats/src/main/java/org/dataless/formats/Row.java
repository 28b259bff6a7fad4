package org.dataless.formats;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table.
 *
 * @param line where it starts
 * @param failure why it could not be split into cells; else null
 */
public record Row(long line, List<String> cells, @Nullable String failure) {
  private static final Pattern NUMBER =
      Pattern.compile("[-+\u2212]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d+)?");

  /** Returns a cell without the spaces around it; empty if the row is shorter. */
  public String cell(int index) {
    return index >= 0 && index < cells.size() ? strip(cells.get(index)) : "";
  }

  /** Returns the number of cells up to the last that holds something. */
  public int width() {
    int width = cells.size();
    while (width > 0 && cell(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  /** Returns the number of cells that hold something. */
  public int filled() {
    return (int) cells.stream().filter(cell -> !strip(cell).isEmpty()).count();
  }

  /** Returns the number of cells whose {@link Columns#key} is among some keys. */
  public int named(Collection<String> keys) {
    return (int) cells.stream().filter(cell -> keys.contains(Columns.key(cell))).count();
  }

  /** Names the cells. Extra ones stay in the last column, so that none is lost. */
  public Map<String, String> values(List<String> names, char separator) {
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < Math.min(names.size(), cells.size()); i++) {
      boolean overflows = i == names.size() - 1 && width() > names.size();
      values.put(
          names.get(i),
          overflows ? String.join("" + separator, cells.subList(i, width())) : cells.get(i));
    }
    return values;
  }

  /** Returns whether a cell is a number, with a decimal point or comma. */
  public static boolean isNumber(String cell) {
    return NUMBER.matcher(strip(cell)).matches();
  }

  /** Reads a number with a decimal point or comma. */
  public static double number(String cell, String place, String what) {
    if (!isNumber(cell)) {
      String cause = cell.isBlank() ? "is missing" : "'" + cell + "' is not a number";
      throw new BadInputException(place + ": the " + what + " " + cause);
    }
    return Double.parseDouble(strip(cell).replace(',', '.').replace('\u2212', '-'));
  }

  /** Returns whether a cell is a number or a phrase, as a column's name seldom is. */
  public static boolean isData(String cell) {
    return isNumber(cell) || cell.split("\\s+", 3).length > 2;
  }

  /** Strips white space, no-break spaces included. */
  public static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B';
  }
}

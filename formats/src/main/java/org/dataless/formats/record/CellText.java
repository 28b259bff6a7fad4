package org.dataless.formats.record;

import java.util.Set;
import java.util.regex.Pattern;
import org.dataless.index.BadInputException;

/** What the text of a cell or field looks like. */
public final class CellText {
  private static final Pattern NUMBER =
      Pattern.compile("[-+\u2212]?(\\d++([.,]\\d*+)?|[.,]\\d++)([eE][-+]?\\d++)?");
  private static final Pattern INTEGER = Pattern.compile("-?\\d++(\\.0++)?");
  private static final Pattern AMOUNT =
      Pattern.compile("[-+\\p{Sc} ]*+\\d[\\d.,'\\h]*+[%\\p{Sc}]?");
  private static final Pattern DATE =
      Pattern.compile("\\d{1,4}[-/.]\\d\\d?[-/.]\\d{1,4}([ T]\\d\\d?:.{0,30})?");
  private static final Set<String> MISSING =
      Set.of("", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null");

  /** So many characters make a phrase in a script that has no spaces. */
  private static final int IDEOGRAPHS_IN_A_PHRASE = 7;

  private CellText() {}

  /** Returns whether a cell is a number, with a decimal point or comma. */
  public static boolean isNumber(String cell) {
    return NUMBER.matcher(strip(cell)).matches();
  }

  /** Returns whether a cell is a whole number, which a data frame may write as 1.0. */
  public static boolean isInteger(String cell) {
    return INTEGER.matcher(strip(cell)).matches();
  }

  /** Returns whether a cell is a number or a date. */
  public static boolean isNumeric(String cell) {
    return isNumber(cell) || DATE.matcher(strip(cell)).matches();
  }

  /** Returns whether a cell is a number, also with a separator of thousands, a currency or a %. */
  public static boolean isAmount(String cell) {
    return AMOUNT.matcher(strip(cell)).matches();
  }

  /** Returns whether a cell is empty, or is how R, pandas, Excel or SQL write a missing value. */
  public static boolean isMissing(String cell) {
    return MISSING.contains(strip(cell));
  }

  /** Returns the number of words in a cell, counting no further than ten. */
  public static int words(String cell) {
    return cell.isBlank() ? 0 : strip(cell).split("\\s+", 10).length;
  }

  /** Returns whether a cell has several words. */
  public static boolean isProse(String cell) {
    return (words(cell) > 1 && !isNumeric(cell)) || isSentence(cell);
  }

  /** Returns whether a cell has three words or more, as a column's name seldom has. */
  public static boolean isSentence(String cell) {
    return (words(cell) > 2 && !isNumeric(cell))
        || cell.codePoints().limit(100).filter(Character::isIdeographic).count()
            >= IDEOGRAPHS_IN_A_PHRASE;
  }

  /** Returns whether a cell starts with a capital letter. */
  public static boolean isCapitalised(String cell) {
    return !cell.isEmpty() && Character.isUpperCase(cell.codePointAt(0));
  }

  /** Reads a number with a decimal point or comma. */
  public static double number(String cell, String place, String what) {
    if (!isNumber(cell)) {
      String cause = cell.isBlank() ? "is missing" : "'" + cell + "' is not a number";
      throw new BadInputException(place + ": the " + what + " " + cause);
    }
    return Double.parseDouble(strip(cell).replace(',', '.').replace('\u2212', '-'));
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

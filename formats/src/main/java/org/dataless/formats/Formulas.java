package org.dataless.formats;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from running a text as a formula. */
public final class Formulas {
  /** Matches, with no width, at the start of a cell that would be run and is not a number. */
  public static final Pattern START =
      Pattern.compile(
          "^(?=[\\s\\u00A0]*+[-+=@＝＋－＠]|[\\t\\r])(?! *[-+][\\d.,]++([eE][-+]?\\d+)?%? *\\z)");

  /** What goes at {@link #START}: it makes a spreadsheet show the cell. */
  public static final String GUARD = "'";

  private Formulas() {}

  /** Returns a cell that stays text. */
  public static String guard(String cell) {
    return START.matcher(cell).lookingAt() ? GUARD + cell : cell;
  }
}

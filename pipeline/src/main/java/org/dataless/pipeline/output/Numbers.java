package org.dataless.pipeline.output;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import org.dataless.formats.record.Cell;

/** Numbers as text, the same in every locale. */
public final class Numbers {
  private Numbers() {}

  /** Returns the shortest digits that give a score back. */
  public static String exact(double score) {
    return NumberOutput.toString((float) score, true);
  }

  /** Returns a table's cell for a score: a number with the digits of {@link #exact}. */
  public static Cell cell(double score) {
    String digits = exact(score);
    return new Cell(digits, NumberInput.parseDouble(digits, true), null);
  }

  /** Returns three decimals, or three significant digits of a score too small for that. */
  public static String brief(double score) {
    if (score == 0 || Math.abs(score) >= 0.001) {
      return fixed(score, 3);
    }
    return String.format(Locale.ROOT, "%.2e", score);
  }

  /** Returns a share as a percentage with two decimals. */
  public static String percent(double share) {
    return fixed(100 * share, 2) + "%";
  }

  /** Returns a count and its noun, such as "1 text" or "2 texts". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  private static String fixed(double value, int decimals) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString()
        : String.valueOf(value);
  }
}

package org.dataless.pipeline.run;

import java.util.ArrayList;
import java.util.List;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.output.Numbers;
import org.jspecify.annotations.Nullable;

/** The records that a run could not read. It goes on past them, and reports them at its end. */
public final class BadRecords {
  private static final int SHOWN = 5;

  private final List<String> first = new ArrayList<>();
  private long records;
  private long failed;

  /** Counts a record, which is bad if it has a {@code failure}. */
  void count(@Nullable String failure) {
    records++;
    if (failure != null && failed++ < SHOWN) {
      first.add(failure);
    }
  }

  /** Tells the user of the first few. */
  void list(RunListener listener) {
    first.forEach(failure -> listener.message("dataless: " + failure));
  }

  /**
   * Ends a run whose output has been published.
   *
   * @throws BadInputException if any record was bad
   */
  public void report(RunListener listener) {
    if (records == 0) {
      listener.message("The input has no texts.");
    } else if (failed > 0) {
      list(listener);
      throw new BadInputException(
          failed + " of " + Numbers.count(records, "record") + " could not be read");
    }
  }
}

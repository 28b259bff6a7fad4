package org.dataless.cli;

import java.util.ArrayList;
import java.util.List;
import org.dataless.pipeline.output.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;

/** The bad records of a run, which goes on past them and reports them at its end. */
final class Failures {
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

  boolean any() {
    return failed > 0;
  }

  /** Tells the user of any bad records, and returns the exit code. */
  int report(Terminal terminal) {
    if (records == 0) {
      terminal.message("The input has no texts.");
    }
    if (failed == 0) {
      return ExitCode.OK;
    }
    first.forEach(failure -> terminal.message("dataless: " + failure));
    terminal.error(failed + " of " + Numbers.count(records, "record") + " could not be read");
    return ExitCode.USAGE;
  }
}

package org.dataless.benchmarks;

import org.dataless.index.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point of {@code benchmarks/run}. */
@Command(
    name = "benchmarks/run",
    description = "Measures, prints each table, and rewrites it in its page under benchmarks/.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    subcommands = {
      PapersSuite.class,
      AccuracySuite.class,
      EventSuite.class,
      SurveySuite.class,
      EncoderSuite.class,
      CleaningSuite.class,
      LanguageSuite.class,
      DecisionSuite.class,
      SpeedSuite.class,
      MessageCorpus.class
    })
public final class Benchmarks {
  private Benchmarks() {}

  /** Runs one suite. */
  public static void main(String[] arguments) {
    CommandLine command = new CommandLine(new Benchmarks());
    command.setExecutionExceptionHandler(
        (failure, line, parsed) -> {
          if (!(failure instanceof BadInputException)) {
            throw failure;
          }
          System.err.println("benchmarks: " + failure.getMessage());
          return 2;
        });
    System.exit(command.execute(arguments));
  }
}

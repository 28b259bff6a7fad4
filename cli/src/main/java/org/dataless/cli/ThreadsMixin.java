package org.dataless.cli;

import org.dataless.index.BadInputException;
import org.dataless.index.kernel.Workers;
import picocli.CommandLine.Option;

/** How many threads a command works on. */
final class ThreadsMixin {
  private static final int MOST = 1024;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  int threads = Workers.cores();

  int count() {
    if (threads < 1 || threads > MOST) {
      throw new BadInputException("--threads must be from 1 to " + MOST + ", not " + threads);
    }
    return threads;
  }
}

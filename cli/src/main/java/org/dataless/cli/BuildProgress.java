package org.dataless.cli;

import java.util.Locale;
import org.dataless.builder.run.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Leaves a line for each step of a build, with the time so far, and shows a bar for the running
 * one.
 */
final class BuildProgress implements Progress, AutoCloseable {
  private final Terminal terminal;
  private @Nullable ProgressLine bar;
  private final long begun = System.nanoTime();
  private long done;
  private long total;

  BuildProgress(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public synchronized void start(String step, long stepTotal) {
    close();
    long seconds = (System.nanoTime() - begun) / 1_000_000_000;
    terminal.message(String.format(Locale.ROOT, "[%d:%02d] %s", seconds / 60, seconds % 60, step));
    bar = terminal.progress(step);
    done = 0;
    total = stepTotal;
  }

  @Override
  public synchronized void advance(long amount) {
    done += amount;
    if (bar != null) {
      bar.update(done, total);
    }
  }

  @Override
  public void note(String message) {
    terminal.message(message);
  }

  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
    }
  }
}

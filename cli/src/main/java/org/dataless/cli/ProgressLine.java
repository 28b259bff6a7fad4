package org.dataless.cli;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.dataless.pipeline.output.Printable;
import org.dataless.pipeline.run.RunListener;
import org.jspecify.annotations.Nullable;

/** A task's progress bar, which is erased when it closes. Thread-safe. */
public final class ProgressLine implements RunListener.Meter {
  private static final long QUIET_NANOS = 500_000_000;
  private static final int WIDTH = 79;

  private final String task;
  private final @Nullable Terminal terminal;
  private final long start = System.nanoTime();
  private @Nullable ProgressBar bar;
  private volatile boolean closed;

  ProgressLine(String task, @Nullable Terminal terminal) {
    this.task = task;
    this.terminal = terminal;
  }

  @Override
  public boolean isVisible() {
    return terminal != null && !closed && System.nanoTime() - start > QUIET_NANOS;
  }

  @Override
  public synchronized void update(long done, long total) {
    Terminal screen = terminal;
    if (screen == null || !isVisible()) {
      return;
    }
    if (bar == null) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total > 0 ? total : -1)
              .startsFrom(done, Duration.ZERO)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .setConsumer(
                  new DelegatingProgressBarConsumer(
                      line -> screen.status(closed ? "" : Printable.line(line)), WIDTH))
              .build();
    }
    bar.maxHint(total > 0 ? total : -1).stepTo(done);
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (bar != null && terminal != null) {
      bar.close();
      terminal.status("");
    }
  }
}

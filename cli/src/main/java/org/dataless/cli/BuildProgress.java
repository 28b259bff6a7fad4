package org.dataless.cli;



import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.dataless.builder.ModelBuilder;
import org.dataless.builder.WordVectors;
import org.dataless.builder.download.Download;
import org.dataless.builder.run.Progress;
import org.dataless.builder.run.Setting;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

  /** Leaves a line for each step of a build, with the time so far, and shows a bar for the running one. */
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
      terminal.message(
          String.format(Locale.ROOT, "[%d:%02d] %s", seconds / 60, seconds % 60, step));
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

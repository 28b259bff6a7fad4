package org.dataless.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.WriterOutputStream;
import org.dataless.pipeline.output.Printable;
import org.dataless.pipeline.run.RunListener;

/** A command's standard streams: results go to one, messages and progress to the other. */
public final class Terminal implements RunListener {
  private static final String TERMINALS = "dataless.terminals";
  private static final int FIFO = 1;

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final boolean interactive;
  private final boolean showsProgress;
  private final Object screen = new Object();
  private final Set<String> said = new HashSet<>();
  private int statusWidth;

  /** Whoever read the results has gone, as {@code head} does. */
  public static final class ClosedPipeException extends IOException {
    private static final long serialVersionUID = 1L;
  }

  /**
   * Wraps three streams.
   *
   * @param interactive whether a person reads {@code out}
   * @param showsProgress whether a person reads {@code err}
   */
  public Terminal(
      InputStream in,
      OutputStream out,
      OutputStream err,
      boolean interactive,
      boolean showsProgress) {
    this.in = in;
    this.out = out;
    this.err = new PrintStream(err, true, UTF_8);
    this.interactive = interactive;
    this.showsProgress = showsProgress;
  }

  /**
   * Returns the process's streams. Java cannot tell which are terminals, so the launcher lists the
   * descriptors that are.
   */
  @SuppressWarnings("SystemConsoleNull") // The java.base console is null without a terminal.
  public static Terminal system() {
    InputStream in = System.in;
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    OutputStream err = new FileOutputStream(standardError());
    String terminals = System.getProperty(TERMINALS, "");
    System.setProperty("jdk.console", "java.base");
    Console console = System.getProperty(TERMINALS) == null ? System.console() : null;
    Terminal terminal =
        console == null
            ? new Terminal(in, out, err, terminals.contains("1"), terminals.contains("2"))
            : onConsole(in, out, err, console.charset());
    System.setErr(terminal.err);
    return terminal;
  }

  /** Returns the streams of a console that has a charset of its own, as those of Windows do. */
  static Terminal onConsole(InputStream in, OutputStream out, OutputStream err, Charset charset) {
    return new Terminal(in, fromUtf8(out, charset), fromUtf8(err, charset), true, true);
  }

  private static OutputStream fromUtf8(OutputStream console, Charset charset) {
    return Uncheck.get(
        WriterOutputStream.builder()
            .setWriter(new OutputStreamWriter(console, charset))
            .setCharset(UTF_8)
            .setWriteImmediately(true));
  }

  /**
   * The launcher filters the JVM's standard error in another process, which would deliver messages
   * late, so it passes the real stream as a second descriptor.
   */
  private static FileDescriptor standardError() {
    Integer number = Integer.getInteger("dataless.stderr");
    if (number == null) {
      return FileDescriptor.err;
    }
    try {
      Constructor<FileDescriptor> create = FileDescriptor.class.getDeclaredConstructor(int.class);
      return create.trySetAccessible() ? create.newInstance(number) : FileDescriptor.err;
    } catch (ReflectiveOperationException e) {
      return FileDescriptor.err;
    }
  }

  /** Returns standard input. */
  public InputStream in() {
    return in;
  }

  /** Returns whether a person reads the results. */
  public boolean isInteractive() {
    return interactive;
  }

  /** Returns standard output, unbuffered. It throws {@link ClosedPipeException} when unread. */
  public OutputStream out() {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int from, int length) throws IOException {
        try {
          if (interactive) {
            synchronized (screen) {
              status("");
              out.write(bytes, from, length);
              out.flush();
            }
          } else {
            out.write(bytes, from, length);
          }
        } catch (IOException e) {
          throw isClosedPipe(e)
              ? new ClosedPipeException()
              : new IOException("cannot write to standard output: " + e.getMessage(), e);
        }
      }
    };
  }

  /** Writes results. */
  public void print(String text) throws IOException {
    out().write(text.getBytes(UTF_8));
  }

  /** Tells the user something, on one line of standard error. */
  @Override
  public void message(String text) {
    synchronized (screen) {
      status("");
      err.println(Printable.line(text));
    }
  }

  @Override
  public void messageOnce(String text) {
    if (said.add(text)) {
      message(text);
    }
  }

  /** Tells a user who is at the keyboard that the command is waiting for input. */
  public void promptIfTyping(String text) {
    if (System.getProperty(TERMINALS, "").contains("0")) {
      message(text);
    }
  }

  /** Tells the user what went wrong. */
  public void error(String text) {
    ("dataless: " + text).lines().forEach(this::message);
  }

  /** Starts a progress bar, which shows only on a terminal and only if the task takes a while. */
  @Override
  public ProgressLine progress(String task) {
    return new ProgressLine(task, showsProgress ? this : null);
  }

  /** Replaces the line that progress is drawn on. */
  void status(String text) {
    synchronized (screen) {
      if (statusWidth > 0 || !text.isEmpty()) {
        err.print("\r" + text + " ".repeat(Math.max(0, statusWidth - text.length())) + "\r");
        statusWidth = text.length();
      }
    }
  }

  private boolean isClosedPipe(IOException failure) {
    if (String.valueOf(failure.getMessage()).contains("pipe")) {
      return true;
    }
    // The system's message may be in another language.
    try {
      int mode = (int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode");
      return mode >> 12 == FIFO && out instanceof FileOutputStream;
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }
}

package org.dataless.benchmarks;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.dataless.pipeline.output.Json;

/** A temporary folder of inputs, and the child processes that work in it. */
final class Scratch implements AutoCloseable {
  static final Path THIS_JDK = Path.of(System.getProperty("java.home"));
  private static final int MOST_SECONDS = 180;

  private final Path folder = Files.createTempDirectory("dataless-benchmarks");
  private int files;

  Scratch() throws IOException {}

  /** Returns a path that nothing has used. */
  Path file(String suffix) {
    return folder.resolve(files++ + suffix);
  }

  /** Writes a JSON Lines file, with an object for each item. */
  <T> Path jsonLines(Stream<T> items, Json.Fields<T> fields) throws IOException {
    Path file = file(".jsonl");
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      for (Iterator<T> each = items.iterator(); each.hasNext(); ) {
        out.write(Json.lines(List.of(each.next()), fields));
      }
    }
    return file;
  }

  /** Writes a corpus. */
  Path corpus(Stream<String> texts) throws IOException {
    return jsonLines(texts, (json, text) -> json.writeStringField("text", text));
  }

  /** Returns a call of the launcher. Here and below, a list stands for its items. */
  static ProcessBuilder dataless(Object... arguments) {
    ProcessBuilder process = command(Suite.ROOT.resolve("dataless"), List.of(arguments));
    process.environment().remove("JAVA_OPTS");
    return process;
  }

  /** Returns a call of {@link Probe} in a new JVM. */
  static ProcessBuilder probe(Path jdk, List<String> flags, Object... arguments) {
    return command(
        jdk.resolve("bin/java"),
        flags,
        List.of("-cp", System.getProperty("java.class.path"), Probe.class.getName()),
        List.of(arguments));
  }

  static ProcessBuilder command(Object... words) {
    return new ProcessBuilder(MarkdownTable.flatten(List.of(words)));
  }

  /** Returns the seconds from a process's start to its end, or NaN, with a message, if it fails. */
  double seconds(ProcessBuilder process) {
    Path messages = folder.resolve("messages");
    process.redirectOutput(folder.resolve("output").toFile()).redirectError(messages.toFile());
    try {
      long start = System.nanoTime();
      Process child = process.start();
      boolean ended = child.waitFor(MOST_SECONDS, TimeUnit.SECONDS);
      double seconds = Timing.secondsSince(start);
      if (ended && child.exitValue() == 0) {
        return seconds;
      }
      child.descendants().forEach(ProcessHandle::destroyForcibly);
      child.destroyForcibly();
      System.err.println((ended ? "Failed: " : "Too slow: ") + String.join(" ", process.command()));
      Files.copy(messages, System.err);
      return Double.NaN;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  /** Runs a process that must succeed, and returns the lines that it printed. */
  List<String> output(ProcessBuilder process) throws IOException {
    if (Double.isNaN(seconds(process))) {
      throw new IOException(process.command().get(0) + " failed");
    }
    return Files.readAllLines(folder.resolve("output"));
  }

  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(folder);
  }
}

package org.dataless.pipeline.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** Keeps the files that a run writes from replacing what it reads, or each other. */
public final class Destinations {
  private final List<Path> inputs = new ArrayList<>();
  private final Set<Path> claimed = new HashSet<>();

  /** Notes files and folders that the run reads; "-" is standard input. */
  public Destinations reading(List<Path> paths) {
    paths.forEach(path -> inputs.add(path.toString().equals("-") ? Path.of("/dev/stdin") : path));
    return this;
  }

  /** Starts a file, before the work, so that a bad path costs no time. Null gives null. */
  public @Nullable AtomicFile open(@Nullable Path file) throws IOException {
    claim(file);
    return file == null ? null : new AtomicFile(file);
  }

  /** Refuses a file that is an input, or another output. */
  public void claim(@Nullable Path file) throws IOException {
    if (file == null || (Files.exists(file) && !Files.isRegularFile(file))) {
      return;
    }
    Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath().normalize();
    if (!claimed.add(real)) {
      throw new BadInputException(file + ": is named for two outputs");
    }
    for (Path input : inputs) {
      if (Files.exists(file) && Files.exists(input) && holds(input, file)) {
        throw new BadInputException(file + ": is an input, and will not be replaced");
      }
    }
  }

  private static boolean holds(Path input, Path file) throws IOException {
    if (!Files.isDirectory(input)) {
      return Files.isSameFile(input, file);
    }
    return file.toRealPath().startsWith(input.toRealPath())
        || file.toAbsolutePath().normalize().startsWith(input.toAbsolutePath().normalize());
  }
}

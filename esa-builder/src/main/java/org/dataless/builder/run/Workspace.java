package org.dataless.builder.run;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.lucene.util.IOUtils;
import org.dataless.index.BadInputException;
import org.dataless.index.store.CheckedFile;
import org.dataless.index.store.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * The folder beside a model where it is built. One build holds it at a time. Finished stages stay
 * in it until the model is published, so that a rerun can skip them.
 */
public final class Workspace implements Closeable {
  /** Added to the model's name. */
  public static final String SUFFIX = ".dataless-build";

  private static final String LOCK = "lock";
  private static final String DONE = "done.json";
  private static final String REPLACED = "replaced";
  private static final String MODEL = "model";
  private static final ObjectMapper JSON = new ObjectMapper();

  // Closing a second channel to a locked file would release this process's lock on POSIX.
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path output;
  private final Path folder;
  private final Progress progress;
  private final FileChannel lock;
  private final Map<String, Duration> times = new LinkedHashMap<>();

  /** Takes the workspace of a model's folder, which must be new, empty or a model. */
  public static Workspace take(Path output, Progress progress) throws IOException {
    checkReplaceable(output);
    Path target = output.toAbsolutePath().normalize();
    Path parent = Files.createDirectories(Objects.requireNonNull(target.getParent()));
    target =
        Files.exists(target)
            ? target.toRealPath()
            : parent.toRealPath().resolve(target.getFileName());
    if (Files.exists(target) && !isRenameable(target)) {
      throw new BadInputException(
          output + ": the current folder or a mount point cannot be replaced. Name one inside it.");
    }
    if (!HELD.add(target)) {
      throw busy(target);
    }
    try {
      return new Workspace(target, progress);
    } catch (IOException | RuntimeException e) {
      HELD.remove(target);
      throw e;
    }
  }

  private Workspace(Path output, Progress progress) throws IOException {
    this.output = output;
    this.progress = progress;
    folder = Files.createDirectories(output.resolveSibling(output.getFileName() + SUFFIX));
    Path file = folder.resolve(LOCK);
    try {
      Files.createFile(file);
    } catch (FileAlreadyExistsException e) {
      // A running build holds it, or a killed one left it. The lock tells which.
    }
    Object before = identity(file);
    lock = FileChannel.open(file, WRITE);
    try {
      // A build that just ended may have deleted the file that we locked.
      if (lock.tryLock() == null || !Objects.equals(before, identity(file))) {
        throw busy(output);
      }
      settleReplaced();
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  private static @Nullable Object identity(Path file) throws IOException {
    try {
      return Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    } catch (NoSuchFileException e) {
      return new Object();
    }
  }

  private static BadInputException busy(Path output) {
    return new BadInputException(output + ": another build into this folder is running");
  }

  private static boolean isRenameable(Path target) throws IOException {
    return !Files.isSameFile(target, Path.of("."))
        && Files.getFileStore(target).equals(Files.getFileStore(target.getParent()));
  }

  private static void checkReplaceable(Path output) throws IOException {
    if (Files.exists(output, LinkOption.NOFOLLOW_LINKS)
        && !(Files.isDirectory(output) && (list(output).isEmpty() || Manifest.isModel(output)))) {
      throw new BadInputException(
          output + ": exists and is not a model, so it is left alone. Name a new or empty folder.");
    }
  }

  /** Returns the folder of a stage, or of other things that should outlast a failed build. */
  public Path folder(String name) {
    return folder.resolve(name);
  }

  /**
   * Returns a folder on the same disk for temporary files, which the build never renames or
   * deletes.
   */
  public Path scratch() {
    return Objects.requireNonNull(folder.getParent());
  }

  /**
   * Runs a stage in its own empty folder, unless an earlier run finished it with the same inputs.
   *
   * @param inputs a text that changes whenever the stage's result could
   * @param type a record that sums up the result
   */
  public <T> T stage(String name, String inputs, Class<T> type, IOFunction<Path, T> work)
      throws IOException {
    Path done = folder(name).resolve(DONE);
    String key = CheckedFile.VERSION + " " + inputs;
    try {
      if (Files.exists(done)) {
        var saved = JSON.readTree(done.toFile());
        if (saved.path("inputs").asText().equals(key)) {
          T result = JSON.treeToValue(saved.get("result"), type);
          progress.note("Skipping the stage '" + name + "', which an earlier run finished.");
          return result;
        }
      }
    } catch (JacksonException cutOff) {
      // The run was killed while it wrote this file, so the stage runs again.
    }
    Files.deleteIfExists(done);
    T result = fill(name, work);
    JSON.writeValue(done.toFile(), Map.of("inputs", key, "result", result));
    return result;
  }

  private <T> T fill(String name, IOFunction<Path, T> work) throws IOException {
    long start = System.nanoTime();
    Path stage = folder(name);
    IOUtils.rm(stage);
    boolean finished = false;
    try {
      T result = work.apply(Files.createDirectory(stage));
      for (Path file : list(stage)) {
        IOUtils.fsync(file, Files.isDirectory(file));
      }
      finished = true;
      times.put(name, Duration.ofNanos(System.nanoTime() - start));
      return result;
    } finally {
      if (!finished) {
        IOUtils.rm(stage);
      }
    }
  }

  /** Returns the time of each stage that this run did. */
  public Map<String, Duration> times() {
    return new LinkedHashMap<>(times);
  }

  /** Makes the model in an empty folder, renames that into place, and drops the stages. */
  public <T> T publish(IOFunction<Path, T> work) throws IOException {
    T result = fill(MODEL, work);
    checkReplaceable(output);
    try {
      if (Files.exists(output)) {
        Files.move(output, folder(REPLACED), ATOMIC_MOVE);
      }
      Files.move(folder(MODEL), output, ATOMIC_MOVE);
      IOUtils.fsync(output.getParent(), true);
    } finally {
      settleReplaced();
    }
    for (Path stage : list(folder)) {
      if (Files.isDirectory(stage)) {
        Files.deleteIfExists(stage.resolve(DONE));
        IOUtils.rm(stage);
      }
    }
    return result;
  }

  /** Puts the old model back if no new one took its place, or else saves the user's files in it. */
  private void settleReplaced() throws IOException {
    Path replaced = folder(REPLACED);
    if (Files.exists(replaced) && !Files.exists(output)) {
      Files.move(replaced, output, ATOMIC_MOVE);
    } else if (Files.exists(replaced)) {
      for (Path file : list(replaced)) {
        if (!Files.exists(output.resolve(file.getFileName()))) {
          Files.move(file, output.resolve(file.getFileName()));
        }
      }
      IOUtils.rm(replaced);
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  /** Lets go of the workspace, and deletes it unless it holds work that a rerun can use. */
  @Override
  public void close() throws IOException {
    try (lock) {
      if (list(folder).size() > 1) {
        progress.note("The finished work is kept in " + folder + " for a rerun.");
      } else {
        Files.delete(folder.resolve(LOCK));
        // This fails, harmlessly, if the next build has already moved in.
        IOUtils.deleteFilesIgnoringExceptions(folder);
      }
    } finally {
      HELD.remove(output);
    }
  }
}

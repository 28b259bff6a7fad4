package org.dataless.pipeline.output;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hidden file that is being written. Its process holds a lock on it, which the system releases
 * however the process ends. So a part that nobody has locked was left by a killed run, and the next
 * run that writes to its folder removes it.
 */
record PartFile(Path path, FileChannel channel) implements Closeable {
  /** Marks this process's parts. It must not open them twice, as closing drops all its locks. */
  private static final String OURS = ".dataless-" + random() + "-";

  static PartFile createIn(Path folder) throws IOException {
    removeAbandoned(folder);
    while (true) {
      Path path = folder.resolve(OURS + random() + ".part");
      FileChannel channel = FileChannel.open(path, CREATE_NEW, WRITE);
      path.toFile().deleteOnExit();
      try {
        channel.lock();
      } catch (IOException e) {
        // On a file system without locks, no other run can take the file for abandoned either.
      }
      // Another run may have removed it in the moment before the lock.
      if (Files.exists(path)) {
        return new PartFile(path, channel);
      }
      channel.close();
    }
  }

  /** Puts the complete file in the place of {@code target}. */
  void moveTo(Path target) throws IOException {
    channel.force(true);
    Files.move(path, target, ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(path);
  }

  private static void removeAbandoned(Path folder) {
    try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, ".dataless-*.part")) {
      for (Path part : parts) {
        if (!part.getFileName().toString().startsWith(OURS)
            && Files.isRegularFile(part, LinkOption.NOFOLLOW_LINKS)) {
          removeIfUnlocked(part);
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // A folder that cannot be listed can still take the output.
    }
  }

  private static void removeIfUnlocked(Path part) {
    try (FileChannel channel = FileChannel.open(part, WRITE)) {
      if (channel.tryLock() != null) {
        Files.delete(part);
      }
    } catch (IOException e) {
      // It is another user's, or has just gone.
    }
  }

  private static String random() {
    return Long.toHexString(ThreadLocalRandom.current().nextLong());
  }
}

package org.dataless.pipeline.output;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.output.ClosedOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** A file that appears whole or not at all. Closing it unpublished leaves what was there. */
public final class AtomicFile extends ProxyOutputStream {
  private final Path name;
  private final Path target;
  private final @Nullable Path part;
  private final FileOutputStream stream;

  /** Starts a file. A device or a pipe, which cannot be replaced, is written directly. */
  public AtomicFile(Path file) throws IOException {
    super(ClosedOutputStream.INSTANCE);
    name = file;
    boolean direct = Files.exists(file) && !Files.isRegularFile(file);
    target = Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath();
    Path folder = target.getParent();
    if (Files.isDirectory(file) || folder == null) {
      throw new BadInputException(file + ": is a folder, where a file is needed");
    } else if (!Files.isDirectory(folder)) {
      throw new BadInputException(file + ": its folder does not exist");
    } else if ((!direct && !Files.isWritable(folder))
        || (Files.exists(file) && !Files.isWritable(file))) {
      throw new AccessDeniedException(file.toString());
    }
    part =
        direct
            ? null
            : Files.createFile(
                folder.resolve(
                    ".dataless-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong())
                        + ".part"));
    if (part != null) {
      part.toFile().deleteOnExit();
      PosixFileAttributeView view = Files.getFileAttributeView(part, PosixFileAttributeView.class);
      if (view != null && Files.exists(target)) {
        view.setPermissions(Files.getPosixFilePermissions(target));
      }
    }
    stream = new FileOutputStream((part == null ? target : part).toFile());
    out = stream;
  }

  /** Puts the file in place. */
  public void publish() throws IOException {
    try (stream) {
      if (part != null) {
        stream.getFD().sync();
        stream.close();
        Files.move(part, target, ATOMIC_MOVE);
      }
    } catch (IOException e) {
      handleIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    stream.close();
    if (part != null) {
      Files.deleteIfExists(part);
    }
  }

  @Override
  protected void handleIOException(IOException cause) throws IOException {
    throw new IOException(name + ": cannot be written: " + cause.getMessage(), cause);
  }
}

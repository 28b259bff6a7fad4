package org.dataless.pipeline.output;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import org.apache.commons.io.output.ClosedOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** A file that appears whole or not at all. Closing it unpublished leaves what was there. */
public final class AtomicFile extends ProxyOutputStream {
  private final Path name;
  private final Path target;
  private final @Nullable PartFile part;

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
    if (direct) {
      part = null;
      out = new FileOutputStream(target.toFile());
    } else {
      part = PartFile.createIn(folder);
      out = Channels.newOutputStream(part.channel());
      var view = Files.getFileAttributeView(part.path(), PosixFileAttributeView.class);
      if (view != null && Files.exists(target)) {
        view.setPermissions(Files.getPosixFilePermissions(target));
      }
    }
  }

  /** Puts the file in place. */
  public void publish() throws IOException {
    try {
      if (part != null) {
        part.moveTo(target);
      }
      out.close();
    } catch (IOException e) {
      handleIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
    if (part != null) {
      part.close();
    }
  }

  @Override
  protected void handleIOException(IOException cause) throws IOException {
    throw new IOException(name + ": cannot be written: " + cause.getMessage(), cause);
  }
}

package org.dataless.builder.source;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;
import org.dataless.builder.run.Progress;
import org.dataless.formats.Inputs;

/** A file's bytes as they are stored, reported as progress and summed for the manifest. */
public final class StoredBytes extends DigestInputStream {
  private final Progress progress;

  /** Opens a file. Read it through a buffer, and never skip. */
  public StoredBytes(Path file, Progress progress) throws IOException {
    super(Inputs.raw(file), DigestUtils.getSha256Digest());
    this.progress = progress;
  }

  @Override
  public int read(byte[] into, int from, int length) throws IOException {
    int count = super.read(into, from, length);
    progress.advance(Math.max(0, count));
    return count;
  }

  /** Reads what is left, and returns the whole file's SHA-256. */
  public String sha256() throws IOException {
    transferTo(OutputStream.nullOutputStream());
    return HexFormat.of().formatHex(digest.digest());
  }
}

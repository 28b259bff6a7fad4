package org.dataless.formats;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.jspecify.annotations.Nullable;

/** Opens users' files: gzip, bzip2, xz and zstd are recognised by content, whatever the name. */
public final class Inputs {
  private static final int BUFFER = 1 << 16;
  private static final int SIGNATURE = 12;

  // The library knows more, but their signatures are so short that plain text can match them.
  private static final Set<String> FORMATS =
      Set.of(
          CompressorStreamFactory.GZIP,
          CompressorStreamFactory.BZIP2,
          CompressorStreamFactory.XZ,
          CompressorStreamFactory.ZSTANDARD);

  private Inputs() {}

  /** Returns a file's bytes, decompressed, as a stream that supports {@code mark}. */
  public static InputStream open(Path file) throws IOException {
    InputStream in = raw(file);
    try {
      return decompress(in);
    } catch (IOException | RuntimeException e) {
      in.close();
      throw e;
    }
  }

  /**
   * Returns a stream's bytes, decompressed through all its concatenated parts, as a stream that
   * supports {@code mark}. It waits for no more than the first line of a plain pipe.
   */
  public static InputStream decompress(InputStream stream) throws IOException {
    InputStream in = new BufferedInputStream(stream, BUFFER);
    String format = compression(in);
    return format == null
        ? in
        : new BufferedInputStream(
            new CompressorStreamFactory(true).createCompressorInputStream(format, in), BUFFER);
  }

  static boolean isCompressed(Path file) throws IOException {
    try (InputStream in = new BufferedInputStream(raw(file))) {
      return compression(in) != null;
    }
  }

  /** Returns a file's bytes as they are stored. */
  public static InputStream raw(Path file) throws IOException {
    if (!Files.exists(file)) {
      throw new NoSuchFileException(file.toString());
    }
    // The stream of Files.newInputStream seeks, which fails on a pipe.
    return new FileInputStream(file.toFile());
  }

  /** Returns the name of a markable stream's compression, or null if it has none. */
  public static @Nullable String compression(InputStream in) throws IOException {
    byte[] head = new byte[SIGNATURE];
    in.mark(SIGNATURE);
    int length = 0;
    for (int b = 0; length < SIGNATURE && b != '\n' && (b = in.read()) >= 0; ) {
      head[length++] = (byte) b;
    }
    in.reset();
    try {
      String format = CompressorStreamFactory.detect(new ByteArrayInputStream(head, 0, length));
      return FORMATS.contains(format) ? format : null;
    } catch (CompressorException plain) {
      return null;
    }
  }
}

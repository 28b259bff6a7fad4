package org.dataless.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;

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

  /** Returns a file's text, decompressed, in the encoding that it appears to have. */
  public static Reader reader(Path file) throws IOException {
    if (Files.isRegularFile(file)) {
      return reader(() -> open(file));
    }
    // A pipe can be read only once.
    try (InputStream in = open(file)) {
      return reader(in.readAllBytes());
    }
  }

  /** Returns the text of some bytes, in the encoding that they appear to have. */
  public static Reader reader(byte[] bytes) throws IOException {
    return reader(() -> new ByteArrayInputStream(bytes));
  }

  /** Returns the encoding that a stream appears to have, reading as much of it as that takes. */
  public static Charset charset(InputStream in) throws IOException {
    String name = UniversalDetector.detectCharset(in);
    if (name == null) {
      // The detector has no answer for Western text that is rich in accents.
      return Charset.forName("windows-1252");
    }
    return Charset.isSupported(name) && !name.equals("US-ASCII") ? Charset.forName(name) : UTF_8;
  }

  private static Reader reader(IOSupplier<InputStream> bytes) throws IOException {
    Charset charset;
    try (InputStream in = bytes.get()) {
      charset = charset(in);
    }
    return new BufferedReader(
        new InputStreamReader(new UnicodeBOMInputStream(bytes.get()), charset), BUFFER);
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

package org.dataless.pipeline.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Where a command's results go: standard output, or a file that appears when they are complete. */
public final class Output implements Closeable {
  private final Format format;
  private final @Nullable AtomicFile file;
  private final OutputStream out;
  private byte[] header = {};
  private boolean started;

  /** Opens a file, compressed if its name ends in ".gz", or else standard output. */
  public Output(OutputStream standardOutput, @Nullable Path path, Format format)
      throws IOException {
    this.format = format;
    file = path == null ? null : new AtomicFile(path);
    boolean gzip = path != null && path.toString().endsWith(".gz");
    out = file == null ? standardOutput : gzip ? new GZIPOutputStream(file, 1 << 16) : file;
  }

  /** Returns the form in which results are wanted. */
  public Format format() {
    return format;
  }

  /** Returns the writer of this output's cells, for the formats CSV and TSV. */
  public Cells cells() {
    return new Cells(format == Format.TSV ? '\t' : ',', file == null);
  }

  /** Sets a header, which waits for the first results so that a refused input leaves no output. */
  public void startWith(byte[] header) {
    this.header = header;
  }

  /** Writes text. */
  public void write(String text) {
    write(text.getBytes(UTF_8));
  }

  /** Writes whole lines at once. For {@link Format#JSON} each is an item of the array. */
  public void write(byte[] lines) {
    try {
      if (header.length > 0) {
        out.write(header);
        header = new byte[0];
      }
      if (format != Format.JSON) {
        out.write(lines);
      } else if (lines.length > 0) {
        String items = new String(lines, 0, lines.length - 1, UTF_8).replace("\n", ",\n");
        out.write(((started ? ",\n" : "[\n") + items).getBytes(UTF_8));
        started = true;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /** Completes the results. */
  public void publish() throws IOException {
    write("");
    if (format == Format.JSON) {
      out.write((started ? "\n]\n" : "[]\n").getBytes(UTF_8));
    }
    if (out instanceof GZIPOutputStream gzip) {
      gzip.finish();
    }
    if (file != null) {
      file.publish();
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}

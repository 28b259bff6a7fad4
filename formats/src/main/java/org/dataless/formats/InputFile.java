package org.dataless.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** An open file or pipe, decompressed, with a preview of its start from which to tell its kind. */
public final class InputFile implements Closeable {
  /** The path that stands for standard input. */
  public static final Path STANDARD_INPUT = Path.of("-");

  private static final Pattern COMPRESSED = Pattern.compile("\\.(gz|bz2|xz|zst)$");

  private final String name;
  private final BoundedInputStream stored;
  private final boolean pipe;
  private final Deque<Closeable> resources = new ArrayDeque<>();
  private Preview preview;
  private @Nullable Path file;
  private @Nullable Path copy;
  private @Nullable TextLines lines;
  private String unit = " line ";
  private long position;

  private InputFile(
      String name, @Nullable Path file, InputStream in, boolean pipe, boolean decompress)
      throws IOException {
    this.name = name;
    this.file = file;
    this.pipe = pipe;
    stored = BoundedInputStream.builder().setInputStream(in).get();
    preview = new Preview(closeLater(decompress ? Inputs.decompress(stored) : stored), pipe);
    if (preview.startsWith("{\\rtf")) {
      byte[] text = RichText.text(readAll()).getBytes(UTF_8);
      preview = new Preview(new ByteArrayInputStream(text), false);
      this.file = null;
    }
  }

  /** Opens a file of settings, such as labels. A pipe's writer is waited for. */
  public static InputFile open(Path file) {
    return open(file, nameOf(file), System.in, true);
  }

  /** Opens a file that messages call by {@code name}. A pipe is read no further than needed. */
  public static InputFile open(Path file, String name, InputStream standardInput) {
    return open(file, name, standardInput, false);
  }

  private static InputFile open(Path file, String name, InputStream standardInput, boolean wait) {
    InputStream in = null;
    try {
      if (file.equals(STANDARD_INPUT)) {
        return new InputFile(name, null, standardInput, !wait, true);
      } else if (Files.isDirectory(file)) {
        throw new BadInputException(name + ": is a folder, where a file is needed");
      } else if (!Files.isReadable(file)) {
        throw Files.exists(file) ? new AccessDeniedException(name) : new NoSuchFileException(name);
      }
      in = Inputs.raw(file);
      boolean regular = Files.isRegularFile(file);
      return new InputFile(name, regular ? file : null, in, !regular && !wait, true);
    } catch (IOException e) {
      IOUtils.closeQuietly(in);
      throw new BadInputException(name + ": " + cause(e), e);
    }
  }

  /** Opens bytes as they are, without decompressing them. */
  public static InputFile of(String name, InputStream content) {
    try {
      return new InputFile(name, null, content, false, false);
    } catch (IOException e) {
      throw new BadInputException(name + ": " + cause(e), e);
    }
  }

  /** Returns what messages call a file. */
  public static String nameOf(Path file) {
    return file.equals(STANDARD_INPUT) ? "standard input" : file.toString();
  }

  /** Says in a user's words why reading failed. */
  public static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      return "permission denied";
    } else if (failure instanceof TextLines.TooLongException) {
      return "the line is " + TextLines.TOO_LONG;
    }
    return failure instanceof EOFException || failure.getMessage() == null
        ? "the file ends early"
        : "cannot be read: " + failure.getMessage();
  }

  /** Returns a name's extension in lower case, ignoring that of its compression; or "". */
  public static String extension(String name) {
    String plain = COMPRESSED.matcher(name.toLowerCase(Locale.ROOT)).replaceFirst("");
    String own = FilenameUtils.getName(plain);
    return own.contains(".") ? own.substring(own.lastIndexOf('.') + 1) : "";
  }

  /** Returns the extension of this file's name. */
  public String extension() {
    return extension(name);
  }

  /** Returns what messages call this file. */
  public String name() {
    return name;
  }

  /** Returns the file and a line or row, for a message. Line 0 is the whole file. */
  public String place(long line) {
    return line == 0 ? name : name + unit + line;
  }

  /** Returns the place that reading has reached. */
  public String place() {
    return place(lines == null ? 0 : lines.number() + 1);
  }

  /** Makes places count rows, as a spreadsheet does. */
  public void countRows() {
    unit = " row ";
  }

  /** Returns a complaint about a line, or about the whole file if that is 0. */
  public BadInputException refuse(long line, String cause) {
    return new BadInputException(place(line) + ": " + cause);
  }

  /** Returns a complaint about the place at which reading failed. */
  public BadInputException refuse(IOException failure) {
    return new BadInputException(place() + ": " + cause(failure), failure);
  }

  /** Returns whether the writer may be waiting for answers before it sends more. */
  public boolean isPipe() {
    return pipe && copy == null;
  }

  /** Returns the start of the file. */
  public Preview preview() {
    return preview;
  }

  /** Lengthens a pipe's preview for as long as its text passes a test. */
  public void awaitWhile(Predicate<String> incomplete) throws IOException {
    preview.readWhile(incomplete);
  }

  /** Refuses a file that is not text. */
  public void requireText() {
    if (!preview.isText()) {
      throw refuse(
          0,
          "is not text. Unpack an archive, save a spreadsheet as XLSX or CSV with no password,"
              + " and save other documents as UTF-8 text");
    }
  }

  /** Returns the bytes. Only one of the methods that return the content may be called. */
  public InputStream bytes() throws IOException {
    return copy == null ? preview.bytes() : closeLater(Files.newInputStream(copy));
  }

  /** Returns the bytes as MIME needs them: in UTF-8 if they had a byte-order mark. */
  public InputStream eightBitBytes() throws IOException {
    return preview.isMarked()
        ? ReaderInputStream.builder().setReader(reader()).setCharset(UTF_8).get()
        : bytes();
  }

  /** Returns the text. */
  public Reader reader() throws IOException {
    return new TextDecoder(bytes());
  }

  /** Returns all the text, or refuses one that passes the limit. */
  public String readAll() throws IOException {
    if (preview.isWhole()) {
      return preview.text();
    }
    StringWriter text = new StringWriter();
    if (IOUtils.copyLarge(reader(), text, 0, TextLines.LONGEST + 1L) > TextLines.LONGEST) {
      throw refuse(0, "the text is " + TextLines.TOO_LONG);
    }
    return text.toString();
  }

  /** Returns the text's lines. */
  public TextLines lines() throws IOException {
    lines = new TextLines(reader(), isPipe());
    return lines;
  }

  /** Returns the lines with one character for each byte. */
  public TextLines rawLines() throws IOException {
    lines = new TextLines(new InputStreamReader(eightBitBytes(), ISO_8859_1), isPipe());
    return lines;
  }

  /** Returns whether {@link #lookAhead} needs no copy. */
  public boolean isOnDisk() {
    return file != null || copy != null;
  }

  /** Returns the text for a pass of its own, which the caller closes. */
  public Reader lookAhead() throws IOException {
    return new TextDecoder(Inputs.open(file == null ? onDisk() : file));
  }

  /**
   * Returns a file with the decompressed bytes. It is a temporary copy if need be, which must be
   * asked for before reading starts.
   */
  public Path onDisk() throws IOException {
    if (file != null && !Inputs.isCompressed(file)) {
      return file;
    } else if (copy == null) {
      Path temporary = Files.createTempFile("dataless-input", null);
      closeLater(() -> Files.deleteIfExists(temporary));
      try (OutputStream out = Files.newOutputStream(temporary)) {
        preview.bytes().transferTo(out);
      }
      copy = temporary;
    }
    return copy;
  }

  /** Returns whether another record can be had without waiting for a writer. */
  public boolean isReady() {
    return !isPipe() || preview.isWhole() || (lines != null && lines.isReady());
  }

  /** Returns how many of the stored bytes have been read. */
  public long position() {
    return Math.max(position, stored.getCount());
  }

  /** Sets the position, for a reader that does not go through the file from start to end. */
  public void position(long bytes) {
    position = copy == null ? bytes : 0;
  }

  /** Returns a resource, which will be closed with this file. */
  public <T extends Closeable> T closeLater(T resource) {
    resources.push(resource);
    return resource;
  }

  @Override
  public void close() {
    resources.forEach(IOUtils::closeQuietly);
  }
}

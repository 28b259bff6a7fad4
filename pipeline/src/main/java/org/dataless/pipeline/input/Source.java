package org.dataless.pipeline.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.dataless.formats.Inputs;
import org.dataless.formats.Table;
import org.dataless.formats.TextLines;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** An open file or pipe, decompressed, with a preview of its start from which to tell its kind. */
final class Source implements Closeable {
  static final Path STANDARD_INPUT = Path.of("-");

  /**
   * Stands for bytes that do not fit the encoding. It is a noncharacter, because texts from the web
   * often hold U+FFFD in their own right.
   */
  static final char UNDECODED = '\uFDEF';

  private static final int HEAD = 1 << 17;
  private static final Pattern COMPRESSED = Pattern.compile("\\.(gz|bz2|xz|zst)$");
  private static final int GLANCE = 2000;

  private final String name;
  private final @Nullable Path file;
  private final BoundedInputStream stored;
  private final InputStream rest;
  private byte[] head = new byte[1 << 12];
  private int length;
  private boolean ended;
  private @Nullable IOException failure;
  private final Charset charset;
  private final String preview;
  private @Nullable TextLines lines;

  /**
   * Opens a stream.
   *
   * @param file null if the bytes can be read only once
   * @param patient whether to wait for a full preview
   */
  private Source(String name, @Nullable Path file, InputStream in, boolean patient)
      throws IOException {
    this.name = name;
    this.file = file;
    stored = BoundedInputStream.builder().setInputStream(in).get();
    rest = Inputs.decompress(stored);
    readHead(patient);
    charset = Inputs.charset(new ByteArrayInputStream(head, 0, wholeCharacters()));
    String start = new String(head, 0, length, charset);
    preview = start.startsWith("\uFEFF") ? start.substring(1) : start;
  }

  /** Opens a file of settings, such as labels, which must be text. */
  static Source open(Path file) {
    Source source = open(file, nameOf(file), System.in, true);
    source.requireText();
    return source;
  }

  /** Opens a file, which messages call by {@code name}. */
  static Source open(Path file, String name, InputStream standardInput) {
    return open(file, name, standardInput, false);
  }

  private static Source open(Path file, String name, InputStream standardInput, boolean patient) {
    InputStream in = null;
    try {
      if (file.equals(STANDARD_INPUT)) {
        return new Source(name, null, standardInput, patient);
      } else if (Files.isDirectory(file)) {
        throw new BadInputException(name + ": is a folder, where a file is needed");
      } else if (!Files.isReadable(file)) {
        throw Files.exists(file) ? new AccessDeniedException(name) : new NoSuchFileException(name);
      }
      in = new FileInputStream(file.toFile());
      boolean regular = Files.isRegularFile(file);
      return new Source(name, regular ? file : null, in, regular || patient);
    } catch (IOException e) {
      IOUtils.closeQuietly(in);
      throw new BadInputException(name + ": " + cause(e), e);
    }
  }

  /** Opens text that is already in memory. */
  static Source of(String content, String name) {
    return open(
        STANDARD_INPUT, name, new ByteArrayInputStream(("\uFEFF" + content).getBytes(UTF_8)), true);
  }

  static String nameOf(Path file) {
    return file.equals(STANDARD_INPUT) ? "standard input" : file.toString();
  }

  /** Says in a user's words why reading failed. */
  static String cause(IOException failure) {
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

  /** Returns a name's extension in lower case, ignoring that of its compression. */
  static String extension(String name) {
    String plain = COMPRESSED.matcher(name.toLowerCase(Locale.ROOT)).replaceFirst("");
    return plain.substring(plain.lastIndexOf('.') + 1);
  }

  String extension() {
    String own = FilenameUtils.getName(COMPRESSED.matcher(name).replaceFirst(""));
    return own.contains(".") ? extension(own) : "";
  }

  String name() {
    return name;
  }

  String place(long line) {
    return name + " line " + line;
  }

  /** Returns whether the writer may be waiting for answers before it sends more. */
  boolean isPipe() {
    return file == null;
  }

  String preview() {
    return preview;
  }

  /** Returns whether the preview is all that there is. */
  boolean isWhole() {
    return ended;
  }

  /** Returns the first line that is not blank, stripped. */
  String firstLine() {
    return preview.lines().filter(line -> !line.isBlank()).findFirst().orElse("").strip();
  }

  /** Returns the preview, without a last line that may be cut. */
  String firstLines() {
    int end = preview.lastIndexOf('\n');
    return ended || end < 0 ? preview : preview.substring(0, end);
  }

  /** Opens the text as a table, whose header is known by the keys of some {@code names}. */
  Table table(Collection<String> names, char usualSeparator) throws IOException {
    return new Table(firstLines(), lines(true), names, usualSeparator);
  }

  void requireText() {
    // Random bytes are one tenth controls. Text has a stray one, and the escapes of colours.
    String start = preview.substring(0, Math.min(preview.length(), GLANCE));
    long controls =
        start.chars().filter(c -> c < ' ' && c != 0x1B && !Character.isWhitespace(c)).count();
    if (start.startsWith("%PDF-") || controls > 2 + start.length() / 50) {
      close();
      throw new BadInputException(
          name
              + ": is not text. Unpack an archive, save a spreadsheet as CSV, and save other"
              + " documents as UTF-8 text");
    }
  }

  /**
   * Returns the bytes as MIME needs them: with no byte-order mark, and in UTF-8 if they had one.
   */
  InputStream eightBitBytes() throws IOException {
    if (length == 0 || new String(head, 0, Math.min(length, 4), charset).charAt(0) != '\uFEFF') {
      return bytes();
    }
    Reader text = reader(false);
    IOUtils.skip(text, 1);
    return ReaderInputStream.builder().setReader(text).setCharset(UTF_8).get();
  }

  private InputStream bytes() {
    return new SequenceInputStream(
        new ByteArrayInputStream(head, 0, length),
        failure == null ? rest : new BrokenInputStream(failure));
  }

  /**
   * Returns the text, with its byte-order mark if it has one.
   *
   * @param thorough whether to judge the encoding on the whole file, which costs a pass over it
   */
  Reader reader(boolean thorough) {
    Charset best = charset;
    if (thorough && file != null && !ended && preview.chars().allMatch(c -> c < 0x80)) {
      try (InputStream again = Inputs.open(file)) {
        best = Inputs.charset(again);
      } catch (IOException damaged) {
        // Reading for real will meet the damage too, and can say where it is.
      }
    }
    return new InputStreamReader(
        bytes(),
        best.newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(UNDECODED)));
  }

  TextLines lines(boolean thorough) {
    lines = new TextLines(reader(thorough), isPipe());
    return lines;
  }

  /** Returns the lines with one character for each byte. */
  TextLines rawLines() throws IOException {
    lines = new TextLines(new InputStreamReader(eightBitBytes(), ISO_8859_1), isPipe());
    return lines;
  }

  /** Returns whether another record can be had without waiting for a writer. */
  boolean isReady() {
    return !isPipe() || ended || (lines != null && lines.isReady());
  }

  /** Returns the place that reading has reached. */
  String place() {
    return lines == null ? name : place(lines.number() + 1);
  }

  /** Returns how many of the stored bytes have been read. */
  long position() {
    return stored.getCount();
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(rest, stored);
  }

  private void readHead(boolean patient) throws IOException {
    while (length < HEAD && !ended && (patient || rest.available() > 0 || needsMore())) {
      if (length == head.length) {
        head = Arrays.copyOf(head, length * 2);
      }
      try {
        int count = rest.read(head, length, head.length - length);
        ended = count < 0;
        length += Math.max(count, 0);
      } catch (IOException damaged) {
        if (length == 0) {
          throw damaged;
        }
        failure = damaged;
        return;
      }
    }
  }

  /** A pipe is read no further than its first line, or its first message's headers. */
  private boolean needsMore() {
    String text = new String(head, 0, length, ISO_8859_1);
    return !text.stripLeading().contains("\n") || Message.isInHeaders(text);
  }

  /** A character that is cut in two would rule out UTF-8. */
  private int wholeCharacters() {
    int end = length;
    while (!ended && end > 1 && head[end - 1] < 0) {
      end--;
    }
    return end > 1 ? end : length;
  }
}

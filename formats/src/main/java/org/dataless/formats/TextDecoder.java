package org.dataless.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sigpwned.chardet4j.com.ibm.icu.text.CharsetDetector;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Turns bytes into text in one pass, without the byte-order mark. They are UTF-8 unless the first
 * character outside ASCII is not. ICU's detector is then asked once, about the bytes at hand, and a
 * few accents that show it no language are Windows-1252.
 */
public final class TextDecoder extends Reader {
  /**
   * Stands for bytes that do not fit the encoding. It is a noncharacter, because texts from the web
   * often hold U+FFFD in their own right.
   */
  public static final char UNDECODED = '\uFDEF';

  /** Why a record with {@link #UNDECODED} in it cannot be used. */
  public static final String MISFIT =
      "has bytes that do not fit the file's encoding. Save it as UTF-8";

  private static final int BUFFER = 1 << 15;

  /** With fewer bytes outside ASCII, ICU takes French for Czech or Turkish. */
  private static final int FEWEST_BYTES = 10;

  private static final Set<String> OTHER_LATIN =
      Set.of("ISO-8859-2", "windows-1250", "ISO-8859-9", "windows-1254");

  /** ICU gives up to this confidence to any encoding that the bytes merely do not rule out. */
  private static final int NO_EVIDENCE = 15;

  private final InputStream in;
  private final ByteBuffer bytes;
  private final CharBuffer text;
  private CharsetDecoder decoder = UTF_8.newDecoder();
  private boolean settled;
  private boolean started;
  private boolean ended;
  private boolean marked;

  /** Decodes a stream. */
  public TextDecoder(InputStream in) {
    this(in, BUFFER);
  }

  /** Decodes a stream with buffers of some size, which bounds what the detector sees. */
  TextDecoder(InputStream in, int size) {
    this.in = in;
    bytes = ByteBuffer.allocate(size).flip();
    text = CharBuffer.allocate(size).flip();
  }

  /** Returns the text of some bytes. */
  public static String decode(byte[] bytes) throws IOException {
    return of(bytes, bytes.length).readAll();
  }

  static TextDecoder of(byte[] bytes, int length) {
    return new TextDecoder(
        new ByteArrayInputStream(bytes, 0, length), Math.min(BUFFER, length + 16));
  }

  /** Returns whether the text so far had a byte-order mark, or was not UTF-8. */
  boolean isMarkedOrLegacy() {
    return marked || !decoder.charset().equals(UTF_8);
  }

  boolean isMarked() {
    return marked;
  }

  String readAll() throws IOException {
    StringBuilder all = new StringBuilder();
    while (fill()) {
      all.append(text.array(), text.position(), text.remaining());
      text.position(text.limit());
    }
    return all.toString();
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, text.remaining());
    text.get(into, offset, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private boolean fill() throws IOException {
    while (!text.hasRemaining()) {
      if (ended && !bytes.hasRemaining()) {
        return false;
      }
      int from = bytes.position();
      CoderResult result = decoder.decode(bytes, text.clear(), ended);
      text.flip();
      // Only in ASCII are there as many characters as bytes.
      settled |= text.limit() != bytes.position() - from;
      if (text.hasRemaining()) {
        if (!started && text.charAt(0) == '\uFEFF') {
          marked = true;
          text.get();
        }
        started = true;
      } else if (result.isUnderflow()) {
        readMore();
      } else if (settled) {
        bytes.position(bytes.position() + result.length());
        text.clear().put(UNDECODED).flip();
      } else {
        detect();
      }
    }
    return true;
  }

  private void detect() throws IOException {
    settled = true;
    while (!ended && bytes.remaining() < bytes.capacity() / 2 && in.available() > 0) {
      readMore();
    }
    byte[] sample = Arrays.copyOfRange(bytes.array(), bytes.position(), bytes.limit());
    boolean few =
        IntStream.range(0, sample.length).filter(i -> sample[i] < 0).count() < FEWEST_BYTES;
    String name =
        Arrays.stream(new CharsetDetector().setText(sample).detectAll())
            .filter(match -> match.getConfidence() > NO_EVIDENCE)
            // Hebrew's "-I" only says in which order to show the letters.
            .map(match -> match.getName().replaceFirst("-I$", ""))
            .filter(found -> Charset.isSupported(found) && !(few && OTHER_LATIN.contains(found)))
            .findFirst()
            .orElse("windows-1252");
    decoder = WindowsCharsets.widened(Charset.forName(name)).newDecoder();
  }

  private void readMore() throws IOException {
    bytes.compact().flip();
    int count = in.read(bytes.array(), bytes.limit(), bytes.capacity() - bytes.limit());
    ended = count < 0;
    bytes.limit(bytes.limit() + Math.max(0, count));
  }
}

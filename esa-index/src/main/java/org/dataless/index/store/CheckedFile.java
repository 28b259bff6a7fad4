package org.dataless.index.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.zip.CRC32;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.OutputStreamIndexOutput;
import org.dataless.index.BadInputException;

/**
 * A read-only file of any size, verified in full when it is opened.
 *
 * <p>Layout: Lucene's codec header (magic, kind, version), a little-endian body, and Lucene's
 * footer (magic, 0, CRC-32 of all before it).
 *
 * <p>The mapping is released by the garbage collector and never by hand, because unmapping under a
 * read in flight crashes JDK 17.
 */
public final class CheckedFile {
  /** The format version of a model's files. */
  public static final int VERSION = 1;

  // A buffer starts at each GiB and runs on for two, so that no record straddles its end.
  private static final int SHIFT = 30;
  private static final long MASK = (1L << SHIFT) - 1;

  private final ByteBuffer[] buffers;
  private final long length;
  private final long start;
  private final int version;

  private CheckedFile(ByteBuffer[] buffers, long length, String name, String kind, int newest) {
    this.buffers = buffers;
    this.length = length;
    this.start = CodecUtil.headerLength(codec(kind));
    version = checkHeader(name, kind, newest);
    checkFooter(name);
  }

  /** Starts a file in the format version of a model's files. */
  public static IndexOutput create(OutputStream stream, String kind) throws IOException {
    return create(stream, kind, VERSION);
  }

  /** Starts a file of the given kind; {@link #finish} ends it. */
  public static IndexOutput create(OutputStream stream, String kind, int version)
      throws IOException {
    IndexOutput out = new OutputStreamIndexOutput(kind, kind, stream, 1 << 16);
    CodecUtil.writeHeader(out, codec(kind), version);
    return out;
  }

  /** Starts the file that holds one component of a model. */
  public static IndexOutput create(Path folder, String kind) throws IOException {
    return create(Files.newOutputStream(folder.resolve(fileName(kind))), kind);
  }

  /** Writes the footer and closes the file. */
  public static void finish(IndexOutput out) throws IOException {
    try (out) {
      CodecUtil.writeFooter(out);
    }
  }

  /** Returns the name of the file that holds one component of a model. */
  public static String fileName(String kind) {
    return kind + ".bin";
  }

  /** Maps and verifies one component of a model. */
  public static CheckedFile open(Path folder, String kind) {
    return map(folder.resolve(fileName(kind)), kind);
  }

  /**
   * Maps a copy of a component, which disappears from {@code scratch} by itself. A mapping cannot
   * be undone at will, and Windows refuses to rename a folder while a file in it is mapped.
   */
  public static CheckedFile openCopy(Path folder, String kind, Path scratch) throws IOException {
    Path copy = Files.createTempFile(scratch, "." + kind, null);
    try {
      Files.copy(folder.resolve(fileName(kind)), copy, StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException e) {
      Files.deleteIfExists(copy);
      throw e;
    }
    return map(copy, kind, StandardOpenOption.DELETE_ON_CLOSE);
  }

  /** Maps and verifies a file of any name. */
  public static CheckedFile map(Path path, String kind) {
    return map(path, kind, StandardOpenOption.READ);
  }

  private static CheckedFile map(Path path, String kind, StandardOpenOption option) {
    try (FileChannel channel = FileChannel.open(path, option)) {
      long length = channel.size();
      ByteBuffer[] buffers = new ByteBuffer[(int) (length >>> SHIFT) + 1];
      for (int i = 0; i < buffers.length; i++) {
        long from = (long) i << SHIFT;
        long size = Math.min(length - from, Integer.MAX_VALUE);
        buffers[i] = channel.map(FileChannel.MapMode.READ_ONLY, from, size);
        buffers[i].order(ByteOrder.LITTLE_ENDIAN);
      }
      return new CheckedFile(buffers, length, path.toString(), kind, VERSION);
    } catch (NoSuchFileException e) {
      throw new BadInputException(path + ": this file of the model is missing", e);
    } catch (IOException e) {
      throw new BadInputException(path + ": cannot be read: " + e.getMessage(), e);
    }
  }

  /**
   * Verifies a file of under 1 GiB that is already in memory, of any version up to {@code newest}.
   * The {@code name} is for messages.
   */
  public static CheckedFile of(byte[] bytes, String name, String kind, int newest) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    return new CheckedFile(new ByteBuffer[] {buffer}, bytes.length, name, kind, newest);
  }

  private static String codec(String kind) {
    return "dataless-" + kind;
  }

  private int checkHeader(String name, String kind, int newest) {
    if (length < start + CodecUtil.footerLength()) {
      throw new BadInputException(
          "%s: truncated, or not a dataless %s file (%s bytes)".formatted(name, kind, length));
    }
    byte[] header = new byte[(int) start];
    getBytes(0, header, header.length);
    try {
      return CodecUtil.checkHeader(new ByteArrayDataInput(header), codec(kind), 1, newest);
    } catch (IndexFormatTooNewException e) {
      checkFooter(name);
      throw tooNew(name, e.getVersion(), newest);
    } catch (IndexFormatTooOldException e) {
      throw new BadInputException(name + ": damaged: it names no known format version", e);
    } catch (IOException | IndexOutOfBoundsException | NegativeArraySizeException e) {
      throw new BadInputException(name + ": damaged, or not a dataless " + kind + " file", e);
    }
  }

  static BadInputException tooNew(String name, int version, int newest) {
    return new BadInputException(
        "%s: too new: it has format %s, and this release reads format %s. Upgrade dataless."
            .formatted(name, version, newest));
  }

  private void checkFooter(String name) {
    if (Integer.reverseBytes(getInt(end())) != CodecUtil.FOOTER_MAGIC) {
      throw new BadInputException(
          name + ": truncated or damaged: no end mark after " + length + " bytes");
    }
    CRC32 crc = new CRC32();
    long covered = length - Long.BYTES;
    for (long at = 0; at < covered; at += MASK + 1) {
      crc.update(slice(at, (int) Math.min(covered - at, MASK + 1)));
    }
    if (crc.getValue() != checksum()) {
      throw new BadInputException(
          "%s: damaged: its checksum should be %08x, and is %08x"
              .formatted(name, checksum(), crc.getValue()));
    }
  }

  private long checksum() {
    return Long.reverseBytes(getLong(length - Long.BYTES));
  }

  /** Returns the size and the checksum, which tie this file to a manifest. */
  public String identity() {
    return length + " bytes, crc32 " + Long.toHexString(checksum());
  }

  /** Returns the file's format version. */
  public int version() {
    return version;
  }

  /** Returns the position of the body's first byte. */
  public long start() {
    return start;
  }

  /** Returns the position after the body's last byte. */
  public long end() {
    return length - CodecUtil.footerLength();
  }

  public int getInt(long at) {
    return buffers[(int) (at >>> SHIFT)].getInt((int) (at & MASK));
  }

  public long getLong(long at) {
    return buffers[(int) (at >>> SHIFT)].getLong((int) (at & MASK));
  }

  public float getFloat(long at) {
    return Float.intBitsToFloat(getInt(at));
  }

  void getBytes(long at, byte[] into, int count) {
    buffers[(int) (at >>> SHIFT)].get((int) (at & MASK), into, 0, count);
  }

  public ByteBuffer slice(long at, int count) {
    return buffers[(int) (at >>> SHIFT)]
        .slice((int) (at & MASK), count)
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  public static void writeFloat(IndexOutput out, float value) throws IOException {
    out.writeInt(Float.floatToIntBits(value));
  }
}

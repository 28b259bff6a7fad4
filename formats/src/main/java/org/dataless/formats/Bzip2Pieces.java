package org.dataless.formats;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a bzip2 file before each of its 48-bit marks, which start a block or end a stream and may
 * stand at any bit. A CRC follows each mark.
 */
final class Bzip2Pieces {
  private static final long BLOCK = 0x314159265359L;
  private static final long END = 0x177245385090L;
  private static final int MARK_BITS = 48;
  private static final int CRC_BITS = 32;
  private static final int HEADER_BYTES = 4;

  /** A block holds 900,000 bytes, and packing adds little to the worst of them. */
  static final int LONGEST_PIECE = 1 << 22;

  /** Whether two bytes occur in a mark, at some shift, just before the byte that ends it. */
  private static final boolean[] NEAR_END = new boolean[1 << 16];

  static {
    for (int shift = 0; shift < 8; shift++) {
      NEAR_END[(int) (BLOCK << shift >>> 8) & 0xFFFF] = true;
      NEAR_END[(int) (END << shift >>> 8) & 0xFFFF] = true;
    }
  }

  private final InputStream in;
  private byte[] buffer = new byte[1 << 16];
  private long bufferOffset;
  private int length;
  private int scanned;
  private long window;
  private int pieceStart = 8 * HEADER_BYTES;
  private boolean drained;

  /** The bits from one mark to the next. {@code start} is the mark's position in the file. */
  static final class Piece {
    private final byte[] bytes;
    final long start;
    final int bits;

    private Piece(byte[] bytes, long start, int bits) {
      this.bytes = bytes;
      this.start = start;
      this.bits = bits;
    }

    boolean isBlock() {
      return read(0, MARK_BITS) == BLOCK;
    }

    /** Returns whether this is a stream's end, followed by just the next one's header or none. */
    boolean isEnd(boolean last) {
      int rest = bits - MARK_BITS - CRC_BITS;
      return read(0, MARK_BITS) == END && rest >= 0 && rest / 8 == (last ? 0 : HEADER_BYTES);
    }

    int crc() {
      return (int) read(MARK_BITS, CRC_BITS);
    }

    /** Returns this piece with the next, undoing a cut at data that only looked like a mark. */
    Piece join(Piece next) {
      int shared = (int) (next.start / 8 - start / 8);
      byte[] joined = Arrays.copyOf(bytes, shared + next.bytes.length);
      System.arraycopy(next.bytes, 0, joined, shared, next.bytes.length);
      return new Piece(joined, start, bits + next.bits);
    }

    /** Returns a whole bzip2 stream that holds just this block. */
    byte[] asStream() {
      byte[] stream = Arrays.copyOf(new byte[] {'B', 'Z', 'h', '9'}, HEADER_BYTES + bits / 8 + 11);
      int shift = (int) (start & 7);
      for (int i = 0; i < bits / 8; i++) {
        stream[HEADER_BYTES + i] = (byte) (byteAt(i) << shift | byteAt(i + 1) >>> (8 - shift));
      }
      int at = 8 * HEADER_BYTES + bits / 8 * 8;
      at = write(stream, at, read(bits / 8 * 8, bits % 8), bits % 8);
      at = write(stream, at, END, MARK_BITS);
      write(stream, at, crc(), CRC_BITS);
      return stream;
    }

    private int byteAt(int index) {
      return index < bytes.length ? bytes[index] & 0xFF : 0;
    }

    private long read(int from, int count) {
      long value = 0;
      for (int bit = (int) (start & 7) + from, end = bit + count; bit < end; bit++) {
        value = value << 1 | (byteAt(bit / 8) >>> (7 - bit % 8) & 1);
      }
      return value;
    }

    private static int write(byte[] into, int from, long value, int count) {
      for (int i = 0; i < count; i++) {
        into[(from + i) / 8] |= (byte) ((value >>> (count - 1 - i) & 1) << (7 - (from + i) % 8));
      }
      return from + count;
    }
  }

  Bzip2Pieces(InputStream in) {
    this.in = in;
  }

  /** Returns the next piece, or null after the last. */
  @Nullable Piece next() throws IOException {
    while (!drained) {
      int mark = scan();
      if (mark >= 0) {
        return cut(mark);
      }
      // With no mark in so long, the piece is damaged, and nothing after it matters.
      if (length - pieceStart / 8 > LONGEST_PIECE || !fill()) {
        drained = true;
        return cut(Math.max(pieceStart, 8 * length));
      }
    }
    return null;
  }

  private int scan() {
    long bits = window;
    int found = -1;
    int at = scanned;
    while (at < length && found < 0) {
      bits = bits << 8 | (buffer[at++] & 0xFF);
      if (NEAR_END[(int) (bits >>> 8) & 0xFFFF]) {
        for (int shift = 0; shift < 8; shift++) {
          long candidate = bits >>> shift & ((1L << MARK_BITS) - 1);
          int start = 8 * at - shift - MARK_BITS;
          found = (candidate == BLOCK || candidate == END) && start > pieceStart ? start : found;
        }
      }
    }
    window = bits;
    scanned = at;
    return found;
  }

  private Piece cut(int end) {
    byte[] bytes = Arrays.copyOfRange(buffer, pieceStart / 8, (end + 7) / 8);
    Piece piece = new Piece(bytes, 8 * bufferOffset + pieceStart, end - pieceStart);
    pieceStart = end;
    return piece;
  }

  private boolean fill() throws IOException {
    if (length == buffer.length) {
      int dropped = pieceStart / 8;
      buffer =
          Arrays.copyOfRange(buffer, dropped, dropped + Math.max(length, 2 * (length - dropped)));
      bufferOffset += dropped;
      length -= dropped;
      scanned -= dropped;
      pieceStart -= 8 * dropped;
    }
    int count = in.read(buffer, length, buffer.length - length);
    length += Math.max(0, count);
    return count >= 0;
  }
}

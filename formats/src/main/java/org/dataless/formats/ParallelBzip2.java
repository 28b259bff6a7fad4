package org.dataless.formats;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.input.UnsynchronizedByteArrayInputStream;
import org.dataless.formats.Bzip2Pieces.Piece;

/**
 * Decodes a bzip2 file's blocks on several threads. Cutting at blocks rather than at streams needs
 * no index, and serves single-stream dumps as well as multistream ones.
 */
public final class ParallelBzip2 extends InputStream {
  private final Bzip2Pieces pieces;
  private final ExecutorService pool;
  private final Executor executor;
  private final int window;
  private final Deque<Job> jobs = new ArrayDeque<>();
  private InputStream block = InputStream.nullInputStream();
  private int streamCrc;

  private record Job(Piece piece, CompletableFuture<Optional<byte[]>> bytes) {}

  public ParallelBzip2(InputStream in, int threads) {
    pieces = new Bzip2Pieces(in);
    pool = Executors.newFixedThreadPool(threads, ParallelBzip2::daemon);
    executor = threads > 1 ? pool : Runnable::run;
    window = 2 * threads + 2;
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "dataless-bzip2");
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] into, int from, int length) throws IOException {
    while (block.available() == 0) {
      if (!advance()) {
        return -1;
      }
    }
    return block.read(into, from, length);
  }

  private boolean advance() throws IOException {
    for (Piece piece; jobs.size() < window && (piece = pieces.next()) != null; ) {
      Piece next = piece;
      jobs.add(new Job(next, CompletableFuture.supplyAsync(() -> decode(next), executor)));
    }
    Job job = jobs.poll();
    if (job == null) {
      return false;
    }
    Piece piece = job.piece();
    if (piece.isEnd(jobs.isEmpty()) && piece.crc() == streamCrc) {
      streamCrc = 0;
      return true;
    }
    if (jobs.isEmpty() && piece.bits < 8 * Bzip2Pieces.LONGEST_PIECE) {
      throw new IOException(
          "the bzip2 data ends early or is damaged, at byte " + (piece.start + piece.bits) / 8);
    }
    Optional<byte[]> bytes = job.bytes().join();
    if (bytes.isEmpty() && jobs.size() > 1) {
      bytes = decode(piece.join(jobs.remove().piece()));
    }
    if (bytes.isEmpty()) {
      throw new IOException("the bzip2 data is damaged, in the block at byte " + piece.start / 8);
    }
    block = new ByteArrayInputStream(bytes.get());
    streamCrc = Integer.rotateLeft(streamCrc, 1) ^ piece.crc();
    return true;
  }

  private static Optional<byte[]> decode(Piece piece) {
    if (!piece.isBlock()) {
      return Optional.empty();
    }
    // The decoder reads a byte at a time, and a lock for each would take much of its time.
    try (InputStream in =
        new BZip2CompressorInputStream(
            UnsynchronizedByteArrayInputStream.builder().setByteArray(piece.asStream()).get())) {
      return Optional.of(in.readAllBytes());
    } catch (IOException damaged) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    pool.shutdown();
  }
}

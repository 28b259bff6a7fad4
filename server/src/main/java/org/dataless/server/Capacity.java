package org.dataless.server;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpStatus;

/**
 * Bounds the requests that are open, those that are worked on, and the heap that they take. A
 * request takes one place for each 256 KB of its body, and a worker only once that has arrived, so
 * that a slow sender holds up nobody's work. It then reserves heap for that work. One that needs
 * more than there is to reserve runs alone.
 */
final class Capacity {
  static final int PLACES = 256;

  /** The usual heap for work, in bytes. The rest is for bodies, the cache and the collector. */
  static final long WORK_BYTES = Runtime.getRuntime().maxMemory() / 4;

  private static final int BYTES_PER_PLACE = 256 << 10;

  /** What a byte of a body grows to, once it has been parsed, cleaned and split into words. */
  private static final int WORK_PER_BYTE = 16;

  private final Semaphore places;
  private final Semaphore workers;
  private final Semaphore kilobytes;
  private final int allKilobytes;
  private final Duration patience;

  /**
   * Lets {@code workers} requests work at once. Each may wait, and then work, for {@code patience}.
   */
  Capacity(int places, int workers, long workBytes, Duration patience) {
    this.places = new Semaphore(places);
    this.workers = new Semaphore(workers);
    allKilobytes = (int) Math.min(Integer.MAX_VALUE, workBytes >> 10);
    // Fair, so that small requests cannot keep a large one waiting for ever.
    kilobytes = new Semaphore(allKilobytes, true);
    this.patience = patience;
  }

  /** Returns a request's claim, which holds nothing yet. */
  Claim claim() {
    return new Claim();
  }

  private static RefusalException busy() {
    return new RefusalException(
        HttpStatus.SERVICE_UNAVAILABLE_503, "the service is busy. Try again shortly");
  }

  private void await(Semaphore semaphore, int permits) {
    try {
      if (!semaphore.tryAcquire(permits, patience.toNanos(), TimeUnit.NANOSECONDS)) {
        throw busy();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new RefusalException(HttpStatus.SERVICE_UNAVAILABLE_503, "the service is stopping");
    }
  }

  /** What one request holds. */
  final class Claim implements AutoCloseable {
    private int heldPlaces;
    private int heldKilobytes;
    private boolean working;
    private boolean timed;
    private long deadline;

    /**
     * Reads a body, and then waits for a worker and for heap.
     *
     * @param length the length that was declared, or a negative number
     */
    byte[] start(InputStream in, long length, Limit limit) throws IOException {
      limit.check(length);
      int step = length >= 0 && length < BYTES_PER_PLACE ? (int) length + 1 : BYTES_PER_PLACE;
      List<byte[]> pieces = new ArrayList<>();
      int size = 0;
      while (size == pieces.size() * step) {
        if (!places.tryAcquire()) {
          throw busy();
        }
        heldPlaces++;
        byte[] piece = in.readNBytes(step);
        pieces.add(piece);
        size += piece.length;
        limit.check(size);
      }
      await(workers, 1);
      working = true;
      reserve((long) size * WORK_PER_BYTE);
      ByteBuffer body = ByteBuffer.allocate(size);
      pieces.forEach(body::put);
      return body.array();
    }

    /** Waits for more heap. */
    void reserve(long bytes) {
      int total = (int) Math.min(allKilobytes, heldKilobytes + (bytes >> 10) + 1);
      if (total > heldKilobytes) {
        // Two requests that each kept a part while they waited for the rest would block each other.
        releaseHeap();
        await(kilobytes, total);
        heldKilobytes = total;
      }
    }

    /**
     * Refuses a request that has used up its time. That counts from the first check, as sending
     * fewer texts would not shorten the wait or the preparing of labels.
     */
    void checkTime() {
      if (!timed) {
        timed = true;
        deadline = System.nanoTime() + patience.toNanos();
      } else if (System.nanoTime() - deadline > 0) {
        throw new RefusalException(
            HttpStatus.PAYLOAD_TOO_LARGE_413,
            "more than the limit of %s seconds of work. Send fewer texts at once"
                .formatted(patience.toSeconds()));
      }
    }

    /** Frees the worker and the heap, and keeps the places. */
    void endWork() {
      releaseHeap();
      if (working) {
        working = false;
        workers.release();
      }
    }

    private void releaseHeap() {
      kilobytes.release(heldKilobytes);
      heldKilobytes = 0;
    }

    @Override
    public void close() {
      endWork();
      places.release(heldPlaces);
      heldPlaces = 0;
    }
  }
}

package org.dataless.server;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpStatus;

/**
 * Bounds the requests that are open, the memory of their bodies, and those that are worked on. A
 * request takes one place for each 256 KB of its body, and a worker only once that has arrived, so
 * that a slow sender holds up nobody's work.
 */
final class Capacity {
  static final int PLACES = 256;

  private static final int BYTES_PER_PLACE = 256 << 10;

  private final Semaphore places;
  private final Semaphore workers;
  private final Duration patience;

  /**
   * Lets {@code workers} requests work at once. Each may wait, and then work, for {@code patience}.
   */
  Capacity(int places, int workers, Duration patience) {
    this.places = new Semaphore(places);
    this.workers = new Semaphore(workers);
    this.patience = patience;
  }

  /** Returns a request's claim, which holds nothing yet. */
  Claim claim() {
    return new Claim();
  }

  private static Refusal busy() {
    return new Refusal(
        HttpStatus.SERVICE_UNAVAILABLE_503, "the service is busy. Try again shortly");
  }

  /** What one request holds. */
  final class Claim implements AutoCloseable {
    private int held;
    private boolean working;
    private long deadline;

    /** Reads a body of a declared length, which is negative if unknown. */
    byte[] read(InputStream in, long length) throws IOException {
      Limit.BODY.check(length);
      if (length >= 0 && length < BYTES_PER_PLACE) {
        takePlace();
        return in.readNBytes((int) length + 1);
      }
      ByteArrayOutputStream body = new ByteArrayOutputStream();
      while (body.size() == held * BYTES_PER_PLACE) {
        takePlace();
        body.writeBytes(in.readNBytes(BYTES_PER_PLACE));
        Limit.BODY.check(body.size());
      }
      return body.toByteArray();
    }

    private void takePlace() {
      if (!places.tryAcquire()) {
        throw busy();
      }
      held++;
    }

    /** Waits for a worker. */
    void startWork() throws InterruptedException {
      working = workers.tryAcquire(patience.toNanos(), TimeUnit.NANOSECONDS);
      if (!working) {
        throw busy();
      }
      deadline = System.nanoTime() + patience.toNanos();
    }

    /** Refuses a request that has used up its time. */
    void checkTime() {
      if (System.nanoTime() - deadline > 0) {
        throw new Refusal(
            HttpStatus.PAYLOAD_TOO_LARGE_413,
            "more than the limit of %s seconds of work. Send fewer texts at once"
                .formatted(patience.toSeconds()));
      }
    }

    /** Frees the worker, and keeps the places. */
    void endWork() {
      if (working) {
        working = false;
        workers.release();
      }
    }

    @Override
    public void close() {
      endWork();
      places.release(held);
      held = 0;
    }
  }
}

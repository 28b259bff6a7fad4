package org.dataless.python;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Stream;

/**
 * Reads frames on a thread of its own, and ends the process when the pipe closes. So Java does not
 * outlive Python, even if Python is killed in the middle of a long request.
 */
final class FrameReader {
  private static final int FRAMES_AHEAD = 16;

  /** An empty item is the end of a message. */
  private final BlockingQueue<Optional<byte[]>> frames = new ArrayBlockingQueue<>(FRAMES_AHEAD);

  private FrameReader() {}

  static FrameReader start(InputStream in) {
    FrameReader reader = new FrameReader();
    Thread thread = new Thread(() -> reader.readUntilClosed(new DataInputStream(in)), "requests");
    thread.setDaemon(true);
    thread.start();
    return reader;
  }

  /** Returns the next message's frames, which arrive as they are asked for. */
  Iterator<byte[]> nextMessage() {
    return Stream.generate(this::take).takeWhile(Optional::isPresent).map(Optional::get).iterator();
  }

  private Optional<byte[]> take() {
    try {
      return frames.take();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private void readUntilClosed(DataInputStream in) {
    try {
      while (true) {
        int length = in.readInt();
        byte[] frame = new byte[Math.max(0, length)];
        in.readFully(frame);
        frames.put(length < 0 ? Optional.empty() : Optional.of(frame));
      }
    } catch (IOException | InterruptedException e) {
      // Python has gone.
    } finally {
      System.exit(0);
    }
  }
}

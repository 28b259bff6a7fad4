package org.dataless.python;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A reply to Python: some fields, and then any frames. */
record BridgeReply(Map<String, ?> fields, List<byte[]> frames) {
  BridgeReply(Map<String, ?> fields) {
    this(fields, List.of());
  }

  static BridgeReply failure(String kind, String message) {
    return new BridgeReply(Map.of("error", kind, "message", message));
  }

  /** Returns a frame of numbers that NumPy will read, which {@code filler} puts in. */
  static byte[] numbers(int count, int bytesEach, Consumer<ByteBuffer> filler) {
    byte[] frame = new byte[Math.multiplyExact(count, bytesEach)];
    filler.accept(ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN));
    return frame;
  }

  void writeTo(DataOutputStream out) throws IOException {
    write(JSON.std.asBytes(fields), out);
    for (byte[] frame : frames) {
      write(frame, out);
    }
    out.writeInt(-1);
    out.flush();
  }

  private static void write(byte[] frame, DataOutputStream out) throws IOException {
    out.writeInt(frame.length);
    out.write(frame);
  }
}

package org.dataless.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/** The body of an answer, and its media type. */
record Reply(String type, ByteBuffer content) {
  static final String JSON = "application/json";

  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER).build();

  /** Writes some JSON. */
  interface Content {
    void write(JsonGenerator json) throws IOException;
  }

  /** Returns one JSON value. */
  static Reply value(Content content) {
    ByteArrayOutputStream bytes =
        new ByteArrayOutputStream(256) {
          @Override
          public synchronized void write(byte[] more, int from, int length) {
            Limit.ANSWER.check(count + length);
            super.write(more, from, length);
          }
        };
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      content.write(json);
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Reply(JSON, ByteBuffer.wrap(bytes.toByteArray()));
  }

  /** Returns a JSON object with the fields that {@code fields} writes. */
  static Reply object(Content fields) {
    return value(
        json -> {
          json.writeStartObject();
          fields.write(json);
          json.writeEndObject();
        });
  }

  static Reply error(String message) {
    return object(json -> json.writeStringField("error", message));
  }
}

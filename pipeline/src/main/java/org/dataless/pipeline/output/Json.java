package org.dataless.pipeline.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON with every control character escaped, so that it is lossless and safe to show. */
public final class Json {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .characterEscapes(new Controls())
          .rootValueSeparator("")
          .build();

  /** Writes the fields of one object. */
  public interface Fields<T> {
    /** Writes an item's fields, without the braces around them. */
    void write(JsonGenerator json, T item) throws IOException;
  }

  private Json() {}

  /** Returns a line of UTF-8 for each item. */
  public static <T> byte[] lines(Collection<T> items, Fields<T> fields) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      for (T item : items) {
        json.writeStartObject();
        fields.write(json, item);
        json.writeEndObject();
        json.writeRaw('\n');
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Opens an array that has an item on each line. Nothing is written until it is flushed. */
  static JsonGenerator startArray(OutputStream out) throws IOException {
    DefaultPrettyPrinter layout =
        new DefaultPrettyPrinter(Separators.createDefaultInstance().withArrayEmptySeparator(""))
            .withArrayIndenter(new DefaultIndenter("", "\n"));
    JsonGenerator json = FACTORY.createGenerator(out).setPrettyPrinter(layout);
    json.writeStartArray();
    return json;
  }

  /** Writes a field that is an array of strings. */
  public static void strings(JsonGenerator json, String name, Collection<String> values)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (String value : values) {
      json.writeString(value);
    }
    json.writeEndArray();
  }

  /** Writes a field that is an array of objects. */
  public static <T> void objects(
      JsonGenerator json, String name, Collection<T> items, Fields<T> fields) throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      json.writeStartObject();
      fields.write(json, item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** Writes a field that maps names to scores, which are computed in single precision. */
  public static void scores(JsonGenerator json, String name, Map<String, Double> scores)
      throws IOException {
    json.writeObjectFieldStart(name);
    for (Map.Entry<String, Double> score : scores.entrySet()) {
      json.writeNumberField(score.getKey(), score.getValue().floatValue());
    }
    json.writeEndObject();
  }

  private static final class Controls extends CharacterEscapes {
    private static final long serialVersionUID = 1L;

    private final int[] ascii = standardAsciiEscapesForJSON();

    Controls() {
      ascii[0x7F] = ESCAPE_STANDARD;
    }

    @Override
    public int[] getEscapeCodesForAscii() {
      return ascii;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int c) {
      return Printable.isControl(c) ? new SerializedString("\\u%04X".formatted(c)) : null;
    }
  }
}

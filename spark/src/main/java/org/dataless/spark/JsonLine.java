package org.dataless.spark;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A line that holds one JSON object.
 *
 * @param bytes the line
 * @param keys the object's keys
 * @param text its text; null if it has none
 * @param end where its closing brace is
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
record JsonLine(byte[] bytes, List<String> keys, @Nullable String text, int end) {
  private static final JsonFactory JSON = new JsonFactory();

  /** Returns null unless the line is strict JSON, and its text is a string, null or absent. */
  static @Nullable JsonLine parse(byte[] line, String textKey) {
    List<String> keys = new ArrayList<>();
    String text = null;
    try (JsonParser json = JSON.createParser(line)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        return null;
      }
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        keys.add(key);
        JsonToken value = json.nextToken();
        if (!key.equals(textKey)) {
          json.skipChildren();
        } else if (value == JsonToken.VALUE_STRING || value == JsonToken.VALUE_NULL) {
          text = json.getValueAsString();
        } else {
          return null;
        }
      }
      // It is negative if Jackson took the line for UTF-16.
      int end = (int) json.currentTokenLocation().getByteOffset();
      return end > 0 && json.nextToken() == null ? new JsonLine(line, keys, text, end) : null;
    } catch (IOException notJson) {
      return null;
    }
  }

  /** Returns this line with the fields of another object, which is given with its line's end. */
  byte[] plus(byte[] other) {
    byte[] joined = Arrays.copyOf(bytes, end + other.length - 1);
    System.arraycopy(other, 0, joined, end, other.length - 1);
    // Where the one object closed and the other opens.
    joined[end] = (byte) (keys.isEmpty() ? ' ' : ',');
    return joined;
  }

  /** Returns whether a line starts with a whole object, and has another after it. */
  static boolean goesOn(byte[] line) {
    try (JsonParser json = JSON.createParser(line)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        return false;
      }
      int end = (int) json.skipChildren().currentLocation().getByteOffset();
      return end > 0 && IntStream.range(end, line.length).anyMatch(at -> line[at] == '{');
    } catch (IOException notJson) {
      return false;
    }
  }

  static boolean isBlank(byte[] line) {
    for (byte b : line) {
      if (b != ' ' && b != '\t') {
        return false;
      }
    }
    return true;
  }
}

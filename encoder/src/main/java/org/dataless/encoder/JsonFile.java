package org.dataless.encoder;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dataless.index.BadInputException;

/** A value in one of an encoder's JSON files. A file or a field that is missing is null. */
record JsonFile(Path path, JsonElement value) {
  static JsonFile read(Path path) {
    if (!Files.exists(path)) {
      return new JsonFile(path, JsonNull.INSTANCE);
    }
    try {
      JsonElement value = JsonParser.parseString(Files.readString(path));
      if (!value.isJsonObject() && !value.isJsonArray()) {
        throw new JsonParseException("no object or array");
      }
      return new JsonFile(path, value);
    } catch (JsonParseException | IOException e) {
      throw new BadInputException(path + ": damaged or unreadable: expected JSON in UTF-8", e);
    }
  }

  boolean exists() {
    return !value.isJsonNull();
  }

  JsonFile get(String field) {
    JsonElement member = value.isJsonObject() ? value.getAsJsonObject().get(field) : null;
    return new JsonFile(path, member == null ? JsonNull.INSTANCE : member);
  }

  List<JsonFile> items() {
    return value.isJsonArray()
        ? value.getAsJsonArray().asList().stream().map(item -> new JsonFile(path, item)).toList()
        : List.of();
  }

  /** Returns a string, number or boolean as text, and otherwise the empty string. */
  String text() {
    return value.isJsonPrimitive() ? value.getAsString() : "";
  }

  /** Returns a count, or 0 if there is none. Transformers writes 1e30 for "no limit". */
  int count() {
    return text().matches("\\d{1,6}") ? Integer.parseInt(text()) : 0;
  }
}

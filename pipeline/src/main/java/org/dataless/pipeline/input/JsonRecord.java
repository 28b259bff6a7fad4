package org.dataless.pipeline.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.formats.TextLines;

/**
 * A JSON object as a table's row. A nested field is named by its path, as in {@code user.name}.
 *
 * @param values every field; an array is its items, joined by semicolons
 * @param arrays the items of the fields that are arrays
 */
record JsonRecord(Map<String, String> values, Map<String, List<String>> arrays) {
  static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder()
          .maxStringLength(TextLines.LONGEST)
          .maxNestingDepth(200)
          .build();

  static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(LIMITS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          // Python writes NaN for a missing value.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .build();

  /** Parses a line that holds one value. */
  static JsonRecord parse(String line) throws IOException {
    try (JsonParser parser = JSON.createParser(line)) {
      parser.nextToken();
      JsonRecord record = read(parser);
      if (parser.nextToken() != null) {
        throw new JsonParseException(parser, "more than one value on the line");
      }
      return record;
    }
  }

  /** Reads the value at the parser's token. A string is an object with the one field "text". */
  static JsonRecord read(JsonParser parser) throws IOException {
    JsonRecord record = new JsonRecord(new LinkedHashMap<>(), new HashMap<>());
    if (parser.hasToken(JsonToken.START_OBJECT)) {
      record.addFields("", parser);
    } else if (parser.hasToken(JsonToken.VALUE_STRING)) {
      record.values.put("text", parser.getText());
    } else {
      parser.skipChildren();
    }
    return record;
  }

  /** Says why a record could not be had. */
  static String cause(IOException failure) {
    return failure instanceof JsonProcessingException json
        ? "bad JSON: " + complaint(json)
        : Source.cause(failure);
  }

  /** Returns the parser's message, without its advice to programmers. */
  static String complaint(JsonProcessingException failure) {
    return failure
        .getOriginalMessage()
        .replaceAll("(?s)(, from `[^`]*`| \\((for|start marker).*|: enable `.*)", "");
  }

  Document document(Fields fields, String position, String place) {
    List<String> answers = null;
    if (fields.label() != null) {
      answers = Fields.value(arrays, fields.label());
      String answer = Fields.value(values, fields.label());
      answers = answers == null && answer != null ? List.of(answer) : answers;
    }
    return fields.document(values, answers, position, place);
  }

  private void addFields(String prefix, JsonParser parser) throws IOException {
    for (String field; (field = parser.nextFieldName()) != null; ) {
      String name = prefix.isEmpty() ? field : prefix + field;
      JsonToken token = parser.nextToken();
      if (token == JsonToken.START_OBJECT) {
        addFields(name + ".", parser);
      } else if (token == JsonToken.START_ARRAY) {
        List<String> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(parser.currentToken().isScalarValue() ? scalar(parser) : source(parser));
        }
        arrays.put(name, items);
        put(name, String.join("; ", items));
      } else {
        put(name, scalar(parser));
      }
    }
  }

  private void put(String name, String value) {
    // A repeated field keeps both values, as neither can be known to be the one that was meant.
    values.merge(name, value, (old, added) -> old.equals(added) ? old : old + "; " + added);
  }

  private static String scalar(JsonParser parser) throws IOException {
    return parser.hasToken(JsonToken.VALUE_NULL) || parser.isNaN() ? "" : parser.getText();
  }

  private static String source(JsonParser parser) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator copy = JSON.createGenerator(text)) {
      copy.copyCurrentStructure(parser);
    }
    return text.toString();
  }
}

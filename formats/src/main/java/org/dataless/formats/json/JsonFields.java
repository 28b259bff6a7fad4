package org.dataless.formats.json;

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
import org.dataless.formats.InputFile;
import org.dataless.formats.TextLines;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.TreeNode;

/**
 * Reads a JSON object as a table's row. A nested field is named by its path, as in {@code
 * user.name}, and the text of an array is its items, joined by semicolons.
 */
final class JsonFields {
  static final JsonFactory JSON =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(TextLines.LONGEST)
                  .maxNestingDepth(TreeNode.DEEPEST)
                  .build())
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          // Python writes NaN for a missing value.
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .build();

  private final JsonParser parser;
  private final Map<String, String> fields = new LinkedHashMap<>();
  private final Map<String, Cell> typed = new HashMap<>();

  private JsonFields(JsonParser parser) {
    this.parser = parser;
  }

  /** Parses a line that holds one value. */
  static FileRecord parse(String line) {
    try (JsonParser parser = JSON.createParser(line)) {
      parser.nextToken();
      FileRecord record = read(parser);
      if (parser.nextToken() != null) {
        throw new JsonParseException(parser, "more than one value on the line");
      }
      return record;
    } catch (IOException e) {
      return FileRecord.failed(cause(e));
    }
  }

  /** Reads the value at the parser's token. A string is an object with the one field "text". */
  static FileRecord read(JsonParser parser) throws IOException {
    JsonFields record = new JsonFields(parser);
    if (parser.hasToken(JsonToken.START_OBJECT)) {
      record.addFields("");
    } else if (parser.hasToken(JsonToken.VALUE_STRING)) {
      return FileRecord.of(parser.getText());
    } else {
      parser.skipChildren();
    }
    return new FileRecord(record.fields, record.typed, null);
  }

  /** Says why JSON could not be read, without the parser's advice to programmers. */
  static String cause(IOException failure) {
    return failure instanceof JsonProcessingException json
        ? "bad JSON: "
            + json.getOriginalMessage()
                .replaceAll("(?s)(, from `[^`]*`| \\((for|start marker).*|: enable `.*)", "")
        : InputFile.cause(failure);
  }

  private void addFields(String prefix) throws IOException {
    for (String field; (field = parser.nextFieldName()) != null; ) {
      String name = prefix.isEmpty() ? field : prefix + field;
      JsonToken token = parser.nextToken();
      if (token == JsonToken.START_OBJECT) {
        addFields(name + ".");
      } else if (token == JsonToken.START_ARRAY) {
        List<String> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(parser.currentToken().isScalarValue() ? scalar() : source());
        }
        put(name, new Cell(String.join("; ", items), items, null));
      } else if (token.isBoolean()) {
        put(name, new Cell(parser.getText(), parser.getBooleanValue(), null));
      } else if (token == JsonToken.VALUE_NUMBER_FLOAT && !parser.isNaN()) {
        put(name, new Cell(parser.getText(), parser.getDoubleValue(), null));
      } else if (token == JsonToken.VALUE_NUMBER_INT
          && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
        put(name, new Cell(parser.getText(), parser.getLongValue(), null));
      } else {
        put(name, scalar());
      }
    }
  }

  private void put(String name, Cell cell) {
    typed.put(name, cell);
    put(name, cell.text());
  }

  private void put(String name, String value) {
    String old = fields.put(name, value);
    // A repeated field keeps both values, as neither can be known to be the one that was meant.
    if (old != null && !old.equals(value)) {
      fields.put(name, old + "; " + value);
      typed.remove(name);
    }
  }

  private String scalar() throws IOException {
    return parser.hasToken(JsonToken.VALUE_NULL) || parser.isNaN() ? "" : parser.getText();
  }

  private String source() throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator copy = JSON.createGenerator(text)) {
      copy.copyCurrentStructure(parser);
    }
    return text.toString();
  }
}

package org.dataless.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** A request's JSON object. A field that is null counts as absent. */
final class Body {
  private static final ObjectReader READER =
      new ObjectMapper(
              JsonFactory.builder()
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  // Names are users' labels, which must not pile up in a shared table.
                  .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(16)
                          .maxTokenCount(100_000)
                          .build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .readerFor(JsonNode.class);

  /** The parts of Jackson's messages that speak of its own settings. */
  private static final Pattern PARSER_ADVICE =
      Pattern.compile(", from `[^`]*`|(: enable `| \\(start marker| \\(bound).*");

  private final JsonNode fields;

  private Body(JsonNode fields) {
    this.fields = fields;
  }

  static Body parse(byte[] bytes) {
    try {
      JsonNode tree = READER.readTree(bytes);
      if (!tree.isObject()) {
        throw new BadInputException("the body must be a JSON object");
      }
      return new Body(tree);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String place =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      String cause = PARSER_ADVICE.matcher(e.getOriginalMessage()).replaceAll("");
      throw new BadInputException("bad JSON" + place + ": " + cause, e);
    } catch (IOException e) {
      throw new BadInputException("bad JSON: " + e.getMessage(), e);
    }
  }

  /** Refuses any other field, so that a misspelt one is not silently ignored. */
  Body allowing(List<String> names) {
    fields
        .fieldNames()
        .forEachRemaining(
            name -> {
              if (!names.contains(name)) {
                throw new BadInputException(
                    "unknown field '%s'. The fields are %s"
                        .formatted(name, String.join(", ", names)));
              }
            });
    return this;
  }

  boolean has(String name) {
    return fields.hasNonNull(name);
  }

  boolean isString(String name) {
    return fields.path(name).isTextual();
  }

  String string(String name) {
    return field(name, JsonNode::isTextual, "a string").textValue();
  }

  List<String> strings(String name) {
    List<String> strings = new ArrayList<>();
    for (JsonNode item : field(name, JsonNode::isArray, "a list of strings")) {
      if (!item.isTextual()) {
        throw new BadInputException("'%s[%s]' must be a string".formatted(name, strings.size()));
      }
      strings.add(item.textValue());
    }
    return strings;
  }

  Body object(String name) {
    return new Body(field(name, JsonNode::isObject, "an object"));
  }

  /** Returns a list or an object, written as JSON again. */
  String json(String name) {
    return field(name, JsonNode::isContainerNode, "a list or an object").toString();
  }

  @Nullable Boolean flag(String name) {
    return has(name) ? field(name, JsonNode::isBoolean, "true or false").booleanValue() : null;
  }

  @Nullable Double number(String name) {
    return has(name) ? field(name, JsonNode::isNumber, "a number").doubleValue() : null;
  }

  @Nullable Integer count(String name) {
    return has(name) ? field(name, Body::isCount, "a whole number from 1").intValue() : null;
  }

  private static boolean isCount(JsonNode value) {
    return value.canConvertToExactIntegral() && value.canConvertToInt() && value.intValue() > 0;
  }

  private JsonNode field(String name, Predicate<JsonNode> suits, String kind) {
    if (!suits.test(fields.path(name))) {
      throw new BadInputException(
          (has(name) ? "'%s' must be %s" : "'%s' is missing: give %s").formatted(name, kind));
    }
    return fields.path(name);
  }
}

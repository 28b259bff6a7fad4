package org.dataless.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.options.OptionType;
import org.jspecify.annotations.Nullable;

/** A request's JSON object. A field that is null counts as absent. */
final class JsonBody {
  private static final ObjectMapper JSON =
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
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** The parts of Jackson's messages that speak of its own settings. */
  private static final Pattern PARSER_ADVICE =
      Pattern.compile(", from `[^`]*`|(: enable `| \\(start marker| \\(bound).*");

  private final JsonNode fields;

  private JsonBody(JsonNode fields) {
    this.fields = fields;
  }

  static JsonBody parse(byte[] bytes) {
    try {
      JsonNode tree = JSON.readTree(bytes);
      if (!tree.isObject()) {
        throw new BadInputException("the body must be a JSON object");
      }
      return new JsonBody(tree);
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
  JsonBody allowing(List<String> names) {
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

  /** Returns whether a field is a list or an object with nothing in it. */
  boolean isEmpty(String name) {
    return fields.path(name).isContainerNode() && fields.path(name).isEmpty();
  }

  /** Returns a whole number from 1, or {@code usual} if the field is absent. */
  int count(String name, int usual) {
    return has(name) ? OptionType.COUNT.read("'" + name + "'", value(name)) : usual;
  }

  String string(String name) {
    return field(name, JsonNode::isTextual, "a string").textValue();
  }

  List<String> strings(String name) {
    return strings(name, field(name, JsonNode::isArray, "a list of strings"));
  }

  private static List<String> strings(String name, JsonNode list) {
    List<String> strings = new ArrayList<>();
    for (JsonNode item : list) {
      if (!item.isTextual()) {
        throw new BadInputException("'%s[%s]' must be a string".formatted(name, strings.size()));
      }
      strings.add(item.textValue());
    }
    return strings;
  }

  /** Returns a list of two strings. */
  List<String> pair(String name) {
    return pair(name, field(name, JsonNode::isArray, "a list of two texts"));
  }

  List<List<String>> pairs(String name) {
    List<List<String>> pairs = new ArrayList<>();
    for (JsonNode item : field(name, JsonNode::isArray, "a list of pairs of texts")) {
      pairs.add(pair(name + "[" + pairs.size() + "]", item));
    }
    return pairs;
  }

  private static List<String> pair(String name, JsonNode list) {
    if (!list.isArray() || list.size() != 2) {
      throw new BadInputException("'" + name + "' must be a list of two texts");
    }
    return strings(name, list);
  }

  JsonBody object(String name) {
    return new JsonBody(field(name, JsonNode::isObject, "an object"));
  }

  /** Returns a list or an object, written as JSON again. */
  String json(String name) {
    return field(name, JsonNode::isContainerNode, "a list or an object").toString();
  }

  /** Returns whether a field is there and true. */
  boolean flag(String name) {
    return has(name) && field(name, JsonNode::isBoolean, "true or false").booleanValue();
  }

  /** Returns a field as a Boolean, Number, String, List or Map. */
  Object value(String name) {
    return JSON.convertValue(fields.path(name), Object.class);
  }

  /**
   * Returns the field "answers", which has for each of so many texts its right label, a list of
   * them, or null if they are not known.
   */
  List<@Nullable List<String>> answers(int texts) {
    List<@Nullable List<String>> answers = new ArrayList<>();
    for (JsonNode item : field("answers", JsonNode::isArray, "a list with an item for each text")) {
      String name = "answers[" + answers.size() + "]";
      if (item.isArray()) {
        answers.add(strings(name, item));
      } else if (item.isValueNode()) {
        answers.add(item.isNull() ? null : List.of(item.asText()));
      } else {
        throw new BadInputException("'" + name + "' must be a label, a list of labels or null");
      }
    }
    if (answers.size() != texts) {
      throw new BadInputException(
          "there are %s texts, but %s answers".formatted(texts, answers.size()));
    }
    return answers;
  }

  private JsonNode field(String name, Predicate<JsonNode> suits, String kind) {
    if (!suits.test(fields.path(name))) {
      throw new BadInputException(
          (has(name) ? "'%s' must be %s" : "'%s' is missing: give %s").formatted(name, kind));
    }
    return fields.path(name);
  }
}

package org.dataless.pipeline.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dataless.formats.Columns;
import org.dataless.formats.Table;
import org.dataless.formats.TextLines;
import org.dataless.index.BadInputException;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/**
 * A label file in YAML or JSON: a list of labels, or a map from their names, which may stand under
 * the key {@code labels}.
 */
final class LabelTree {
  private static final Pattern START = Pattern.compile("---|labels:|- .*|\\{.*|\\[\\s*([{\"].*)?");
  private static final Pattern MAP_LINE = Pattern.compile("[^\\t,;:]+:( [^\\t]*)?|(  |- )[^\\t]*");
  private static final Pattern COMMENT = Pattern.compile(" *#+( .*)?");

  private final Source source;
  private final JsonParser parser;
  private final LabelSet labels;

  private LabelTree(Source source, JsonParser parser, LabelSet labels) {
    this.source = source;
    this.parser = parser;
    this.labels = labels;
  }

  static boolean suits(Source source) {
    return switch (source.extension()) {
      case "yaml", "yml", "json", "jsonl" -> true;
      case "csv", "tsv" -> false;
      case "" -> opensTree(source) || isMap(source);
      default -> opensTree(source);
    };
  }

  private static boolean opensTree(Source source) {
    return START.matcher(firstLine(source)).matches();
  }

  private static boolean isMap(Source source) {
    return firstLine(source).contains(":") && content(source).allMatch(MAP_LINE.asMatchPredicate());
  }

  private static String firstLine(Source source) {
    return content(source).findFirst().orElse("").strip();
  }

  /** Returns the first lines, without blank ones, comments and code fences. */
  private static Stream<String> content(Source source) {
    return source
        .firstLines()
        .lines()
        .filter(line -> !line.isBlank() && !COMMENT.matcher(line).matches())
        .filter(Table.FENCE.asMatchPredicate().negate());
  }

  static void read(Source source, LabelSet labels) throws IOException {
    String text = Parts.readAll(source.reader(true));
    if (text == null) {
      throw new BadInputException(source.name() + ": is " + TextLines.TOO_LONG);
    }
    text = Table.FENCE.matcher(text).replaceAll("");
    boolean json = !source.extension().startsWith("y") && firstLine(source).matches("[{\\[].*");
    try (JsonParser parser = json ? JsonRecord.JSON.createParser(text) : Yaml.parser(text)) {
      LabelTree tree = new LabelTree(source, parser, labels);
      try {
        while (tree.next() != null) {
          tree.readCollection(true);
        }
      } catch (JsonProcessingException e) {
        throw new BadInputException(
            json ? tree.place() + ": " + JsonRecord.cause(e) : Yaml.describe(source, e), e);
      }
    }
  }

  private void readCollection(boolean top) throws IOException {
    if (parser.hasToken(JsonToken.START_ARRAY)) {
      while (next() != JsonToken.END_ARRAY) {
        readItem();
      }
    } else if (parser.hasToken(JsonToken.START_OBJECT) && source.extension().equals("jsonl")) {
      readItem();
    } else if (parser.hasToken(JsonToken.START_OBJECT)) {
      while (next() != JsonToken.END_OBJECT) {
        String name = parser.currentName();
        String place = place();
        if (next().isStructStart() && top && Columns.key(name).equals("labels")) {
          readCollection(false);
        } else {
          readNamed(name, place);
        }
      }
    } else if (!parser.hasToken(JsonToken.VALUE_NULL)) {
      throw new BadInputException(place() + ": expected a list of labels, or a map of their names");
    }
  }

  /** Reads a list's item: a name, a map of a label's parts, or a map from one name. */
  private void readItem() throws IOException {
    String place = place();
    Map<LabelPart, List<String>> parts = new EnumMap<>(LabelPart.class);
    if (!parser.hasToken(JsonToken.START_OBJECT)) {
      parts.put(LabelPart.NAME, texts());
    } else if (next() == JsonToken.FIELD_NAME
        && LabelPart.of(parser.currentName()) == LabelPart.OTHER) {
      String name = parser.currentName();
      next();
      readNamed(name, place);
      if (next() != JsonToken.END_OBJECT) {
        throw unknownKey(place, name);
      }
      return;
    } else {
      readParts(parts);
    }
    LabelPart.add(parts, place, labels);
  }

  private void readNamed(String name, String place) throws IOException {
    Map<LabelPart, List<String>> parts = new EnumMap<>(LabelPart.class);
    parts.put(LabelPart.NAME, new ArrayList<>(List.of(name)));
    if (parser.hasToken(JsonToken.START_OBJECT)) {
      next();
      readParts(parts);
    } else {
      parts.put(LabelPart.DESCRIPTION, texts());
    }
    LabelPart.add(parts, place, labels);
  }

  private void readParts(Map<LabelPart, List<String>> parts) throws IOException {
    for (; parser.hasToken(JsonToken.FIELD_NAME); next()) {
      LabelPart part = LabelPart.of(parser.currentName());
      if (part == LabelPart.OTHER) {
        throw unknownKey(place(), parser.currentName());
      }
      next();
      parts.computeIfAbsent(part, p -> new ArrayList<>()).addAll(texts());
    }
  }

  /** Reads a text or a list of texts. Words such as "no" and "007" stay as they are written. */
  private List<String> texts() throws IOException {
    List<String> texts = new ArrayList<>();
    boolean list = parser.hasToken(JsonToken.START_ARRAY);
    while (!list || next() != JsonToken.END_ARRAY) {
      if (parser.currentToken().isStructStart()) {
        throw new BadInputException(
            place() + ": expected a text. One that holds a colon and a space needs quotes");
      } else if (!parser.hasToken(JsonToken.VALUE_NULL)) {
        texts.add(parser.getText());
      }
      if (!list) {
        break;
      }
    }
    return texts;
  }

  private JsonToken next() throws IOException {
    JsonToken token = parser.nextToken();
    if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
      throw new BadInputException(place() + ": aliases are not supported. Write the text out");
    }
    return token;
  }

  private String place() {
    return source.place(parser.currentTokenLocation().getLineNr());
  }

  private static BadInputException unknownKey(String place, String key) {
    return new BadInputException(
        "%s: unknown key '%s'. A label has a name, descriptions, examples, a threshold and a parent"
            .formatted(place, key));
  }

  /** A class of its own, so that other label files do not load the YAML library. */
  private static final class Yaml {
    static JsonParser parser(String text) throws IOException {
      LoaderOptions options = new LoaderOptions();
      options.setCodePointLimit(TextLines.LONGEST);
      return YAMLFactory.builder().loaderOptions(options).build().createParser(text);
    }

    static String describe(Source source, JsonProcessingException failure) {
      return failure.getCause() instanceof MarkedYAMLException yaml
          ? source.place(yaml.getProblemMark().getLine() + 1) + ": bad YAML: " + yaml.getProblem()
          : source.name() + ": bad YAML: " + failure.getOriginalMessage();
    }
  }
}

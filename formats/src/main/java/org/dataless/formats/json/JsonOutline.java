package org.dataless.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.FileRecord;
import org.jspecify.annotations.Nullable;

/**
 * The fields and lists of a file's first JSON object, from which to tell whether it is a record or
 * a wrapper around the records, as in {@code {"count": 2, "results": [...]}}.
 */
final class JsonOutline {
  private static final int MOST_FIELDS = 1000;
  private static final int ITEMS_SEEN = 20;

  private final Predicate<String> isTextName;
  private final List<String> named;

  /** For each scalar's path, whether it is prose. */
  private final Map<String, Boolean> scalars = new LinkedHashMap<>();

  /** For each list's path, whether it holds texts. */
  private final Map<String, Boolean> lists = new LinkedHashMap<>();

  private boolean alone = true;
  private boolean oneLine;

  /**
   * Reads the first value of a text.
   *
   * @param named the text fields that the user named
   */
  JsonOutline(Reader text, Predicate<String> isTextName, List<String> named) throws IOException {
    this.isTextName = isTextName;
    this.named = named;
    try (JsonParser parser = JsonFields.JSON.createParser(text)) {
      parser.nextToken();
      int line = parser.currentLocation().getLineNr();
      oneLine = true;
      try {
        readObject(parser, "");
      } finally {
        oneLine = parser.currentLocation().getLineNr() == line;
      }
      alone = parser.nextToken() == null;
    } catch (JsonProcessingException e) {
      // The pass that reads the records meets it again, and reports it in its place.
    }
  }

  /** Returns whether the object ends on the line on which it starts. */
  boolean isOneLine() {
    return oneLine;
  }

  /** Returns the paths of the lists that could hold the records; none if the object is a record. */
  List<String> candidates() {
    List<String> all = List.copyOf(lists.keySet());
    if (!alone || named.stream().anyMatch(name -> has(scalars, name))) {
      return List.of();
    }
    List<String> chosen =
        all.stream().filter(list -> named.stream().anyMatch(name -> isIn(name, list))).toList();
    if (!chosen.isEmpty()) {
      return chosen;
    } else if (named.isEmpty() && has(scalars, FileRecord.TEXT)) {
      return List.of();
    }
    List<String> texts = all.stream().filter(list -> lists.getOrDefault(list, false)).toList();
    boolean ownText = scalars.containsValue(true) || scalars.keySet().stream().anyMatch(isTextName);
    return !texts.isEmpty() || ownText ? texts : all;
  }

  /** Returns the path of the list that holds the records, or null if the object is a record. */
  @Nullable String wrapped(InputFile file) {
    List<String> found = candidates();
    if (found.isEmpty()) {
      return null;
    }
    List<String> rivals = new ArrayList<>();
    if (named.isEmpty()) {
      scalars.keySet().stream()
          .filter(name -> isTextName.test(name) && scalars.getOrDefault(name, false))
          .forEach(rivals::add);
    }
    if (found.size() > 1 || !rivals.isEmpty()) {
      rivals.addAll(found);
      throw file.refuse(
          0,
          "the texts could be in %s. Choose with --text-field, as in LIST or LIST.FIELD"
              .formatted(ColumnNames.quoted(rivals, " or ")));
    }
    return found.get(0);
  }

  /** Returns the paths of all that lies outside a list. */
  List<String> besides(String list) {
    List<String> others = new ArrayList<>(scalars.keySet());
    others.addAll(lists.keySet());
    others.remove(list);
    return others;
  }

  private static boolean isIn(String name, String list) {
    return name.equalsIgnoreCase(list) || name.startsWith(list + ".");
  }

  private static boolean has(Map<String, Boolean> paths, String name) {
    return ColumnNames.value(paths, name) != null;
  }

  private void readObject(JsonParser parser, String prefix) throws IOException {
    for (String field; (field = parser.nextFieldName()) != null; ) {
      JsonToken token = parser.nextToken();
      if (scalars.size() + lists.size() > MOST_FIELDS) {
        parser.skipChildren();
      } else if (token == JsonToken.START_OBJECT) {
        readObject(parser, prefix + field + ".");
      } else if (token == JsonToken.START_ARRAY) {
        readList(parser, prefix + field, field);
      } else {
        scalars.put(prefix + field, CellText.isProse(parser.getText()));
      }
    }
  }

  private void readList(JsonParser parser, String path, String name) throws IOException {
    boolean textName = isTextName.test(name) || isTextName.test(name.replaceFirst("s$", ""));
    if (textName) {
      lists.put(path, false);
    }
    JsonToken token;
    for (long item = 0; (token = parser.nextToken()) != JsonToken.END_ARRAY; item++) {
      if (item < ITEMS_SEEN && (token == JsonToken.VALUE_STRING || token.isStructStart())) {
        boolean object = token == JsonToken.START_OBJECT;
        Map<String, String> fields = JsonFields.read(parser).fields();
        boolean text =
            object ? fields.keySet().stream().anyMatch(isTextName.or(named::contains)) : textName;
        text |= fields.values().stream().anyMatch(CellText::isSentence);
        lists.merge(path, text, Boolean::logicalOr);
      } else {
        parser.skipChildren();
      }
    }
  }
}

package org.dataless.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextLines;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.Column;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.RecordReader;
import org.jspecify.annotations.Nullable;

/** JSON Lines, which the workers parse, and JSON arrays, which must be parsed to be cut. */
public final class JsonRecords implements RecordReader {
  private static final int SAMPLE = 100;
  private static final int MOST_COLUMNS = 1000;
  private static final int SAMPLE_CHARACTERS = 1 << 20;
  private static final Pattern START =
      Pattern.compile(
          "\\{\\s*(\"[^\"]*\"\\s*:.*)?|\\[\\s*(\\{\\s*(\".*)?|\".*\"\\s*[,\\]]|\\])?",
          Pattern.DOTALL);

  private final InputFile file;
  private final boolean lineByLine;
  private final @Nullable String list;
  private final List<String> outside;
  private final RecordReader records;
  private final Deque<RawRecord> first = new ArrayDeque<>();
  private final List<Map<String, String>> sample = new ArrayList<>();

  /** The fields' names, by their spelling in lower case. */
  private final Map<String, String> names = new LinkedHashMap<>();

  private JsonRecords(
      InputFile file, boolean lineByLine, @Nullable String list, List<String> outside)
      throws IOException {
    this.file = file;
    this.lineByLine = lineByLine;
    this.list = list;
    this.outside = outside;
    records = lineByLine ? new JsonLines(file.lines()) : new JsonValues(file.reader(), list);
    long size = 0;
    for (RawRecord raw; wantsMore(size) && (raw = records.next()) != null; size += raw.size()) {
      first.add(raw);
      Map<String, String> fields = raw.parse().fields();
      sample.add(fields);
      fields.keySet().forEach(name -> add(name, names));
    }
  }

  /** Returns whether a file of no known format starts as JSON does. */
  public static boolean opens(InputFile file) {
    String line = file.preview().firstLine();
    return START.matcher(line).matches() || (line.startsWith("[\"") && line.length() > 1 << 16);
  }

  /**
   * Opens JSON Lines, an array, a series of values, or an object around an array.
   *
   * @param isTextName tells the names that a field with a text may have
   * @param named the text fields that the user named
   */
  public static JsonRecords open(InputFile file, Predicate<String> isTextName, List<String> named)
      throws IOException {
    file.requireText();
    List<String> lines =
        file.preview()
            .text()
            .lines()
            .map(CellText::strip)
            .filter(l -> !l.isEmpty())
            .limit(2)
            .toList();
    String line = lines.isEmpty() ? "" : lines.get(0);
    boolean series =
        lines.size() > 1 && lines.get(1).startsWith("{") && !line.matches("(?s).*[\\[,:]");
    if (!line.startsWith("{") || series) {
      return new JsonRecords(file, !line.startsWith("["), null, List.of());
    }
    if (file.isPipe() && line.endsWith("}")) {
      // A program that sends one record may wait for its answer.
      if (new JsonOutline(new StringReader(line), isTextName, named).candidates().isEmpty()) {
        return new JsonRecords(file, true, null, List.of());
      }
    }
    Reader ahead =
        file.preview().isWhole() ? new StringReader(file.preview().text()) : file.lookAhead();
    JsonOutline outline = new JsonOutline(ahead, isTextName, named);
    String list = outline.wrapped(file);
    return list == null
        ? new JsonRecords(file, outline.isOneLine(), null, List.of())
        : new JsonRecords(file, false, list, outline.besides(list));
  }

  /**
   * Returns the fields of one JSON object, such as an item of a record's list; none if it is bad.
   */
  public static Map<String, String> fields(String object) {
    return JsonFields.parse(object).fields();
  }

  /** Returns a field's name in the records, given its path from the top of the file. */
  public String withinRecord(String path) {
    if (list == null || names.containsValue(path)) {
      return path;
    }
    return path.startsWith(list + ".")
        ? path.substring(list.length() + 1)
        : path.equalsIgnoreCase(list) ? FileRecord.TEXT : path;
  }

  @Override
  public List<String> names() {
    return names.isEmpty() ? List.of(FileRecord.TEXT) : List.copyOf(names.values());
  }

  @Override
  public List<Map<String, String>> sample() {
    return sample;
  }

  /** Any record may bring a new field, so a file is read to its end. A pipe gets a spare column. */
  @Override
  public List<Column> columns(boolean typed) throws IOException {
    Map<String, String> all = new LinkedHashMap<>(names);
    Map<String, Column.Type> types = new HashMap<>();
    if (file.isOnDisk()) {
      try (Reader text = file.lookAhead()) {
        RecordReader again =
            lineByLine ? new JsonLines(new TextLines(text, false)) : new JsonValues(text, list);
        for (RawRecord raw; (raw = again.next()) != null; ) {
          FileRecord record = raw.parse();
          record.fields().forEach((name, value) -> note(record, name, all, types));
        }
      } catch (IOException damaged) {
        // The pass that reads the records reports it.
      }
    } else {
      all.put(FileRecord.OTHER_FIELDS, FileRecord.OTHER_FIELDS);
    }
    return all.values().stream()
        .map(name -> new Column(name, types.getOrDefault(name, Column.Type.TEXT)))
        .toList();
  }

  @Override
  public String layout() {
    if (list == null) {
      return lineByLine ? "an object a line" : "";
    }
    return "the list '"
        + list
        + (outside.isEmpty() ? "'" : "', without " + ColumnNames.quoted(outside, ", "));
  }

  @Override
  public @Nullable RawRecord next() throws IOException {
    return first.isEmpty() ? records.next() : first.poll();
  }

  private static void note(
      FileRecord record, String name, Map<String, String> all, Map<String, Column.Type> types) {
    String column = add(name, all);
    if (!record.fields().getOrDefault(name, "").isEmpty()) {
      Column.Type type = Column.Type.of(Cell.valueOf(record.typed().get(name)));
      types.merge(
          column,
          column.equals(FileRecord.OTHER_FIELDS) ? Column.Type.TEXT : type,
          Column.Type::merge);
    }
  }

  /** Adds a field's name unless it is there in some spelling, and returns its column. */
  private static String add(String name, Map<String, String> known) {
    String key = name.strip().toLowerCase(Locale.ROOT);
    return known.size() < MOST_COLUMNS || known.containsKey(key)
        ? known.computeIfAbsent(key, k -> name)
        : known.computeIfAbsent(FileRecord.OTHER_FIELDS, k -> k);
  }

  private boolean wantsMore(long size) {
    return first.size() < SAMPLE
        && (names.isEmpty() || (size < SAMPLE_CHARACTERS && file.isReady()));
  }

  /** A value on each line. A bad line costs only itself. */
  private static final class JsonLines implements RecordReader {
    private final TextLines lines;
    private long count;

    JsonLines(TextLines lines) {
      this.lines = lines;
    }

    @Override
    public @Nullable RawRecord next() throws IOException {
      try {
        for (String line; (line = lines.next()) != null; ) {
          String json = CellText.strip(line);
          if (!json.isEmpty()
              && !(json.charAt(0) == '`' && TextLines.FENCE.matcher(json).matches())) {
            return new RawRecord(
                ++count, lines.number(), json.length(), () -> JsonFields.parse(json));
          }
        }
        return null;
      } catch (TextLines.TooLongException e) {
        return RawRecord.failed(++count, lines.number(), InputFile.cause(e));
      }
    }
  }

  /** The items of one list, or of top-level arrays, or top-level values. An error ends them. */
  private static final class JsonValues implements RecordReader {
    private final JsonParser parser;
    private final boolean wrapped;
    private boolean ended;
    private long count;

    JsonValues(Reader text, @Nullable String list) throws IOException {
      parser = JsonFields.JSON.createParser(text);
      wrapped = list != null;
      if (list != null) {
        parser.nextToken();
        ended = !enter(list, "");
      }
    }

    @Override
    public @Nullable RawRecord next() throws IOException {
      try {
        for (JsonToken token; !ended && (token = parser.nextToken()) != null; ) {
          boolean outer =
              token == JsonToken.START_ARRAY && parser.getParsingContext().getNestingDepth() == 1;
          ended = wrapped && token == JsonToken.END_ARRAY;
          if (!outer && token != JsonToken.END_ARRAY) {
            long line = parser.currentTokenLocation().getLineNr();
            FileRecord record = JsonFields.read(parser);
            int size = record.fields().values().stream().mapToInt(String::length).sum();
            return new RawRecord(++count, line, size, () -> record);
          }
        }
        return null;
      } catch (JsonProcessingException e) {
        ended = true;
        String cause = JsonFields.cause(e) + ". The rest of the file was not read";
        return RawRecord.failed(++count, parser.currentLocation().getLineNr(), cause);
      }
    }

    private boolean enter(String list, String prefix) throws IOException {
      for (String field; (field = parser.nextFieldName()) != null; ) {
        JsonToken token = parser.nextToken();
        if (token == JsonToken.START_OBJECT
            ? enter(list, prefix + field + ".")
            : token == JsonToken.START_ARRAY && list.equals(prefix + field)) {
          return true;
        }
        parser.skipChildren();
      }
      return false;
    }
  }
}

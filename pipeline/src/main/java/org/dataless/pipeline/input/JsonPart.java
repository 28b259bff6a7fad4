package org.dataless.pipeline.input;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.PushbackReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.dataless.formats.Row;
import org.dataless.formats.TextLines;
import org.jspecify.annotations.Nullable;

/** JSON Lines, which the workers parse, and JSON arrays, which must be parsed to be cut. */
final class JsonPart implements Part {
  private static final int SAMPLE = 100;
  private static final int MOST_COLUMNS = 1000;
  private static final int SAMPLE_CHARACTERS = 1 << 20;

  private final Source source;
  private final String idPrefix;
  private final Items items;
  private final Deque<Item> sample = new ArrayDeque<>();
  private final Set<String> names = new LinkedHashSet<>();
  private final Set<String> spellings = new HashSet<>();
  private final Fields fields;
  private long count;

  /** One record. Asking for it throws if it is not JSON. */
  record Item(long line, int size, IOSupplier<JsonRecord> record) {
    static Item failed(long line, IOException failure) {
      return new Item(
          line,
          0,
          () -> {
            throw failure;
          });
    }
  }

  /** The records of a file, then null. */
  interface Items {
    @Nullable Item next() throws IOException;
  }

  JsonPart(Source source, InputFormat format, FieldChoice choice, String idPrefix)
      throws IOException {
    this.source = source;
    this.idPrefix = idPrefix;
    items = items(source, format);
    List<Map<String, String>> records = new ArrayList<>();
    long size = 0;
    for (Item item; wantsMore(size) && (item = items.next()) != null; size += item.size()) {
      sample.add(item);
      try {
        Map<String, String> values = item.record().get().values();
        records.add(values);
        addNames(values);
      } catch (IOException bad) {
        // It is reported when its turn comes.
      }
    }
    fields =
        names.isEmpty()
            ? new Fields(List.of("text"), null, null)
            : Fields.choose(source.name(), List.copyOf(names), records, choice);
  }

  static Items items(Source source, InputFormat format) throws IOException {
    if (format == InputFormat.JSON) {
      return new Values(source);
    }
    TextLines lines = source.lines(false);
    return () -> {
      try {
        for (String line; (line = lines.next()) != null; ) {
          String json = Row.strip(line);
          if (!json.isEmpty()) {
            return new Item(lines.number(), json.length(), () -> JsonRecord.parse(json));
          }
        }
        return null;
      } catch (TextLines.TooLongException e) {
        return Item.failed(lines.number(), e);
      }
    };
  }

  /**
   * Any record may bring a new field, so this reads a file to its end. A pipe gets a spare column.
   */
  @Override
  public List<String> columns() {
    if (source.isPipe()) {
      return Stream.concat(names.stream(), Stream.of(Document.OTHER_FIELDS)).toList();
    }
    try {
      for (Item item; (item = items.next()) != null; ) {
        try {
          addNames(item.record().get().values());
        } catch (IOException bad) {
          // The pass that classifies reports it.
        }
      }
    } catch (IOException damaged) {
      // As above.
    }
    return List.copyOf(names);
  }

  @Override
  public @Nullable Entry next() throws IOException {
    Item item = sample.isEmpty() ? items.next() : sample.poll();
    if (item == null) {
      return null;
    }
    long number = ++count;
    return new Entry(item.size(), () -> document(item, idPrefix + number));
  }

  private Document document(Item item, String position) {
    String place = source.place(item.line());
    try {
      return item.record().get().document(fields, position, place);
    } catch (IOException e) {
      return Document.failed(position, place, JsonRecord.cause(e));
    }
  }

  private void addNames(Map<String, String> values) {
    for (String name : values.keySet()) {
      if (names.size() == MOST_COLUMNS) {
        names.add(Document.OTHER_FIELDS);
      } else if (names.size() < MOST_COLUMNS
          && !names.contains(name)
          && spellings.add(name.strip().toLowerCase(Locale.ROOT))) {
        names.add(name);
      }
    }
  }

  private boolean wantsMore(long size) {
    return sample.size() < SAMPLE
        && (sample.isEmpty() || (size < SAMPLE_CHARACTERS && source.isReady()) || names.isEmpty());
  }

  /** The items of top-level arrays, and other top-level values. A syntax error ends them. */
  private static final class Values implements Items {
    private final JsonParser parser;
    private boolean broken;

    Values(Source source) throws IOException {
      PushbackReader reader = new PushbackReader(source.reader(true));
      int first = reader.read();
      if (first >= 0 && first != '\uFEFF') {
        reader.unread(first);
      }
      parser = JsonRecord.JSON.createParser(reader);
    }

    @Override
    public @Nullable Item next() throws IOException {
      try {
        for (JsonToken token; !broken && (token = parser.nextToken()) != null; ) {
          boolean outer =
              token == JsonToken.START_ARRAY && parser.getParsingContext().getNestingDepth() == 1;
          if (!outer && token != JsonToken.END_ARRAY) {
            long line = parser.currentTokenLocation().getLineNr();
            JsonRecord record = JsonRecord.read(parser);
            int size = record.values().values().stream().mapToInt(String::length).sum();
            return new Item(line, size, () -> record);
          }
        }
        return null;
      } catch (JsonProcessingException e) {
        broken = true;
        String cause = JsonRecord.complaint(e) + ". The rest of the file was not read";
        return Item.failed(
            parser.currentLocation().getLineNr(), new JsonParseException(parser, cause, e));
      }
    }
  }
}

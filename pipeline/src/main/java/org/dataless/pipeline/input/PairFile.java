package org.dataless.pipeline.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextDecoder;
import org.dataless.formats.catalog.FileFormat;
import org.dataless.formats.catalog.ReadingHints;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.FileRecord;
import org.dataless.formats.record.RawRecord;
import org.dataless.formats.record.RecordReader;
import org.dataless.formats.table.Row;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableOptions;
import org.jspecify.annotations.Nullable;

/** Batches of pairs from a table or JSON: two texts and perhaps a score. */
public final class PairFile implements Iterator<List<Pair>>, AutoCloseable {
  private static final int PAIRS = 64;

  private final InputFile file;
  private final Pairs pairs;
  private String layout = "";
  private List<Pair> batch = new ArrayList<>();
  private long count;
  private boolean ended;

  private interface Pairs {
    @Nullable Pair next() throws IOException;
  }

  /** Opens a file whose layout is obvious; "-" is {@code standardInput}. */
  public PairFile(Path path, InputStream standardInput) {
    this(path, TableOptions.NONE, List.of(), standardInput);
  }

  /** Opens a file. {@code textFields} names the two texts' fields, or is empty. */
  public PairFile(
      Path path, TableOptions options, List<String> textFields, InputStream standardInput) {
    file = InputFile.open(path, InputFile.nameOf(path), standardInput);
    ReadingHints hints = new ReadingHints(new PairColumns.Header(textFields), options);
    try {
      FileFormat format = FileFormat.of(file, false);
      pairs =
          format == FileFormat.JSON || format == FileFormat.JSONL
              ? json(format.open(file, hints), textFields)
              : table(FileFormat.openTable(file, hints), textFields);
    } catch (IOException e) {
      close();
      throw file.refuse(e);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Returns all of a file's pairs, the bad ones too. */
  public static List<Pair> readAll(Path file) {
    List<Pair> all = new ArrayList<>();
    try (PairFile pairs = new PairFile(file, System.in)) {
      pairs.forEachRemaining(all::addAll);
    }
    return all;
  }

  /** Says in a line what has been read, and which fields were ignored. */
  public String summary() {
    return "Read " + ReadingSummary.count(count, "pair") + " from " + file.name() + layout;
  }

  @Override
  public boolean hasNext() {
    while (!ended && batch.size() < PAIRS && (batch.isEmpty() || file.isReady())) {
      try {
        Pair pair = pairs.next();
        ended = pair == null;
        if (pair != null) {
          batch.add(pair);
          count++;
        }
      } catch (IOException e) {
        ended = true;
        batch.add(Pair.failed(file.place(), InputFile.cause(e)));
      }
    }
    return !batch.isEmpty();
  }

  @Override
  public List<Pair> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    List<Pair> full = batch;
    batch = new ArrayList<>();
    return full;
  }

  @Override
  public void close() {
    if (!file.isPipe()) {
      file.close();
    }
  }

  private Pairs table(Table table, List<String> textFields) {
    table.skipTitle();
    // Without a header, any row may have a score.
    List<String> names =
        table.header() == null && table.names().size() < 3 ? List.of("1", "2", "3") : table.names();
    List<String> data =
        table.header() == null ? names : table.dataColumns().stream().map(names::get).toList();
    List<Map<String, String>> sample = table.sample().stream().map(r -> fields(r, names)).toList();
    PairColumns columns = PairColumns.choose(file, data, sample, textFields);
    layout = " (" + table.layout() + "): " + columns.describe(table.names());
    return () -> {
      Row row = table.next();
      while (row != null && row.width() == 1 && row.isComment()) {
        row = table.next();
      }
      if (row == null) {
        return null;
      }
      String failure =
          row.width() > names.size() ? "has more than " + names.size() + " cells" : row.failure();
      return pair(new FileRecord(fields(row, names), Map.of(), failure), row.line(), columns);
    };
  }

  private Pairs json(RecordReader records, List<String> textFields) {
    if (records.sample().isEmpty()) {
      return () -> null;
    }
    PairColumns columns = PairColumns.choose(file, records.names(), records.sample(), textFields);
    layout =
        " ("
            + FileFormat.JSON.describe(records.layout())
            + "): "
            + columns.describe(records.names());
    return () -> {
      RawRecord raw = records.next();
      return raw == null ? null : pair(raw.parse(), raw.line(), columns);
    };
  }

  private static Map<String, String> fields(Row row, List<String> names) {
    Map<String, String> fields = new HashMap<>();
    IntStream.range(0, Math.min(names.size(), row.cells().size()))
        .forEach(i -> fields.put(names.get(i), row.cell(i)));
    return fields;
  }

  private Pair pair(FileRecord record, long line, PairColumns at) {
    String place = file.place(line);
    String first = ColumnNames.value(record.fields(), at.first());
    String second = ColumnNames.value(record.fields(), at.second());
    String score = at.score() == null ? null : ColumnNames.value(record.fields(), at.score());
    if (record.failure() != null) {
      return Pair.failed(place, record.failure());
    } else if (first == null || second == null) {
      return Pair.failed(place, "expected two texts, with a tab between them");
    } else if ((first + second).indexOf(TextDecoder.UNDECODED) >= 0) {
      return Pair.failed(place, TextDecoder.MISFIT);
    }
    return new Pair(
        CellText.strip(first), CellText.strip(second), score == null ? "" : score, place, null);
  }
}

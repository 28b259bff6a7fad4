package org.dataless.pipeline.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.formats.Columns;
import org.dataless.formats.Row;
import org.dataless.formats.Table;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Batches of pairs from a table or JSON: two texts and perhaps a score, by name or else in order.
 */
public final class PairFile implements Iterator<List<Pair>>, AutoCloseable {
  private static final int PAIRS = 64;
  private static final List<String> FIRST = names("1", "a");
  private static final List<String> SECOND = names("2", "b");
  private static final List<String> SCORE =
      List.of("score", "similarity", "sim", "gold", "rating", "relatedness", "humanmean", "label");

  private final Source source;
  private final Pairs pairs;
  private List<Pair> batch = new ArrayList<>();
  private boolean ended;

  private interface Pairs {
    @Nullable Pair next() throws IOException;
  }

  /** Opens a file; "-" is {@code standardInput}. */
  public PairFile(Path file, InputStream standardInput) {
    source = Source.open(file, Source.nameOf(file), standardInput);
    source.requireText();
    try {
      InputFormat format = InputFormat.of(source, false, FieldChoice.OBVIOUS);
      pairs =
          format == InputFormat.JSON || format == InputFormat.JSONL
              ? json(JsonPart.items(source, format))
              : table(format == InputFormat.CSV ? ',' : '\t');
    } catch (IOException e) {
      source.close();
      throw new BadInputException(source.place() + ": " + Source.cause(e), e);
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

  @Override
  public boolean hasNext() {
    while (!ended && batch.size() < PAIRS && (batch.isEmpty() || source.isReady())) {
      try {
        Pair pair = pairs.next();
        ended = pair == null;
        if (pair != null) {
          batch.add(pair);
        }
      } catch (IOException e) {
        ended = true;
        batch.add(Pair.failed(source.place(), Source.cause(e)));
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
    if (!source.isPipe()) {
      source.close();
    }
  }

  private Pairs table(char usual) throws IOException {
    Table table =
        source.table(Stream.of(FIRST, SECOND, SCORE).flatMap(List::stream).toList(), usual);
    // One known name may be a word to compare, as in "score<TAB>goal".
    table.keepHeaderIf(
        row ->
            row.cells().stream().noneMatch(Row::isNumber)
                && row.filled() > 1
                && (row.filled() > 2 || FIRST.contains(Columns.key(row.cell(0)))));
    Row header = table.header();
    List<Row> rows = table.sample().stream().filter(row -> row.width() > 1).toList();
    if (header == null && rows.size() > 1 && rows.get(0).width() == 3) {
      // A word above a column of numbers is a heading.
      if (rows.get(0).cell(2).matches("(?i)(?!(na|nan|null|none|inf)$)[\\p{L} _()]+")
          && !Row.isData(rows.get(0).cell(0))
          && Row.isNumber(rows.get(1).cell(2))) {
        table.takeHeader(rows.get(0));
      }
    }
    table.skipTitle();
    Layout columns = Layout.of(header == null ? List.of() : header.cells());
    int width = header == null ? 3 : header.width();
    return () -> {
      Row row = table.next();
      while (row != null && row.width() == 1 && row.cell(0).startsWith("# ")) {
        row = table.next();
      }
      if (row != null && row.width() > width) {
        return Pair.failed(source.place(row.line()), "has more than " + width + " cells");
      }
      return row == null ? null : pair(row, columns);
    };
  }

  private Pairs json(JsonPart.Items items) {
    return () -> {
      JsonPart.Item item = items.next();
      if (item == null) {
        return null;
      }
      try {
        Map<String, String> values = item.record().get().values();
        return pair(
            new Row(item.line(), List.copyOf(values.values()), null),
            Layout.of(List.copyOf(values.keySet())));
      } catch (IOException e) {
        return Pair.failed(source.place(item.line()), JsonRecord.cause(e));
      }
    };
  }

  private Pair pair(Row row, Layout at) {
    String place = source.place(row.line());
    if (row.failure() != null) {
      return Pair.failed(place, row.failure());
    } else if (row.cells().size() <= Math.max(at.first, at.second)) {
      return Pair.failed(place, "expected two texts, with a tab between them");
    }
    return new Pair(row.cell(at.first), row.cell(at.second), row.cell(at.score), place, null);
  }

  private static List<String> names(String number, String letter) {
    return Stream.of("text", "sentence", "word", "question")
        .flatMap(stem -> Stream.of(stem + number, stem + letter))
        .toList();
  }

  private record Layout(int first, int second, int score) {
    static Layout of(List<String> names) {
      List<String> keys = names.stream().map(Columns::key).toList();
      int score = find(keys, SCORE, -1);
      int[] rest =
          IntStream.range(0, keys.size() + 4)
              .filter(i -> i != score && (i >= keys.size() || !keys.get(i).equals("id")))
              .toArray();
      return new Layout(
          find(keys, FIRST, rest[0]), find(keys, SECOND, rest[1]), score < 0 ? rest[2] : score);
    }

    private static int find(List<String> keys, List<String> wanted, int otherwise) {
      return wanted.stream()
          .filter(keys::contains)
          .findFirst()
          .map(keys::indexOf)
          .orElse(otherwise);
    }
  }
}

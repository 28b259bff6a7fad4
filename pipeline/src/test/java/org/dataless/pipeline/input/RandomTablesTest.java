package org.dataless.pipeline.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dataless.formats.catalog.TableFormat;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.Dialect;
import org.dataless.formats.table.TableOptions;
import org.dataless.formats.table.TableWriter;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.labels.LabelSet;
import org.junit.jupiter.api.Test;

/** A random table, however it is saved, gives its own content or a refusal, and nothing else. */
class RandomTablesTest {
  private static final int TRIES = Integer.getInteger("tries", 300);
  private static final List<String> WORDS =
      List.of("great", "pizza,", "the", "café", "it’s", "\"quoted\"", "a;b", "orbit", "late", "42");
  private static final List<String> LABELS =
      List.of("space", "food", "late parcel", "café", "spam");

  private final Random random = new Random(14);

  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  private record SavedFile(String name, byte[] bytes, boolean header) {}

  @Test
  void aCorpusGivesItsTexts() throws IOException {
    int refused = 0;
    for (int i = 0; i < TRIES; i++) {
      List<String> header =
          new ArrayList<>(List.of(oneOf("text", "Body", "x", "Anliegen", "What happened")));
      List<List<String>> rows = new ArrayList<>();
      int size = 2 + random.nextInt(5);
      boolean id = random.nextBoolean();
      boolean label = random.nextBoolean();
      List<String> texts = new ArrayList<>();
      for (int row = 0; row < size; row++) {
        texts.add(sentence(row == 0 ? 1 : 3));
        rows.add(new ArrayList<>(List.of(texts.get(row))));
        if (id) {
          rows.get(row).add(0, "" + (100 + row));
        }
        if (label) {
          rows.get(row).add(oneOf("space", "food", "spam"));
        }
      }
      if (id) {
        header.add(0, oneOf("id", "Nr"));
      }
      if (label) {
        header.add(oneOf("label", "Kind"));
      }
      SavedFile file = save(header, rows, true);
      FieldChoice choice = new FieldChoice(List.of(), null, null, false);
      refused +=
          check(
              file,
              texts,
              options ->
                  Corpus.of(file.name, file.bytes, options, choice).readAll().stream()
                      .map(Document::text)
                      .toList());
    }
    assertThat(refused).isLessThan(TRIES / 4);
  }

  @Test
  void aLabelFileGivesItsLabels() throws IOException {
    int refused = 0;
    for (int i = 0; i < TRIES; i++) {
      List<String> names = new ArrayList<>(LABELS);
      Collections.shuffle(names, random);
      List<List<String>> rows =
          names.stream().limit(2 + random.nextInt(4)).map(n -> List.of(n, sentence(2))).toList();
      List<String> header =
          List.of(oneOf("label", "Kategorie", "Area"), oneOf("description", "Meaning", "Scope"));
      SavedFile file = save(header, rows, false);
      refused +=
          check(
              file,
              rows,
              options ->
                  new LabelSet(options)
                      .addContent(file.bytes, file.name).labels().stream()
                          .map(l -> List.of(l.name(), String.join("|", l.descriptions())))
                          .toList());
    }
    assertThat(refused).isLessThan(TRIES / 4);
  }

  /** Returns 1 if the file was refused. A doubt about its header must yield to the option. */
  private static int check(SavedFile file, List<?> expected, Function<TableOptions, List<?>> read) {
    String shown = file.name + "\n" + new String(file.bytes, UTF_8);
    try {
      assertThat(read.apply(TableOptions.NONE)).as("%s", shown).isEqualTo(expected);
      return 0;
    } catch (BadInputException e) {
      if (e.getMessage().contains("--header")) {
        assertThat(read.apply(new TableOptions(file.header, null)))
            .as("%s", shown)
            .isEqualTo(expected);
      }
      return 1;
    }
  }

  private SavedFile save(List<String> header, List<List<String>> rows, boolean json)
      throws IOException {
    String separator = oneOf(",", ";", "\t");
    String name = separator.equals("\t") ? "a.tsv" : "a.csv";
    List<List<String>> all = new ArrayList<>(rows);
    all.add(0, header);
    return switch (random.nextInt(json ? 9 : 8)) {
      case 0, 1 -> text(name, lines(rows, separator, this::csv), false);
      case 2 -> text(name, oneOf("", "Export of May\n\n") + lines(all, separator, this::csv), true);
      // pandas' to_csv, then R's write.csv and write.table.
      case 3 -> text(name, lines(indexed(all, 0, true), separator, this::csv), true);
      case 4 -> text(name, lines(indexed(all, 1, true), separator, c -> quoted(c, "\"\"")), true);
      case 5 -> text("a.txt", lines(indexed(all, 1, false), " ", c -> quoted(c, "\\\"")), true);
      case 6 -> binary(TableFormat.XLSX, random.nextBoolean() ? all : indexed(all, 0, true));
      case 7 -> binary(TableFormat.PARQUET, all);
      default -> json(header, rows);
    };
  }

  private SavedFile json(List<String> header, List<List<String>> rows) {
    List<String> objects =
        rows.stream()
            .map(
                row ->
                    IntStream.range(0, header.size())
                        .mapToObj(i -> quoted(header.get(i), "") + ":" + quoted(row.get(i), "\\\""))
                        .collect(joining(",", "{", "}")))
            .toList();
    String array = "[" + String.join(oneOf(",", ",\n"), objects) + "]";
    return text(
        "a.json",
        oneOf(array, String.join("\n", objects), "{\"n\":2,\"data\":" + array + "}"),
        true);
  }

  private static List<List<String>> indexed(List<List<String>> rows, int first, boolean corner) {
    List<List<String>> all = new ArrayList<>();
    for (List<String> row : rows) {
      List<String> cells = new ArrayList<>(row);
      if (corner || !all.isEmpty()) {
        cells.add(0, all.isEmpty() ? "" : "" + (first + all.size() - 1));
      }
      all.add(cells);
    }
    return all;
  }

  private static SavedFile binary(TableFormat format, List<List<String>> rows) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TableWriter writer = format.open(out, Column.texts(rows.get(0)), Dialect.PLAIN);
    writer.write(rows.stream().skip(1).map(List::<Object>copyOf).toList());
    writer.finish();
    return new SavedFile("a." + format, out.toByteArray(), true);
  }

  private SavedFile text(String name, String content, boolean header) {
    String charset = oneOf("UTF-8", "UTF-8", "UTF-16", "windows-1252");
    String ended = content.replace("\n", oneOf("\n", "\r\n"));
    return new SavedFile(name, ended.getBytes(Charset.forName(charset)), header);
  }

  private static String lines(
      List<List<String>> rows, String separator, Function<String, String> cell) {
    return rows.stream()
        .map(row -> row.stream().map(cell).collect(joining(separator, "", "\n")))
        .collect(joining());
  }

  private String csv(String cell) {
    return cell.matches(".*[,;\"].*") ? quoted(cell, "\"\"") : cell;
  }

  private static String quoted(String cell, String quote) {
    return '"' + cell.replace("\"", quote) + '"';
  }

  private String sentence(int shortest) {
    return "so "
        + random
            .ints(shortest + random.nextInt(5), 0, WORDS.size())
            .mapToObj(WORDS::get)
            .collect(joining(" "));
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}

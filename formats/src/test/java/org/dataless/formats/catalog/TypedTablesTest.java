package org.dataless.formats.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.Dialect;
import org.dataless.formats.table.Row;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableOptions;
import org.dataless.formats.table.TableWriter;
import org.dataless.formats.table.TitledTexts;
import org.dataless.index.BadInputException;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** XLSX and Parquet. The fixtures are written by pandas and LibreOffice, in make_fixtures.py. */
class TypedTablesTest {
  private record Content(List<Column> columns, List<List<Object>> rows, String layout) {
    List<List<Object>> values() {
      return rows.stream()
          .map(row -> row.stream().map(Cell::valueOf).map(v -> "".equals(v) ? null : v).toList())
          .toList();
    }
  }

  private static byte[] fixture(String name) throws IOException {
    try (InputStream in = InputFile.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private static Content read(String name, byte[] bytes, TableOptions options) throws IOException {
    try (InputFile file = InputFile.of(name, new ByteArrayInputStream(bytes))) {
      Table table = FileFormat.openTable(file, new ReadingHints(TitledTexts.HEADER, options));
      List<Column> columns = table.columns(true);
      List<List<Object>> rows = new ArrayList<>();
      for (Row row; (row = table.next()) != null; ) {
        List<Object> cells = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
          String text = i < row.cells().size() ? row.cells().get(i) : "";
          cells.add(row.typed().containsKey(i) ? row.typed().get(i) : text);
        }
        rows.add(cells);
      }
      return new Content(columns, rows, table.layout());
    }
  }

  private static Content read(byte[] bytes) throws IOException {
    return read("table", bytes, new TableOptions(true, null));
  }

  private static byte[] write(TableFormat format, List<Column> columns, List<List<Object>> rows)
      throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TableWriter writer = format.open(out, columns, Dialect.PLAIN);
    writer.prepare(rows).run();
    writer.finish();
    return out.toByteArray();
  }

  private static void assertIsTheFrame(Content table) {
    assertThat(table.columns())
        .map(Column::name)
        .containsExactly("id", "text", "price", "paid", "day", "at");
    assertThat(table.columns())
        .map(Column::type)
        .containsExactly(
            Column.Type.INTEGER,
            Column.Type.TEXT,
            Column.Type.REAL,
            Column.Type.BOOLEAN,
            Column.Type.DATE,
            Column.Type.DATE_TIME);
    LocalDateTime leap = LocalDateTime.of(2024, 2, 29, 13, 45, 10);
    assertThat(table.values().get(0))
        .containsExactly(1L, "Café & <crème>", 0.1, true, leap.toLocalDate(), leap);
    assertThat(table.values().get(1))
        .containsExactly(
            2L, " two\nlines ", null, false, null, LocalDate.of(2024, 3, 1).atTime(0, 0, 1));
    assertThat(table.rows().get(2).subList(0, 3))
        .map(Cell::textOf)
        .containsExactly("3", "007", "1000000");
    assertThat(table.rows()).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pandas.xlsx",
        "libreoffice.xlsx",
        "snappy.parquet",
        "gzip.parquet",
        "zstd.parquet",
        "brotli.parquet",
        "lz4.parquet"
      })
  void valuesAndTypesSurviveReadingAndWritingEitherFormat(String name) throws IOException {
    Content table = read(fixture(name));
    assertIsTheFrame(table);
    assertIsTheFrame(read(write(TableFormat.XLSX, table.columns(), table.rows())));
    assertIsTheFrame(read(write(TableFormat.PARQUET, table.columns(), table.rows())));
  }

  @Test
  void parquetsOwnTypesAreCopiedAsTheyAre() throws IOException {
    Content table = read(fixture("nested.parquet"));
    assertThat(table.rows().get(0))
        .map(Cell::textOf)
        .containsExactly(
            "a; b",
            "{\"name\":\"Zoë\",\"age\":30}",
            "1.50",
            "0.1",
            "18446744073709551615",
            "2024-02-29T13:45:10Z");
    Content copy = read(write(TableFormat.PARQUET, table.columns(), table.rows()));
    assertThat(copy.values()).isEqualTo(table.values());
    assertThat(copy.columns()).isEqualTo(table.columns());
  }

  @ParameterizedTest
  @EnumSource(names = {"XLSX", "PARQUET"})
  void textStaysText(TableFormat format) throws IOException {
    List<List<Object>> rows =
        List.of("=1+1", "007", "1e5", "TRUE", "2024-01-02", "a\u001B[0m\r\n", "_x0041_", "🙂")
            .stream()
            .map(List::<Object>of)
            .toList();
    assertThat(read(write(format, Column.texts(List.of("text")), rows)).values()).isEqualTo(rows);
  }

  @Test
  void aWorkbookKeepsEveryDigitAndRefusesWhatExcelWouldCut() throws IOException {
    List<Column> id = List.of(new Column("id", Column.Type.INTEGER));
    assertThat(read(write(TableFormat.XLSX, id, List.of(List.of(1234567890123456789L)))).values())
        .containsExactly(List.of("1234567890123456789"));
    assertThatThrownBy(() -> write(TableFormat.XLSX, id, List.of(List.of("a".repeat(32_768)))))
        .hasMessageContainingAll("'id' of row 2", "32767");
  }

  @Test
  void delimitedOutputKeepsTheInputsDialect() throws IOException {
    byte[] input = "\uFEFFtitle;text;price\na;b;1,5\n".getBytes(UTF_8);
    InputFile file = InputFile.of("a.csv", new ByteArrayInputStream(input));
    Dialect dialect =
        FileFormat.openTable(file, new ReadingHints(TitledTexts.HEADER, TableOptions.NONE))
            .dialect();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TableFormat.CSV
        .open(out, Column.texts(List.of("text", "score")), dialect)
        .write(List.of(List.of("=a;b", -0.25)));
    assertThat(out.toString(UTF_8)).isEqualTo("\uFEFFtext;score\n\"'=a;b\";-0,25\n");
  }

  private static byte[] workbook(String... sheets) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Workbook workbook = new Workbook(out, "test", null)) {
      for (String sheet : sheets) {
        List<String> lines = sheet.lines().toList();
        Worksheet page = workbook.newWorksheet(lines.get(0));
        for (int row = 1; row < lines.size(); row++) {
          String[] cells = lines.get(row).split(",", -1);
          for (int i = 0; i < cells.length; i++) {
            page.value(row - 1, i, cells[i]);
          }
        }
      }
    }
    return out.toByteArray();
  }

  @Test
  void theSheetIsTheOnlyLikelyOneOrMustBeNamed() throws IOException {
    String may = "May\ntitle,text\na,b";
    assertThat(read(workbook("Empty", "Notes\nRead this first", may)).layout())
        .isEqualTo("sheet 'May' and not 'Notes', header");
    byte[] two = workbook(may, "Glossary\ntitle,text\nc,d");
    assertThatThrownBy(() -> read(two)).hasMessageContainingAll("'May' or 'Glossary'", "--sheet");
    TableOptions named = new TableOptions(null, "may");
    assertThat(read("a.xlsx", two, named).values()).containsExactly(List.of("a", "b"));
    assertThat(read("a.xlsx", two, named.forFileOf("glossary")).values())
        .containsExactly(List.of("c", "d"));
    assertThatThrownBy(() -> read("a.xlsx", two, new TableOptions(null, "June")))
        .hasMessageContaining("has no sheet 'June'");
  }

  @Test
  void sharedStringsBeyondThoseInMemoryAreFound() throws IOException {
    Random random = new Random(1);
    List<String> texts =
        IntStream.range(0, 500)
            .mapToObj(i -> "é" + Long.toHexString(random.nextLong()).repeat(3) + "-".repeat(10_000))
            .toList();
    byte[] bytes = workbook("A\ntext\n" + String.join("\n", texts) + "\n" + texts.get(499));
    List<Object> read = read(bytes).values().stream().map(row -> row.get(0)).toList();
    assertThat(read.subList(0, 500).equals(texts) && read.get(500).equals(texts.get(499))).isTrue();
  }

  private static byte[] withSheet(byte[] workbook, UnaryOperator<String> change)
      throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(workbook));
        ZipOutputStream zip = new ZipOutputStream(out)) {
      for (ZipEntry entry; (entry = in.getNextEntry()) != null; ) {
        String xml = new String(in.readAllBytes(), UTF_8);
        zip.putNextEntry(new ZipEntry(entry.getName()));
        zip.write(
            (entry.getName().endsWith("sheet1.xml") ? change.apply(xml) : xml).getBytes(UTF_8));
      }
    }
    return out.toByteArray();
  }

  @Test
  void aZipBombIsRefusedBeforeItIsUnpacked() throws IOException {
    byte[] bomb = withSheet(fixture("pandas.xlsx"), xml -> xml + " ".repeat(20_000_000));
    assertThatThrownBy(() -> read(bomb)).hasMessageContaining("zip bomb");
  }

  @ParameterizedTest
  @ValueSource(strings = {"libreoffice.xlsx", "snappy.parquet"})
  void aFileThatIsCutShortIsRefused(String name) throws IOException {
    byte[] bytes = fixture(name);
    assertThatThrownBy(() -> read(name, Arrays.copyOf(bytes, bytes.length - 30), TableOptions.NONE))
        .hasMessageContaining("cut short");
  }

  @ParameterizedTest
  @ValueSource(strings = {"libreoffice.xlsx", "snappy.parquet", "nested.parquet"})
  void aDamagedFileIsReadOrRefusedAndNeverCrashes(String name) throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 60; i++) {
      byte[] bytes = fixture(name);
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      try {
        Content table = read(name, bytes, new TableOptions(true, null));
        if (name.endsWith("xlsx")) {
          assertIsTheFrame(table);
        }
      } catch (IOException | BadInputException e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(5);
  }
}

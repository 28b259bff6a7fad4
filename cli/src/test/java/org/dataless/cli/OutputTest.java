package org.dataless.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.dataless.cli.Run.NEWS;
import static org.dataless.cli.Run.TOPICS;

import com.fasterxml.jackson.databind.ObjectMapper;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.dataless.formats.record.Cell;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest {
  private static final String HOSTILE = "\u001B[2J\u009B\u202E\u007F<script>alert(1)</script>";

  @TempDir Path folder;

  @Test
  void csvKeepsTheUsersColumnsAndDisarmsFormulas() {
    String table = "Label;Text;n\n=1+1;\"moon,\nrocket\";-5\n @x;-2+3 planets;+1,5\n";
    List<List<String>> rows =
        CsvReader.builder()
            .fieldSeparator(';')
            .ofCsvRecord(Run.piping(table, "classify", TOPICS, "--format=csv").out())
            .stream()
            .map(CsvRecord::getFields)
            .toList();
    assertThat(rows.get(0))
        .containsExactly(
            "Label", "Text", "n", "predicted_label", "score", "confidence", "language", "reason");
    assertThat(rows.get(1)).startsWith("'=1+1", "moon,\nrocket", "-5", "space");
    assertThat(rows.get(2)).startsWith("' @x", "'-2+3 planets", "+1,5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"table", "jsonl", "json", "csv", "tsv"})
  void controlCharactersNeverReachATerminal(String format) {
    String input = "id,text\n" + HOSTILE + ",moon " + HOSTILE + "\n";
    Run run = Run.with(input, true, "classify", "--label", HOSTILE + "=space", "--format", format);
    assertThat(run.out()).contains("<script>").doesNotContainPattern("[\\x1B\\x9B\\x7F\\u202E]");
  }

  @Test
  void aFieldThatFirstAppearsLateIsKeptInCsv() throws IOException {
    String lines = "{\"text\": \"moon\"}\n".repeat(200) + "{\"text\": \"moon\", \"late\": 7}\n";
    Path file = Files.writeString(folder.resolve("a.jsonl"), lines);
    assertThat(Run.of("classify", TOPICS, file, "--format=csv").out())
        .startsWith("text,late,")
        .contains("moon,7,space")
        .hasLineCount(202);
    assertThat(Run.piping(lines, "classify", TOPICS, "--format=csv").out())
        .contains("moon,late=7,space");
  }

  @Test
  void jsonIsLossless() throws IOException {
    String id = "=" + HOSTILE + "é🙂";
    assertThat(Run.piping("id,text\n" + id + ",moon\n", "classify", TOPICS).field("id"))
        .containsExactly(id);
  }

  @Test
  void usersTextStaysTextInTheReport() throws IOException {
    Path page = folder.resolve("report.html");
    Run.piping("moon " + HOSTILE, "classify", "--label", HOSTILE + "=space", "--report", page);
    var html = Jsoup.parse(page);
    assertThat(html.select("script, [src], [href]")).isEmpty();
    assertThat(html.text()).contains("Typical texts", "Doubtful texts", "<script>alert(1)");
  }

  @Test
  void theExtensionPicksTheFormat() throws IOException {
    Run.of("classify", TOPICS, NEWS, "-o", folder.resolve("a.json"));
    Run.of("classify", TOPICS, NEWS, "-o", folder.resolve("a.TSV"));
    assertThat(new ObjectMapper().readTree(folder.resolve("a.json").toFile())).hasSize(16);
    assertThat(folder.resolve("a.TSV")).content().startsWith("id\ttext\tlabel\t");
    assertThat(Run.of("classify", TOPICS, NEWS, "-o", folder.resolve("a.docx")).exit())
        .isEqualTo(2);
  }

  @Test
  void csvKeepsTheInputsSeparatorAndByteOrderMark() throws IOException {
    Path in = Files.writeString(folder.resolve("in.csv"), "\uFEFFid;text\n1;moon, rocket\n");
    Run.of("classify", TOPICS, in, "-o", folder.resolve("out.csv"));
    assertThat(Files.readString(folder.resolve("out.csv")))
        .startsWith("\uFEFFid;text;label;score;")
        .contains("\n1;moon, rocket;space;");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.xlsx", "out.parquet"})
  void workbooksAndParquetKeepTheUsersColumnsAndTheirTypes(String name) throws IOException {
    Path in =
        Files.writeString(
            folder.resolve("in.jsonl"),
            "{\"text\": \"=moon\", \"zip\": \"007\", \"n\": 7, \"ok\": true}\n");
    Run run = Run.of("classify", TOPICS, in, "-o", folder.resolve(name));
    assertThat(run.exit()).as(run.err()).isZero();
    Document row = Corpus.readAll(folder.resolve(name), FieldChoice.OBVIOUS).get(0);
    double score = Run.of("classify", TOPICS, in).json().get(0).at("/scores/space").asDouble();
    assertThat(
            Stream.of("text", "zip", "n", "ok", "label", "score")
                .map(c -> Cell.valueOf(row.value(c))))
        .containsExactly("=moon", "007", 7L, true, "space", score);
    assertThat(Run.with("moon", true, "classify", TOPICS, "--format", name.substring(4)).err())
        .contains("a terminal cannot show");
  }

  @Test
  void topAllGivesATableAColumnForEachLabel() throws IOException {
    Object[] args = {"classify", "--label=space", "--label=cars", "--text=moon", "--top=all"};
    var scores = Run.of(args).json().get(0).get("scores");
    assertThat(Run.of(args[0], args[1], args[2], args[3], args[4], "--format=csv").out())
        .contains(",score_space,score_cars\n")
        .endsWith("," + scores.get("space") + "," + scores.get("cars") + "\n");
  }

  @Test
  void anEmptyJsonResultIsAnEmptyArray() {
    assertThat(Run.of("classify", TOPICS, "--format=json").out()).isEqualTo("[]\n");
  }

  @Test
  void anInputIsNeverReplaced() throws IOException {
    Path input = Files.copy(Path.of(NEWS), folder.resolve("news.csv"));
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), input);
    for (String option : List.of("--output", "--save", "--report")) {
      assertThat(Run.of("classify", TOPICS, input, option, link).err()).contains("is an input");
      assertThat(Run.of("classify", TOPICS, folder, option, input).err()).contains("is an input");
    }
    assertThat(input).hasSameBinaryContentAs(Path.of(NEWS));
  }

  @Test
  void aFailedRunLeavesTheOldOutputAndNothingElse() throws IOException {
    Path old = Files.writeString(folder.resolve("out.csv"), "old");
    assertThat(Run.of("classify", TOPICS, NEWS, "--text-field=nope", "-o", old).exit())
        .isEqualTo(2);
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out.csv");
  }

  @Test
  @Timeout(60)
  void thePartFileOfAKilledRunGoesWithTheNextRunButThatOfALiveRunStays() throws Exception {
    String java = ProcessHandle.current().info().command().orElseThrow();
    Process waiting =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "classify",
                TOPICS,
                "--output=" + folder.resolve("slow.csv"))
            .start();
    try {
      while (folder.toFile().list().length == 0) {
        assertThat(waiting.isAlive()).isTrue();
        Thread.sleep(20);
      }
      Run.of("classify", TOPICS, NEWS, "-o", folder.resolve("a.csv"));
      assertThat(folder.toFile().list()).hasSize(2);
    } finally {
      waiting.destroyForcibly().waitFor();
    }
    Run.of("classify", TOPICS, NEWS, "-o", folder.resolve("a.csv"));
    assertThat(folder.toFile().list()).containsExactly("a.csv");
  }

  @Test
  void aConsoleThatIsNotUtf8GetsItsOwnCharset() {
    Charset dos = Charset.forName("IBM850");
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    Terminal console = Terminal.onConsole(InputStream.nullInputStream(), screen, screen, dos);
    Main.run(console, "classify", "--label=café=coffee", "--text=crème brûlée");
    Main.run(console, "classify", "--label=a", "--method=größe");
    assertThat(screen.toString(dos)).contains("café", "crème brûlée", "größe");
  }

  @ParameterizedTest
  @CsvSource({"Broken pipe, 0, 0", "No space left on device, 1, 1"})
  void aClosedPipeEndsQuietlyButAFullDiskIsAnError(String cause, int exit, int messages) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException(cause);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), failing, err, false, false);
    assertThat(Main.run(terminal, "classify", TOPICS, NEWS)).isEqualTo(exit);
    assertThat(err.toString(UTF_8).lines().filter(line -> line.startsWith("dataless:")))
        .hasSize(messages)
        .allMatch(line -> line.contains(cause));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"''|moon rocket", "''|{\"text\": \"moon rocket\"}", "id,text|1,moon rocket"})
  @Timeout(60)
  void aPipeIsAnsweredLineByLine(String header, String line) throws Exception {
    Pipe in = Pipe.open();
    Pipe out = Pipe.open();
    Terminal terminal =
        new Terminal(
            Channels.newInputStream(in.source()),
            Channels.newOutputStream(out.sink()),
            OutputStream.nullOutputStream(),
            false,
            false);
    var exit = CompletableFuture.supplyAsync(() -> Main.run(terminal, "classify", TOPICS));
    try (OutputStream questions = Channels.newOutputStream(in.sink());
        BufferedReader answers = new BufferedReader(Channels.newReader(out.source(), UTF_8))) {
      for (int i = 0; i < 3; i++) {
        String start = i == 0 && !header.isEmpty() ? header + "\n" : "";
        questions.write((start + line + "\r\n").getBytes(UTF_8));
        assertThat(answers.readLine()).contains("\"label\":\"space\"");
      }
    }
    assertThat(exit.get()).isZero();
  }
}

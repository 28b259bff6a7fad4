package org.dataless.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassifyJobTest {
  private final SparkSession spark = Sessions.local();
  private final StringWriter err = new StringWriter();
  @TempDir Path folder;

  private int run(String input, String output, String... options) {
    List<String> args = new ArrayList<>(List.of("--label=space", "--label=autos=cars engines"));
    args.addAll(List.of(folder.resolve(input).toString(), "--output=" + folder.resolve(output)));
    args.addAll(List.of(options));
    return ClassifyJob.commandLine()
        .setErr(new PrintWriter(err, true))
        .execute(args.toArray(String[]::new));
  }

  private String written(String output) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.list(folder.resolve(output))) {
      for (Path file : files.filter(f -> f.toFile().getName().startsWith("part-")).toList()) {
        text.append(Files.readString(file));
      }
    }
    return text.toString();
  }

  @Test
  void aSpreadsheetsCellsSurviveEveryFormat() throws IOException {
    Files.writeString(
        folder.resolve("in.csv"),
        "\uFEFFid,Text\r\n007,\" A \"\"rocket\"\",\nin orbit \\\"\r\n008,My car\r\n009,\r\n");

    assertThat(run("in.csv", "a.csv")).as("%s", err).isZero();
    assertThat(run("a.csv", "b.jsonl")).as("%s", err).isZero();
    assertThat(run("b.jsonl", "c")).as("%s", err).isZero();
    assertThat(run("c", "d.parquet")).as("%s", err).isZero();

    List<Row> rows =
        spark
            .read()
            .parquet(folder.resolve("d.parquet").toString())
            .select("id", "Text", "label", "predicted_predicted_predicted_label")
            .collectAsList();
    assertThat(rows)
        .containsExactlyInAnyOrder(
            RowFactory.create("007", " A \"rocket\",\nin orbit \\", "space", "space"),
            RowFactory.create("008", "My car", "autos", "autos"),
            RowFactory.create("009", null, null, null));
  }

  @Test
  void csvOutputHoldsNoFormulaAndNestedAnswersAsJson() throws IOException {
    Files.writeString(folder.resolve("in.csv"), "size,change,body\n5\",-1.5,=ROCKET(orbit)\n");
    assertThat(run("in.csv", "out", "--format=csv", "--text-field=body", "--top=2", "--explain"))
        .isZero();
    assertThat(written("out"))
        .contains("change,body,label,score,confidence,labels,scores,explanation,language,reason")
        .contains(",-1.5,'=ROCKET(orbit),space,", "\"[\"\"space\"\"]\"", "\"\"autos\"\":");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          in.jsonl   | {"text": "car"}~{"text": | in.jsonl
          in.jsonl   | {"text": "a"}{"id": 2}   | a line goes on
          in.jsonl   | {"text": "a"}, {"id": 2} | a line goes on
          in.csv     | id,text~1,a car,and more | in.csv
          in.csv     | id,text~1,"a car~2,moon  | in.csv
          in.json    | [~{"text":~"car"}~]      | multiLine=true
          in.csv     | id;text~1;car            | Name the separator
          in.parquet | id,text                  | in.parquet
          """)
  void badInputIsNamedAndGivesNoRows(String name, String content, String message)
      throws IOException {
    Files.writeString(folder.resolve(name), content.replace('~', '\n'));
    assertThat(run(name, "out")).as("%s", err).isEqualTo(2);
    assertThat(err.toString()).contains(message).doesNotContain("\tat ");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void csvThatIsNotUtf8NeedsItsEncodingNamed() throws IOException {
    Files.writeString(folder.resolve("in.csv"), "text\nA Citroën car\n", ISO_8859_1);
    assertThat(run("in.csv", "out.csv")).isEqualTo(2);
    assertThat(err.toString()).contains("in.csv: not UTF-8");
    assertThat(run("in.csv", "out.csv", "--read-option=encoding=ISO-8859-1")).isZero();
    assertThat(written("out.csv")).contains("A Citroën car,autos");
  }

  @Test
  void labelFilesAndTheClassifiersOptionsReachTheJob() throws IOException {
    Files.writeString(folder.resolve("in.csv"), "text\nA rocket in orbit\n");
    Path labels = Files.writeString(folder.resolve("labels.tsv"), "food\tbread\n");
    Path tree = Files.writeString(folder.resolve("tree.tsv"), "science\tspace\nlife\tfood\n");
    assertThat(
            run(
                "in.csv",
                "out.json",
                "--labels=" + labels,
                "--hierarchy=" + tree,
                "--top-down",
                "--top=all"))
        .as("%s", err)
        .isZero();
    assertThat(written("out.json")).contains("\"path\":[\"science\",\"space\"]", "\"food\":");
  }

  @Test
  void jsonLinesComeOutAsTheyWentInWithTheAnswersAdded() throws IOException {
    String first = "{\"z\": 1.10, \"label\": [{\"text\": 1}], \"text\": \"A rocket in orbit, é\"";
    Files.writeString(folder.resolve("in.jsonl"), "\uFEFF" + first + "} \r\n\r\n{}\r\n");
    assertThat(run("in.jsonl", "out.jsonl")).as("%s", err).isZero();
    assertThat(written("out.jsonl").lines())
        .satisfiesExactlyInAnyOrder(
            line ->
                assertThat(line)
                    .startsWith(first + ",\"predicted_label\":\"space\",")
                    .endsWith("\"reason\":null}"),
            line ->
                assertThat(line)
                    .startsWith("{ \"predicted_label\":null,")
                    .endsWith("\"reason\":\"the text is null\"}"));
  }

  @Test
  void aKeyThatOnlyALateLineHasIsKeptBesideTheAnswers() throws IOException {
    Files.writeString(
        folder.resolve("in.jsonl"),
        "{\"text\": \"My car\"}\n".repeat(1000) + "{\"text\": \"A rocket\", \"label\": \"mine\"}");
    assertThat(run("in.jsonl", "out.jsonl")).as("%s", err).isZero();
    assertThat(written("out.jsonl").lines())
        .hasSize(1001)
        .allMatch(line -> line.contains("\"predicted_label\":"))
        .anyMatch(line -> line.contains("\"label\":\"mine\""));
  }

  @Test
  void aLateLineThatIsMalformedStopsTheJob() throws IOException {
    Files.writeString(
        folder.resolve("in.jsonl"), "{\"text\": \"car\"}\n".repeat(1000) + "{\"text\":");
    assertThat(run("in.jsonl", "out.jsonl")).isEqualTo(2);
    assertThat(err.toString()).contains("in.jsonl");
    assertThat(folder.resolve("out.jsonl/_SUCCESS")).doesNotExist();
  }

  @Test
  void anOutputThatExistsIsLeftAlone() throws IOException {
    Path input = Files.writeString(folder.resolve("in.csv"), "text\ncar\n");
    assertThat(run("in.csv", "in.csv")).isEqualTo(2);
    assertThat(err.toString()).contains("already exists");
    assertThat(input).hasContent("text\ncar\n");
  }
}

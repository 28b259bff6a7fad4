package org.dataless.pipeline.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.dataless.formats.TextLines;
import org.dataless.formats.table.TableOptions;
import org.dataless.pipeline.labels.LabelSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorpusTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private static Corpus corpus(Path input, String... textFields) {
    FieldChoice choice = new FieldChoice(List.of(textFields), null, null, true);
    return Corpus.of(input, TableOptions.NONE, choice);
  }

  static List<Document> read(Path input, String... textFields) {
    List<Document> documents = new ArrayList<>();
    try (Corpus corpus = corpus(input, textFields);
        Batches batches = corpus.batches()) {
      batches.forEachRemaining(batch -> documents.addAll(batch.documents()));
    }
    return documents;
  }

  private List<String> texts(String name, String content, String... fields) throws IOException {
    return read(write(name, content), fields).stream()
        .map(d -> d.failure() == null ? d.text() : d.failure().replace(folder + "/", ""))
        .toList();
  }

  @Test
  void aFolderGivesItsFilesInOrderAndSkipsClutter() throws IOException {
    write("news/space/b.txt", "orbit\nmoon");
    write("news/autos/deep/a.html", "<p>fast <b>cars</b><script>x()</script>");
    write("news/autos/.DS_Store", "\0\0\0\1Bud1");
    write("news/autos/photo.png", "PNG\r\n\32\n\0\0\0\rIHDR");
    Files.createSymbolicLink(folder.resolve("news/space/up"), folder.resolve("news"));
    List<Document> documents = read(folder.resolve("news"));
    assertThat(documents)
        .map(Document::id)
        .containsExactly("autos/deep/a.html", "autos/photo.png", "space/b.txt");
    assertThat(documents).map(Document::text).containsExactly("fast cars", "", "orbit\nmoon");
    assertThat(documents.get(1).failure()).contains("photo.png: is not text");
    AnswerKey key = new AnswerKey(new LabelSet().addOption("Autos").labels());
    assertThat(key.resolve(documents.get(0).labels())).containsExactly("Autos");
    assertThat(key.resolve(documents.get(2).labels())).containsExactly("space");
  }

  @Test
  void aStrayQuoteCostsOnlyItsOwnRow() throws IOException {
    assertThat(texts("a.csv", "id,text\n1,\"open\n2,fine\n3,\"a, b\"\n4,\"open too\n5,last\n"))
        .containsExactly(
            "a.csv line 2: a quote is misplaced or never closed",
            "fine",
            "a, b",
            "a.csv line 5: a quote is misplaced or never closed",
            "last");
  }

  @Test
  void quotesInTsvThatAreNotQuotingAreText() throws IOException {
    assertThat(texts("a.tsv", "id\ttext\n1\t\"No,\" he said\n2\t\"open\n3\t5\" disk\n"))
        .containsExactly("\"No,\" he said", "\"open", "5\" disk");
  }

  @Test
  void anUnquotedSeparatorIsReportedUnlessThereIsOneColumn() throws IOException {
    assertThat(texts("a.csv", "text,id\nred, white,1\nblue,2\n").get(0))
        .startsWith("a.csv line 2: has 3 cells");
    assertThat(texts("b.csv", "Text\nred, white\nblue\n")).containsExactly("red, white", "blue");
  }

  @Test
  void anObviousTextColumnNeedsNoFlag() throws IOException {
    assertThat(texts("a.csv", "ticket,complaint\n17,my car broke down\n"))
        .containsExactly("my car broke down");
    assertThat(texts("b.csv", "17,my car broke down\n18,what a question\n")).hasSize(2);
    assertThat(texts("c.tsv", "my car broke\tautos\nwhy is that\tquestion\n")).hasSize(2);
    assertThat(texts("d.json", "[\"one\", \"two\"]")).containsExactly("one", "two");
  }

  @Test
  void anAmbiguousChoiceListsTheCandidates() throws IOException {
    String table = "id,Subject,Body\n1,hello there,how are you\n";
    assertThatThrownBy(() -> texts("a.csv", table)).hasMessageContaining("'Subject' or 'Body'");
    assertThatThrownBy(() -> texts("a.csv", table, "txt")).hasMessageContaining("no field 'txt'");
    assertThat(texts("a.csv", table, "subject", "body"))
        .containsExactly("hello there\n\nhow are you");
    assertThatThrownBy(() -> texts("b.csv", "cars,autos\nmoon,space\n"))
        .hasMessageContaining("line 1: cannot tell whether this row is a header");
    assertThat(texts("b.csv", "cars,autos\nmoon,space\n", "1")).containsExactly("cars", "moon");
  }

  @Test
  void proseThatLooksStructuredStaysLines() throws IOException {
    assertThat(texts("a.txt", "Hello, text\nBye, now\n")).hasSize(2);
    assertThat(texts("b.txt", "[1] A note\n[2] Another\n")).hasSize(2);
    assertThat(texts("c.txt", "From here on\nSubject: none\n")).hasSize(2);
  }

  @Test
  void aBadJsonLineNamesItsPlaceAndTheRestAreRead() throws IOException {
    String deep = "{\"text\": " + "[".repeat(100_000);
    List<String> texts =
        texts("a.jsonl", "{\"text\": \"cut\n\n{\"text\": \"ok\"}\n{\"x\": 1}\n" + deep + "\n");
    assertThat(texts.get(0)).startsWith("a.jsonl line 1: bad JSON");
    assertThat(texts.subList(1, 3)).containsExactly("ok", "a.jsonl line 4: has no field 'text'");
    assertThat(texts.get(3)).contains("line 5", "nesting depth");
  }

  @Test
  void aNestedFieldIsNamedByItsPath() throws IOException {
    assertThat(texts("a.jsonl", "{\"post\": {\"a\": \"one\", \"b\": \"two\"}}", "post.b"))
        .containsExactly("two");
  }

  @Test
  void aLinePastTheLimitIsSkippedAndReported() throws IOException {
    assertThat(texts("a.txt", "first\n" + "x".repeat(TextLines.LONGEST + 1) + "\nlast"))
        .containsExactly(
            "first",
            "a.txt line 2: the line is longer than the limit of 32000000 characters",
            "last");
  }

  @Test
  void aCutOffArchiveGivesWhatItHasAndThenAFailure() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(numbered(50_000).getBytes(UTF_8));
    }
    Path file = folder.resolve("a.txt.gz");
    List<Document> documents =
        read(Files.write(file, Arrays.copyOf(bytes.toByteArray(), bytes.size() / 2)));
    assertThat(documents.size()).isBetween(10_000, 40_000);
    assertThat(documents.get(documents.size() - 1).failure())
        .isEqualTo(file + " line " + documents.size() + ": the file ends early");
  }

  @Test
  void anAccentFarIntoAWindowsFileIsRead() throws IOException {
    Path file = folder.resolve("a.txt");
    Files.write(file, (numbered(50_000) + "un café noir").getBytes(ISO_8859_1));
    assertThat(read(file).get(50_000).text()).isEqualTo("un café noir");
  }

  @Test
  void aLateByteOfAnotherEncodingIsReportedButAReplacementCharacterIsText() throws IOException {
    String start = "{\"text\": \"plain\"}\n".repeat(10_000);
    String utf8 = new String("{\"text\": \"café\"}\n".getBytes(UTF_8), ISO_8859_1);
    Path file = folder.resolve("a.jsonl");
    Files.write(
        file, (utf8 + start + "{\"text\": \"ok\", \"by\": \"Zoé\"}\n").getBytes(ISO_8859_1));
    assertThat(read(file))
        .filteredOn(document -> document.failure() != null)
        .singleElement()
        .extracting(Document::failure)
        .asString()
        .contains("a.jsonl line 10002", "UTF-8");
    assertThat(texts("b.jsonl", start + "{\"text\": \"Zo\uFFFD\"}")).endsWith("Zo\uFFFD");
  }

  private static String numbered(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> "text " + i + "\n")
        .collect(Collectors.joining());
  }
}

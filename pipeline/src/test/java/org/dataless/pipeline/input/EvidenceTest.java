package org.dataless.pipeline.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.BrokenInputStream;
import org.dataless.classifier.Label;
import org.dataless.classifier.events.Event;
import org.dataless.formats.table.TableOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Corpora and pairs are read on evidence, or refused with the option that settles the doubt. */
class EvidenceTest {
  private static final FieldChoice TEXTS = new FieldChoice(List.of(), null, null, false);

  /** In the tables below, ⏎ is a line break, ⇥ a tab, and A and B are the two texts. */
  private static byte[] bytes(String content) {
    return content
        .replace("⏎", "\n")
        .replace("⇥", "\t")
        .replaceAll("\\bA\\b", "The rocket reached orbit")
        .replaceAll("\\bB\\b", "Bake the bread with garlic")
        .getBytes(UTF_8);
  }

  private static Corpus corpus(String name, String content, Boolean header, FieldChoice choice) {
    TableOptions options = new TableOptions(header, null);
    return name.equals("-")
        ? new Corpus(
            List.of(),
            List.of(Path.of("-")),
            null,
            options,
            choice,
            new ByteArrayInputStream(bytes(content)))
        : Corpus.of(name, bytes(content), options, choice);
  }

  private static List<String> texts(String name, String content, Boolean header, String... fields) {
    try (Corpus corpus =
        corpus(name, content, header, new FieldChoice(List.of(fields), null, null, false))) {
      return corpus.readAll().stream().map(Document::text).toList();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.json  | {"texts":["A","B"]}
          -       | {"texts":["A","B"]}
          a.jsonl | {"data":[{"text":"A"},{"text":"B"}]}⏎
          a.json  | {"count":2,"next":null,"results":[{"id":1,"body":"A"},{"id":2,"body":"B"}]}
          -       | {⏎"hits": {"tags": ["x"], "hits": [⏎{"text":"A"},⏎{"text":"B"}]},⏎"message": "ok"}
          a.jsonl | {"text":"A","replies":[{"text":"no"}]}⏎{"text":"B","replies":[]}
          a.csv   | "","x"⏎"1","A"⏎"2","B"
          -       | "","x"⏎"1","A"⏎"2","B"
          a.jsonl | ⏎```json⏎{"text":"A"}⏎{"text":"B"}⏎```
          a.csv   | ,0⏎0,A⏎1,B
          -       | ,0⏎0,A⏎1,B
          a.csv   | 0⏎A⏎B
          a.txt   | "x"⏎"1" "A"⏎"2" "B"
          a.txt   | "text" "n"⏎"1" "A" 5⏎"2" "B" NA
          a.tsv   | "id"⇥"text"⏎"1"⇥7⇥"A"⏎"2"⇥8⇥"B"
          a.csv   | text,topic⏎1,A,space⏎2,B,food
          a.csv   | A⏎B
          a.csv   | A,space⏎B,food
          a.csv   | d1;A⏎d2;B
          a.csv   | id,text⏎1,A⏎id,text⏎2,B
          a.md    | `| Nr | Case |⏎|---|---|⏎| 1 |A|⏎| 2 |B|`
          a.csv   | review_text⏎A⏎B
          a.csv   | Nr,Anliegen⏎1,A⏎2,B
          a.csv   | Export of May⏎⏎text⏎A⏎B
          a.txt   | __label__space A⏎B __label__food
          a.txt   | {\\rtf1\\ansi{\\fonttbl\\f0 Arial;}\\f0 {\\b A}\\par B\\par}
          """)
  void aFileWithEvidenceGivesItsTwoTexts(String name, String content) {
    assertThat(texts(name, content, null))
        .containsExactly("The rocket reached orbit", "Bake the bread with garlic");
  }

  @ParameterizedTest
  @CsvSource({"a.yml, - A⏎- B", "a.xml, <rows>⏎<row>A</row>⏎</rows>"})
  void markupIsNotReadAsLines(String name, String content) {
    assertThatThrownBy(() -> texts(name, content, null)).hasMessageContaining("--input-format");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Great pizza⏎A⏎B",
        "rocket launch,space⏎A,orbit⏎B,food",
        "No comment⏎A⏎B",
        "Open ended response⏎A⏎B",
        "What did you like best?⏎A⏎B"
      })
  void aShortFirstRowIsNeitherDroppedNorKeptWithoutAsking(String content) {
    assertThatThrownBy(() -> texts("a.csv", content, null))
        .hasMessageContainingAll("a.csv line 1", "--header", "--no-header", "--text-field");
    assertThat(texts("a.csv", content, false)).hasSize(3);
    assertThat(texts("a.csv", content, true)).hasSize(2);
  }

  @Test
  void aValueThatRecursShowsTheFirstRowToBeData() {
    assertThat(texts("a.csv", "rocket launch,space⏎A,space⏎B,food", null)).hasSize(3);
  }

  @Test
  void aColumnsNumberDoesNotMakeAKnownHeaderAText() {
    assertThat(texts("a.csv", "id,text⏎1,A", null, "2"))
        .containsExactly("The rocket reached orbit");
  }

  @Test
  void commasInSentencesAreNotTakenForColumns() {
    assertThatThrownBy(() -> texts("a.csv", "Hello, A⏎Thanks, B", null))
        .hasMessageContaining("--input-format lines");
  }

  @Test
  void rEscapesAQuoteWithABackslash() {
    assertThat(texts("a.txt", "\"x\"⏎\"1\" \"say \\\"hi\\\" now\"", null))
        .containsExactly("say \"hi\" now");
  }

  @Test
  void rtfIsDecodedByItsCodePageAndUnicodeEscapes() {
    String rtf = "{\\rtf1\\ansi\\ansicpg1251 \\'e4\\'e0 it\\u8217\\'92s \\\\'e9\\\nnext}";
    assertThat(texts("a.rtf", rtf, null)).containsExactly("да it’s \\'e9", "next");
  }

  @Test
  void jsonThatCouldBeOneTextOrManyIsRefusedUntilAFieldIsNamed() {
    String post = "{\"body\":\"A\",\"comments\":[{\"body\":\"B\"},{\"body\":\"B\"}]}";
    assertThatThrownBy(() -> texts("a.json", post, null))
        .hasMessageContainingAll("'body' or 'comments'", "--text-field");
    assertThat(texts("a.json", post, null, "body")).hasSize(1);
    assertThat(texts("a.json", post, null, "comments.body")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\u001B[1mplain ~{", "{\"text\": \"plain ~{\"}"})
  void utf8FromAPipeIsNotJudgedByItsAsciiStart(String first) {
    String last = first.replace("plain", "café");
    List<String> texts = texts("-", (first + "⏎").repeat(12_000) + last, null);
    assertThat(texts.get(12_000)).contains("café");
  }

  @ParameterizedTest
  @ValueSource(strings = {"A⏎", "{\"text\": \"A\", \"tags\": [\"x\"]}⏎", "From 9 to 5 A⏎"})
  void aPipesFirstLineIsAnsweredWithoutWaitingForMore(String line) {
    InputStream silent =
        new BrokenInputStream(new AssertionError("waited")) {
          @Override
          public int available() {
            return 0;
          }
        };
    InputStream pipe = new SequenceInputStream(new ByteArrayInputStream(bytes(line)), silent);
    Corpus corpus =
        new Corpus(List.of(), List.of(Path.of("-")), null, TableOptions.NONE, TEXTS, pipe);
    assertThat(corpus.batches().next().document(0).text()).endsWith("reached orbit");
  }

  @Test
  void theSummarySaysWhatWasReadAndIgnored() {
    Corpus corpus = corpus("a.csv", "May⏎id;Body;Team⏎1;A;x⏎2;B;y", null, TEXTS);
    corpus.readAll();
    assertThat(corpus.summary())
        .isEqualTo(
            "Read 2 texts from a.csv (table, separated by ';', title of 1 row, header): text from"
                + " 'Body', id from 'id'; ignored 'Team'");
  }

  @Test
  void markedTriggersAreReadAndChecked() {
    String marked =
        "{\"text\":\"They fled\",\"triggers\":[{\"label\":\"move\",\"start\":5,\"end\":9}]}⏎";
    List<Document> documents =
        corpus("a.jsonl", marked + marked.replace("9", "10"), null, TEXTS).readAll();
    AnswerKey key = new AnswerKey(List.of(Label.of("Move")));
    assertThat(MarkedTriggers.of(documents.get(0), key))
        .containsExactly(new Event("Move", 5, 9, "fled", 1));
    assertThatThrownBy(() -> MarkedTriggers.of(documents.get(1), key))
        .hasMessageContaining("line 2");
  }

  private static List<String> pairs(String content, Boolean header, String... fields) {
    List<String> all = new ArrayList<>();
    TableOptions options = new TableOptions(header, null);
    InputStream in = new ByteArrayInputStream(bytes(content));
    new PairFile(Path.of("-"), options, List.of(fields), in)
        .forEachRemaining(
            b -> b.forEach(p -> all.add(p.first() + "|" + p.second() + "|" + p.score())));
    return all;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          id,left,right⏎1,A,B                        | ``
          question,answer⏎A,B                        | ``
          1,A,B                                      | ``
          ,a,b,score⏎0,A,B,0.5                       | 0.5
          ,x,y,z⏎0,A,B,0.5                           | 0.5
          7⇥A⇥B⇥0.5                                  | 0.5
          "a" "b" "score"⏎"1" "A" "B" 0.5            | 0.5
          score,genre,sentence2,sentence1⏎0.5,x,B,A  | 0.5
          {"id":1,"left":"A","right":"B"}            | ``
          """)
  void aPairIsItsTwoTextsAndNeverItsIdOrHeader(String content, String score) {
    assertThat(pairs(content, null))
        .containsExactly("The rocket reached orbit|Bake the bread with garlic|" + score);
  }

  @Test
  void doubtfulPairsAreRefusedWithTheOption() {
    assertThatThrownBy(() -> pairs("Original,Rewrite⏎A,B", null)).hasMessageContaining("--header");
    assertThat(pairs("Original,Rewrite⏎A,B", true)).hasSize(1);
    assertThatThrownBy(() -> pairs("id,x,y,z⏎1,A,B,A", null)).hasMessageContaining("--text-field");
    assertThat(pairs("id,x,y,z⏎1,A,B,A", null, "y", "z"))
        .singleElement()
        .asString()
        .startsWith("Bake");
    assertThat(pairs("left⇥right⇥0.7⏎up⇥down⇥0.6", null)).hasSize(2);
  }
}

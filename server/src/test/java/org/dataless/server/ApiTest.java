package org.dataless.server;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.dataless.server.TestService.MODEL;
import static org.dataless.server.TestService.TOPICS;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiTest {
  private static final TestService SERVICE = new TestService(MODEL, TestService.topics());

  @AfterAll
  static void stop() {
    SERVICE.close();
  }

  @Test
  void oneTextGetsTheResultThatItGetsAmongMany() throws Exception {
    List<String> texts = new ArrayList<>(nCopies(40, "a bowl of soup"));
    texts.add("The rocket reached orbit.");
    JsonNode one = SERVICE.post("/classify", Map.of("text", texts.get(40))).ok();
    assertThat(one.get("label").asText()).isEqualTo("space");
    assertThat(SERVICE.post("/classify", Map.of("texts", texts)).ok().get("results"))
        .hasSize(41)
        .endsWith(one);
  }

  @Test
  void evaluationGivesEachTextsVerdictAndCountsOnlyThoseWithAnswers() throws Exception {
    String request =
        """
        {"labels": ["space", "food"], "explain": true,
         "texts": ["orbit", "orbit", "orbit", "orbit", "orbit", "orbit"],
         "answers": ["SPACE", ["food;space"], "food", [], 7, null]}
        """;
    JsonNode answer = SERVICE.post("/evaluate", request).ok();
    assertThat(answer.findValuesAsText("correct"))
        .containsExactly("true", "true", "false", "false", "false");
    assertThat(answer.get("texts").asInt()).isEqualTo(5);
    assertThat(answer.get("accuracy").asDouble()).isEqualTo(0.4);
    assertThat(answer.at("/results/2/right_explanation/label").asText()).isEqualTo("food");
    assertThat(answer.at("/results/2/right_explanation/score"))
        .isEqualTo(answer.at("/results/2/scores/food"));
    assertThat(answer.findValues("unknown_answers")).hasToString("[[\"7\"]]");
  }

  @ParameterizedTest
  @CsvSource({
    "CC BY-SA 4.0, part-0.jsonl, , pt-BR, pt.wikipedia.org",
    "CC BY-SA 4.0, simplewiki-20260101-pages-articles.xml.bz2, , en, simple.wikipedia.org",
    "CC BY-SA 4.0, zh_yuewiki-20260101-pages-articles.xml.bz2, , zh, zh-yue.wikipedia.org",
    "CC BY-SA 4.0, dump.xml, simple.wikipedia.org, en, simple.wikipedia.org",
    "CC BY-SA 4.0, dump.xml, wiki.test, en, ",
    "CC BY-SA 4.0; and that of the other sources, enwiki-1.xml, , en, ",
    "that of the sources, enwiki-1.xml, , en, "
  })
  void conceptsAreLinkedToTheWikiThatTheyCameFrom(
      String licence, String source, String wiki, String language, String host) {
    Map<String, String> manifest = new HashMap<>(Map.of("licence", licence, "source.1", source));
    manifest.compute("wiki", (key, none) -> wiki);
    assertThat(HealthEndpoint.wiki(manifest, language)).isEqualTo(host);
  }

  @Test
  void reportsALabelThatTheModelCannotRead() throws Exception {
    JsonNode reports = SERVICE.post("/labels", Map.of("labels", List.of("moon zzqxj", "?!"))).ok();
    assertThat(reports.findValuesAsText("evidence")).containsExactly("true", "false");
    assertThat(reports.at("/reports/0/unknown_words/0").asText()).isEqualTo("zzqxj");
  }

  @Test
  void aGlossarysTermIsKnownToTheReportAndTheClassifier() throws Exception {
    String glossary = "\"glossary\": {\"Zorbix\": \"a space rocket\"}}";
    assertThat(
            SERVICE
                .post("/classify", "{\"text\": \"Zorbix\", " + glossary)
                .ok()
                .get("label")
                .asText())
        .isEqualTo("space");
    assertThat(
            SERVICE
                .post("/labels", "{\"labels\": [\"Zorbix\"], " + glossary)
                .ok()
                .at("/reports/0/unknown_words"))
        .hasToString("[]");
  }

  @Test
  void aRandomSampleFromReviewCorrectsTheShares() throws Exception {
    List<String> texts = new ArrayList<>(nCopies(150, "a rocket in orbit"));
    texts.addAll(nCopies(50, "a bowl of soup"));
    JsonNode rows =
        SERVICE.post("/review", Map.of("texts", texts, "random", true, "count", 60)).ok();
    // The texts from 100 on are really about food, so its true share is a half.
    List<String> answers = new ArrayList<>(nCopies(200, null));
    rows.findValues("index")
        .forEach(i -> answers.set(i.asInt(), i.asInt() < 100 ? "space" : "food"));
    JsonNode answer =
        SERVICE.post("/shares", Map.of("texts", texts, "answers", answers, "random", true)).ok();
    assertThat(answer.get("answers").asInt()).isEqualTo(60);
    assertThat(answer.get("shares"))
        .filteredOn(share -> share.get("label").asText().equals("food"))
        .singleElement()
        .satisfies(
            food -> {
              assertThat(food.get("raw_share").asDouble()).isEqualTo(0.25);
              assertThat(food.get("low").asDouble()).isBetween(0.3, 0.5);
              assertThat(food.get("high").asDouble()).isBetween(0.5, 0.7);
            });
  }

  @Test
  void aPathInARequestIsOnlyText() throws Exception {
    String path = TOPICS.toAbsolutePath().toString();
    assertThat(
            SERVICE.post("/labels", Map.of("labels", List.of(path))).ok().findValuesAsText("label"))
        .containsExactly(path);
    assertThat(
            SERVICE
                .post("/read/texts?name=../resources/examples/news.csv", "text\nmoon\n")
                .ok()
                .findValuesAsText("text"))
        .containsExactly("moon");
    SERVICE.get("/Router.class").isRefusal(404, "no such path");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          /classify | `` | must be a JSON object
          /classify | {"text": "a" | bad JSON at line 1
          /classify | {"text": "a"} {} | bad JSON
          /classify | {"text": "a", "text": "b"} | Duplicate field 'text'
          /classify | {} | give either 'text' or 'texts'
          /classify | {"texts": ["a", 1]} | 'texts[1]' must be a string
          /classify | {"text": "a", "lables": []} | unknown field 'lables'
          /classify | {"text": "a", "labels": "cars,space"} | 'labels' must be a list or an object
          /classify | {"text": "a", "labels": []} | has no labels
          /classify | {"text": "a", "labels": ["moon", "?!"]} | '?!'
          /classify | {"text": "a", "method": "best"} | Unknown method 'best'
          /classify | {"text": "a", "top": 1.5} | 'top' must be a whole number
          /classify | {"text": "a", "explain": "yes"} | true or false
          /classify | {"text": "a", "gamma": 0.01} | the model's
          /classify | {"text": "a", "encoder": "owner/name"} | unknown field 'encoder'
          /classify | {"text": "a", "glossary": "terms.csv"} | 'glossary' must be a map
          /shares | {"texts": ["a"], "answers": ["space"]} | random sample
          /evaluate | {"texts": ["a"], "answers": []} | 1 texts, but 0 answers
          /evaluate | {"texts": ["a"], "answers": [{}]} | 'answers[0]' must be a label
          /write/texts?name=a.doc | {"texts": [], "answers": []} | csv, tsv, xlsx or jsonl
          /similarity | {"texts": ["a"]} | two texts
          /similarity | {"pairs": [["a", "b"], ["c"]]} | 'pairs[1]' must be a list of two texts
          /concepts | {} | 'text' is missing
          /zero-shot | {"inputs": "a", "parameters": {}} | 'candidate_labels' is missing
          /read/labels | moon | ?name=
          /read/texts?name=t.csv&text_field=c | a,b | t.csv
          """)
  void badInputIsNamed(String path, String body, String message) throws Exception {
    SERVICE.post(path, body).isRefusal(400, message);
  }

  @Test
  void pairsGetTheSimilaritiesThatEachGetsAlone() throws Exception {
    String first = "[\"a rocket\", \"the moon\"]";
    String second = "[\"a car\", \"the engine\"]";
    assertThat(
            SERVICE
                .post("/similarity", "{\"pairs\": [" + first + "," + second + "]}")
                .ok()
                .get("similarities"))
        .containsExactly(
            SERVICE.post("/similarity", "{\"texts\": " + first + "}").ok().get("similarity"),
            SERVICE.post("/similarity", "{\"texts\": " + second + "}").ok().get("similarity"));
  }

  @Test
  void sentencesAreLabelledAloneWithOffsetsInTheWholeText() throws Exception {
    JsonNode sentences =
        SERVICE
            .post(
                "/classify",
                """
        {"texts": ["The rocket is in orbit. My car is red."], "labels": ["space", "car"], "sentences": true, "explain": true}
        """)
            .ok()
            .at("/results/0/sentences");
    assertThat(sentences)
        .extracting(one -> one.get("label").asText())
        .containsExactly("space", "car");
    assertThat(sentences.at("/1/start").asInt()).isEqualTo(24);
    assertThat(sentences.at("/1/explanation/words/0/spans/0")).hasToString("[27,30]");
  }

  @Test
  void everyOperationInOpenApiAnswersItsExampleWithTheFieldsDescribed() throws Exception {
    JsonNode api = SERVICE.get("/openapi.json").ok();
    List<String> described = new ArrayList<>();
    api.findValues("properties").forEach(fields -> addNames(fields, described));
    List<String> answered = new ArrayList<>();
    assertThat(api.get("paths")).hasSize(14);
    for (var path : api.get("paths").properties()) {
      if (path.getValue().has("get")) {
        addNames(SERVICE.get(path.getKey()).ok(), answered);
      }
      if (path.getValue().has("post")) {
        JsonNode example = path.getValue().findValue("example");
        Object body = example.isTextual() ? example.asText() : example;
        String name = path.getKey().startsWith("/write") ? "data.jsonl" : "data.txt";
        addNames(SERVICE.post(path.getKey() + "?name=" + name, body).ok(), answered);
      }
    }
    assertThat(described).containsAll(answered).containsAll(ClassifierRequest.fields());
    assertThat(api.at("/components/schemas/Method/enum"))
        .isEqualTo(SERVICE.get("/health").ok().get("methods"));
  }

  private static void addNames(JsonNode object, List<String> names) {
    object.fieldNames().forEachRemaining(names::add);
  }
}

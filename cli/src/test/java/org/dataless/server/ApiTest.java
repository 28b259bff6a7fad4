package org.dataless.server;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.dataless.server.Served.EXAMPLES;
import static org.dataless.server.Served.JSON;
import static org.dataless.server.Served.MODEL;
import static org.dataless.server.Served.TOPICS;
import static org.dataless.server.Served.command;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApiTest {
  private static final Served SERVED = new Served(MODEL, Served.topics());
  private static final List<String> TEXTS =
      List.of("The rocket reached orbit.", "Turn the café's lamp off 🙂 <b>now</b>", "zzqxj", "");

  @AfterAll
  static void stop() {
    SERVED.close();
  }

  private static List<JsonNode> classifyCommand(Path labels, String options) throws Exception {
    List<String> args = new ArrayList<>(List.of("classify", "--labels=" + labels));
    args.addAll(List.of(("--format=jsonl " + options).strip().split(" ", -1)));
    TEXTS.forEach(text -> args.addAll(List.of("--text", text)));
    List<JsonNode> lines = command(args.toArray(String[]::new));
    lines.forEach(line -> ((ObjectNode) line).remove("id"));
    return lines;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {} | ''
          {"explain": true, "top": "all"} | --explain --top=all
          {"method": "hungarian", "concepts": 50, "gamma": 0.99} | --method=hungarian --concepts=50 --gamma=0.99
          {"method": "ngram", "top": 1, "min_score": 0.9} | --method=ngram --top=1 --min-score=0.9
          {"multi_label": true, "min_score": -1} | --multi-label --min-score=-1
          {"top_down": true, "explain": true} | --top-down --explain
          """)
  void classifiesAsTheCommandDoes(String fields, String options) throws Exception {
    ObjectNode request = ((ObjectNode) JSON.readTree(fields)).putPOJO("texts", TEXTS);
    assertThat(SERVED.post("/classify", request).ok().get("results"))
        .containsExactlyElementsOf(classifyCommand(TOPICS, options));

    Path intents = EXAMPLES.resolve("intents.yaml");
    request.setAll(
        (ObjectNode) SERVED.post("/read/labels?name=a.yaml", Files.readString(intents)).ok());
    assertThat(SERVED.post("/classify", request).ok().get("results"))
        .containsExactlyElementsOf(classifyCommand(intents, options));
  }

  @Test
  void oneTextGetsOnePrediction() throws Exception {
    assertThat(SERVED.post("/classify", Map.of("text", TEXTS.get(0))).ok())
        .isEqualTo(classifyCommand(TOPICS, "").get(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"blend", "max", "window"})
  void comparesAsTheCommandDoes(String method) throws Exception {
    List<String> pair = List.of("a rocket launch", "the space shuttle");
    assertThat(SERVED.post("/similarity", Map.of("texts", pair, "method", method)).ok())
        .singleElement()
        .isEqualTo(command("similarity", "--method", method, pair.get(0), pair.get(1)).get(0));
  }

  @Test
  void listsConceptsAsTheCommandDoes() throws Exception {
    assertThat(SERVED.post("/concepts", Map.of("text", "moon", "concepts", 7)).ok().get("concepts"))
        .hasSize(7)
        .isEqualTo(
            command("concepts", "--format=jsonl", "--concepts=7", "moon").get(0).get("concepts"));
  }

  @Test
  void reportsALabelThatTheModelCannotRead() throws Exception {
    JsonNode reports = SERVED.post("/labels", Map.of("labels", List.of("moon", "zzqxj"))).ok();
    assertThat(reports.findValuesAsText("evidence")).containsExactly("true", "false");
    assertThat(reports.at("/reports/1/unknown_words/0").asText()).isEqualTo("zzqxj");
  }

  @Test
  void readsASpreadsheetsTextsAndAnswers() throws Exception {
    byte[] table = "Label;Text\r\nfood;\"Crème; brûlée\"\r\n\r\nspace;Mars\r\n".getBytes(UTF_16);
    assertThat(
            SERVED
                .send(
                    SERVED
                        .request("/read/texts?name=A.CSV")
                        .POST(BodyPublishers.ofByteArray(table)))
                .ok())
        .isEqualTo(
            JSON.readTree(
                """
                {"more": false, "texts": [
                  {"text": "Crème; brûlée", "labels": ["food"]}, {"text": "Mars", "labels": ["space"]}]}
                """));
    JsonNode many = SERVED.post("/read/texts?name=a.txt", "moon\n".repeat(1001)).ok();
    assertThat(many.get("texts")).hasSize(1000);
    assertThat(many.get("more").asBoolean()).isTrue();
  }

  @Test
  void aBadRecordIsReportedInItsPlace() throws Exception {
    JsonNode read = SERVED.post("/read/texts?name=a.jsonl", "oops\n{\"text\": \"moon\"}\n").ok();
    assertThat(read.at("/texts/0/error").asText()).startsWith("a.jsonl line 1");
    assertThat(read.at("/texts/1/text").asText()).isEqualTo("moon");
  }

  @Test
  void aPathInARequestIsOnlyText() throws Exception {
    String path = TOPICS.toAbsolutePath().toString();
    assertThat(
            SERVED.post("/labels", Map.of("labels", List.of(path))).ok().findValuesAsText("label"))
        .containsExactly(path);
    assertThat(
            SERVED
                .post("/read/texts?name=../resources/examples/news.csv", "text\nmoon\n")
                .ok()
                .findValuesAsText("text"))
        .containsExactly("moon");
    SERVED.get("/Router.class").isRefusal(404, "no such path");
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
          /classify | {"text": "a", "labels": ["moon", "zzqxj"]} | label 'zzqxj'
          /classify | {"text": "a", "method": "best"} | Unknown method 'best'
          /classify | {"text": "a", "top": 1.5} | 'top' must be a whole number
          /classify | {"text": "a", "explain": "yes"} | true or false
          /classify | {"text": "a", "gamma": 0.01} | the model's
          /similarity | {"texts": ["a"]} | two texts
          /concepts | {} | 'text' is missing
          /zero-shot | {"inputs": "a", "parameters": {}} | 'candidate_labels' is missing
          /read/labels | moon | ?name=
          /read/texts?name=t.csv&text_field=c | a,b | t.csv
          """)
  void badInputIsNamed(String path, String body, String message) throws Exception {
    SERVED.post(path, body).isRefusal(400, message);
  }

  @Test
  void everyOperationInOpenApiAnswersItsExampleWithTheFieldsDescribed() throws Exception {
    JsonNode api = SERVED.get("/openapi.json").ok();
    List<String> described = new ArrayList<>();
    api.findValues("properties").forEach(fields -> addNames(fields, described));
    List<String> answered = new ArrayList<>();
    assertThat(api.get("paths")).hasSize(8);
    for (var path : api.get("paths").properties()) {
      if (path.getValue().has("get")) {
        addNames(SERVED.get(path.getKey()).ok(), answered);
      }
      if (path.getValue().has("post")) {
        JsonNode example = path.getValue().findValue("example");
        Object body = example.isTextual() ? example.asText() : example;
        addNames(SERVED.post(path.getKey() + "?name=data.txt", body).ok(), answered);
      }
    }
    assertThat(described).containsAll(answered);
    assertThat(api.at("/components/schemas/Method/enum"))
        .isEqualTo(SERVED.get("/health").ok().get("methods"));
  }

  private static void addNames(JsonNode object, List<String> names) {
    object.fieldNames().forEachRemaining(names::add);
  }
}

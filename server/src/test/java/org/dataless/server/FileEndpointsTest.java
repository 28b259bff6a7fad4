package org.dataless.server;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.dataless.server.TestService.JSON;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileEndpointsTest {
  @AutoClose private static final TestService SERVICE = new TestService(TestService.MODEL, null);

  @Test
  void readsASpreadsheetsTextsAndAnswers() throws Exception {
    byte[] table = "Label;Text\r\nfood;\"Crème; brûlée\"\r\n\r\nspace;Mars\r\n".getBytes(UTF_16);
    assertThat(SERVICE.upload("/read/texts?name=A.CSV", table).ok())
        .isEqualTo(
            JSON.readTree(
                """
                {"more": false, "texts": [
                  {"text": "Crème; brûlée", "labels": ["food"], "answered": true},
                  {"text": "Mars", "labels": ["space"], "answered": true}]}
                """));
  }

  @Test
  void anEmptyAnswerIsToldFromAMissingOne() throws Exception {
    String lines = "{\"text\": \"moon\", \"labels\": []}\n{\"text\": \"sun\"}\n";
    assertThat(SERVICE.post("/read/texts?name=a.jsonl", lines).ok().findValuesAsText("answered"))
        .containsExactly("true", "false");
  }

  @Test
  void aFileLargerThanOtherBodiesGivesItsFirstThousandTexts() throws Exception {
    JsonNode read =
        SERVICE.post("/read/texts?name=a.txt", ("moon ".repeat(1800) + "\n").repeat(1050)).ok();
    assertThat(read.get("texts")).hasSize(1000);
    assertThat(read.get("more").asBoolean()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.txt | moon~sun~sta
          a.csv | text,label~moon,a~sun,b~"sta
          a.jsonl | {"text": "moon"}~{"text": "sun"}~{"te
          a.json | [{"text": "moon"}, {"text": "sun"}, {"text": "sta
          """)
  void theRecordThatAPartialFileEndsInIsDropped(String name, String start) throws Exception {
    JsonNode read =
        SERVICE.post("/read/texts?partial=true&name=" + name, start.replace('~', '\n')).ok();
    assertThat(read.findValuesAsText("text")).containsExactly("moon", "sun");
    assertThat(read.get("more").asBoolean()).isTrue();
  }

  @Test
  void aBadRecordIsReportedInItsPlace() throws Exception {
    JsonNode read = SERVICE.post("/read/texts?name=a.jsonl", "oops\n{\"text\": \"moon\"}\n").ok();
    assertThat(read.at("/texts/0/error").asText()).startsWith("a.jsonl line 1");
    assertThat(read.at("/texts/1/text").asText()).isEqualTo("moon");
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "tsv", "xlsx", "jsonl"})
  void writtenTextsAndAnswersAreReadBack(String format) throws Exception {
    List<String> texts = List.of("Crème, \"brûlée\"\non Mars", "the moon", "hello");
    List<List<String>> answers =
        List.of(List.of("food, drink", "space"), List.of("+ve"), List.of());
    byte[] file =
        SERVICE.download(
            "/write/texts?name=a." + format,
            Map.of("texts", texts, "answers", answers, "sources", List.of("a", "b", "c")));
    JsonNode read = SERVICE.upload("/read/texts?name=a." + format, file).ok();
    assertThat(read.findValuesAsText("text")).isEqualTo(texts);
    Map<String, Object> request =
        Map.of(
            "labels", Map.of("food, drink", "food", "space", "space", "+ve", "good"),
            "texts", texts,
            "answers", read.findValues("labels"));
    assertThat(SERVICE.post("/evaluate", request).ok().findValues("right").subList(0, 3))
        .containsExactlyElementsOf(JSON.<JsonNode>valueToTree(answers));
  }
}

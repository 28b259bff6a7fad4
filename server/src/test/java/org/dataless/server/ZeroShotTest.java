package org.dataless.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZeroShotTest {
  private static final TestService SERVICE = new TestService(TestService.MODEL, null);

  @AfterAll
  static void stop() {
    SERVICE.close();
  }

  private static Map<String, Object> request(Object inputs, Object candidates) {
    return Map.of("inputs", inputs, "parameters", Map.of("candidate_labels", candidates));
  }

  @Test
  void theBestScoreIsTheConfidenceOfClassify() throws Exception {
    List<String> candidates = List.of("cooking", "space", "travel");
    JsonNode ranking = SERVICE.post("/zero-shot", request("a long flight", candidates)).ok();
    Classifier.Builder builder = Classifier.builder(TestService.MODEL);
    candidates.forEach(builder::label);
    Prediction prediction = builder.build().classify("a long flight");
    assertThat(ranking.at("/0/label").asText()).isEqualTo(prediction.label());
    assertThat(ranking.at("/0/score").asDouble()).isCloseTo(prediction.confidence(), within(1e-6));
  }

  @Test
  void ranksEveryCandidateAsItIsSpeltAndNoneWithoutEvidence() throws Exception {
    List<String> candidates = List.of("cooking", " Outer Space ", "law", "music", "law");
    JsonNode answer =
        SERVICE.post("/zero-shot", request(List.of("a rocket in orbit", "zzqxj"), candidates)).ok();
    assertThat(answer.get(0).findValuesAsText("label")).hasSize(4).startsWith(" Outer Space ");
    assertThat(answer.get(0).findValues("score").stream().mapToDouble(JsonNode::asDouble).sum())
        .isCloseTo(1, within(1e-9));
    assertThat(answer.get(1).toString()).isEqualTo("[]");
  }

  @ParameterizedTest
  @CsvSource({
    "'', hf_hub/0.36.0, false, /labels/0",
    "'', hf_hub/1.1.4, false, /labels/0",
    "'', hf_hub/1.1.5, false, /0/label",
    "'', hf_hub/1.1.40, false, /0/label",
    "'', hf_hub/1.10.0, false, /0/label",
    "?shape=pipeline, hf_hub/1.10.0, false, /labels/0",
    "?shape=list, hf_hub/0.36.0, false, /0/label",
    "'', curl/8.0, true, /0/0/label",
    "'', @huggingface/inference/3.15.0, false, /0/labels/0",
    "'', @huggingface/inference/4.4.0, true, /0/labels/0",
    "'', @huggingface/inference/4.5.0, false, /0/label",
    "'', @huggingface/inference/4.13.30, true, /0/label",
    "'', @huggingface/inference/10.0.0, true, /0/label"
  })
  void eachClientGetsTheShapeThatItReads(String query, String client, boolean listed, String best)
      throws Exception {
    String text = "a rocket in orbit";
    String body =
        TestService.JSON.writeValueAsString(
            request(listed ? List.of(text) : text, "cooking, space"));
    var request =
        SERVICE
            .request("/zero-shot" + query)
            .header("User-Agent", "unknown/None; " + client + "; python/3.12")
            .POST(BodyPublishers.ofString(body));
    assertThat(SERVICE.send(request).ok().at(best).asText()).isEqualTo("space");
  }
}

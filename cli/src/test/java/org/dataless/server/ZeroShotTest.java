package org.dataless.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dataless.classifier.blend.BlendScorer.THRESHOLD;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZeroShotTest {
  private static final Served SERVED = new Served(Served.MODEL, null);

  @AfterAll
  static void stop() {
    SERVED.close();
  }

  private static Map<String, Object> request(Object inputs, Object candidates) {
    return Map.of("inputs", inputs, "parameters", Map.of("candidate_labels", candidates));
  }

  @Test
  void probabilitiesFollowTheDocumentedFormulas() {
    double above = THRESHOLD + 0.07;
    Map<String, Double> scores = Map.of("a", above, "b", THRESHOLD);
    double logisticOfOne = 0.7310586;
    assertThat(ZeroShot.probabilities(scores, false).get("b"))
        .isCloseTo(1 - logisticOfOne, within(1e-6));
    assertThat(ZeroShot.probabilities(scores, true)).containsEntry("b", 0.5);
    assertThat(ZeroShot.probabilities(Map.of("a", above), false).get("a"))
        .isCloseTo(logisticOfOne, within(1e-6));
  }

  @Test
  void ranksEveryCandidateAsItIsSpeltAndNoneWithoutEvidence() throws Exception {
    List<String> candidates = List.of("cooking", " Outer Space ", "law", "music", "law");
    JsonNode answer =
        SERVED.post("/zero-shot", request(List.of("a rocket in orbit", "zzqxj"), candidates)).ok();
    assertThat(answer.get(0).findValuesAsText("label")).hasSize(4).startsWith(" Outer Space ");
    assertThat(answer.get(0).findValues("score").stream().mapToDouble(JsonNode::asDouble).sum())
        .isCloseTo(1, within(1e-9));
    assertThat(answer.get(1).toString()).isEqualTo("[]");
  }

  @ParameterizedTest
  @CsvSource({
    "'', 0.36.0, /labels/0",
    "'', 1.1.4, /labels/0",
    "'', 1.1.5, /0/label",
    "'', 1.1.40, /0/label",
    "'', 1.10.0, /0/label",
    "?shape=pipeline, 1.10.0, /labels/0",
    "?shape=list, 0.36.0, /0/label"
  })
  void eachClientGetsTheShapeThatItReads(String query, String version, String best)
      throws Exception {
    String body = Served.JSON.writeValueAsString(request("a rocket in orbit", "cooking, space"));
    var request =
        SERVED
            .request("/zero-shot" + query)
            .header("User-Agent", "unknown/None; hf_hub/" + version + "; python/3.12")
            .POST(BodyPublishers.ofString(body));
    assertThat(SERVED.send(request).ok().at(best).asText()).isEqualTo("space");
  }
}

package org.dataless.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dataless.classifier.blend.BlendScorer.THRESHOLD;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Needs Pythons that have huggingface_hub: {@code -Dpythons=A,B}, or else python3. */
@Timeout(120)
class HuggingFaceIT {
  @TempDir Path home;

  static String[] pythons() {
    return System.getProperty("pythons", "python3").split(",", -1);
  }

  private JsonNode askWith(String python) throws Exception {
    try (Served served = new Served(Served.MODEL, null)) {
      String url = served.service.uri() + "zero-shot";
      ProcessBuilder builder = new ProcessBuilder(python, "src/interop/python/zero_shot.py", url);
      // The client gets no token, no proxy, and no hub but this server.
      builder.environment().keySet().retainAll(List.of("PATH"));
      builder
          .environment()
          .putAll(
              Map.of(
                  "HF_HOME",
                  home.toString(),
                  "HF_ENDPOINT",
                  url,
                  "HF_HUB_DISABLE_TELEMETRY",
                  "1",
                  "HF_HUB_DISABLE_UPDATE_CHECK",
                  "1"));
      Path errors = home.resolve("errors.txt");
      Process process = builder.redirectError(errors.toFile()).start();
      byte[] output = process.getInputStream().readAllBytes();
      assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
      return Served.JSON.readTree(output);
    }
  }

  @ParameterizedTest
  @MethodSource("pythons")
  void theRealClientNeedsOnlyTheUrl(String python) throws Exception {
    JsonNode answers = askWith(python);
    JsonNode scores =
        Served.command(
                "classify",
                "--format=jsonl",
                "--label=cooking",
                "--label=space",
                "--label=medicine",
                "--text=The rocket reached orbit.")
            .get(0)
            .get("scores");
    double total = 0;
    for (JsonNode score : scores) {
      total += Math.exp(score.asDouble() / 0.07);
    }
    assertThat(answers.get("one")).hasSize(3);
    assertThat(answers.at("/one/0/0").asText()).isEqualTo("space");
    for (int i = 0; i < 3; i++) {
      double score = scores.get(answers.get("one").get(i).get(0).asText()).asDouble();
      assertThat(answers.get("one").get(i).get(1).asDouble())
          .isCloseTo(Math.exp(score / 0.07) / total, within(1e-5));
      assertThat(answers.get("several").get(i).get(1).asDouble())
          .isCloseTo(1 / (1 + Math.exp((THRESHOLD - score) / 0.07)), within(1e-5));
    }
    assertThat(answers.get("nothing")).isEmpty();
    assertThat(answers.get("error").asText()).contains("no word of label 'zzqxj'");
  }
}

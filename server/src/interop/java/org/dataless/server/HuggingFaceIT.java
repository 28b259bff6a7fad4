package org.dataless.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Classifier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Needs Pythons that have huggingface_hub, in {@code -Dpythons=A,B} or else python3; and node, with
 * the JavaScript client installed in the folder {@code -Dhuggingface.js}.
 */
@Timeout(300)
class HuggingFaceIT {
  @AutoClose private static final TestService SERVICE = new TestService(TestService.MODEL, null);
  private static final String URL = SERVICE.uri() + "zero-shot";

  @TempDir Path home;

  static String[] pythons() {
    return System.getProperty("pythons", "python3").split(",", -1);
  }

  private JsonNode ask(String... command) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(command);
    // The client gets no token, no proxy, and no hub but this server.
    Map<String, String> environment = builder.environment();
    environment.keySet().retainAll(List.of("PATH"));
    environment.put("HF_HOME", home.toString());
    environment.put("HF_ENDPOINT", URL);
    environment.put("HF_HUB_DISABLE_TELEMETRY", "1");
    environment.put("HF_HUB_DISABLE_UPDATE_CHECK", "1");
    Path errors = home.resolve("errors.txt");
    Process process = builder.redirectError(errors.toFile()).start();
    byte[] output = process.getInputStream().readAllBytes();
    assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
    return TestService.JSON.readTree(output);
  }

  private static JsonNode libraryRanking(boolean multiLabel) {
    Classifier.Builder topics = Classifier.builder(TestService.MODEL).multiLabel(multiLabel);
    List.of("cooking", "space", "medicine").forEach(topics::label);
    return TestService.JSON.valueToTree(
        topics.build().probabilities("The rocket reached orbit.").entrySet().stream()
            .map(entry -> List.of(entry.getKey(), entry.getValue()))
            .toList());
  }

  private static void assertAnswersAsTheLibrary(JsonNode answers) {
    assertThat(answers.at("/one/0/0").asText()).isEqualTo("space");
    assertThat(answers.get("one")).isEqualTo(libraryRanking(false));
    assertThat(answers.get("several")).isEqualTo(libraryRanking(true));
    assertThat(answers.get("nothing")).hasToString("[]");
    assertThat(answers.get("error").asText()).contains("'?!'");
  }

  @ParameterizedTest
  @MethodSource("pythons")
  void thePythonClientNeedsOnlyTheUrl(String python) throws Exception {
    assertAnswersAsTheLibrary(ask(python, "src/interop/python/zero_shot.py", URL));
  }

  @Test
  void theJavaScriptClientNeedsOnlyTheUrl() throws Exception {
    String folder = Path.of(System.getProperty("huggingface.js", ".")).toAbsolutePath().toString();
    JsonNode answers = ask("node", "src/interop/javascript/zero-shot.mjs", URL, folder);
    assertAnswersAsTheLibrary(answers);
    assertThat(answers.get("listed")).isEqualTo(answers.get("one"));
    assertThat(answers.get("two").asText()).contains("Call it for each text");
  }
}

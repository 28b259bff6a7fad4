package org.dataless.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.dataless.server.ServeProcess.JSON;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.dataless.cli.Main;
import org.dataless.cli.Terminal;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
@TestInstance(Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ServeCommandTest {
  private static final Path EXAMPLES = Path.of("../resources/examples");
  private static final Path TOPICS = EXAMPLES.resolve("topics.tsv");
  private static final List<String> TEXTS =
      List.of("The rocket reached orbit.", "Turn the café's lamp off 🙂 <b>now</b>", "zzqxj", "");

  @AutoClose private final ServeProcess service = new ServeProcess(TOPICS);

  ServeCommandTest() throws IOException {}

  /** Returns the lines of JSON that a command prints. */
  private static List<JsonNode> command(String... args) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit = Main.run(new Terminal(InputStream.nullInputStream(), out, err, false, false), args);
    assertThat(exit).as(err.toString(UTF_8)).isZero();
    return JSON.readerFor(JsonNode.class).<JsonNode>readValues(out.toByteArray()).readAll();
  }

  private static List<JsonNode> classifyCommand(Path labels, String options) throws IOException {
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
          {"other": "rest", "raw": true, "language": "en"} | --other=rest --raw --language=en
          {"min_confidence": 0.8} | --min-confidence=0.8
          {"events": true} | --events
          {"top_down": true, "explain": true} | --top-down --explain
          """)
  void classifiesAsTheCommandDoes(String fields, String options) throws IOException {
    ObjectNode request = ((ObjectNode) JSON.readTree(fields)).putPOJO("texts", TEXTS);
    assertThat(service.post("/classify", request).get("results"))
        .containsExactlyElementsOf(classifyCommand(TOPICS, options));

    Path intents = EXAMPLES.resolve("intents.yaml");
    request.setAll(
        (ObjectNode) service.post("/read/labels?name=a.yaml", Files.readString(intents)));
    assertThat(service.post("/classify", request).get("results"))
        .containsExactlyElementsOf(classifyCommand(intents, options));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void evaluatesAsTheCommandDoes(boolean several, @TempDir Path folder) throws IOException {
    String table =
        "text,label\nA rocket,food;SPACE\nSome soup,\nzzqxj,\nA vaccine,7\nA goal,food\n";
    Path file = Files.writeString(folder.resolve("a.csv"), table);
    JsonNode read = service.post("/read/texts?name=a.csv", table);
    Map<String, Object> request =
        Map.of(
            "texts", read.findValues("text"),
            "answers", read.findValues("labels"),
            "multi_label", several);
    String mode = several ? "--multi-label" : "--method=blend";
    assertThat(((ObjectNode) service.post("/evaluate", request)).<JsonNode>without("results"))
        .isEqualTo(
            command("evaluate", "--format=jsonl", "--labels=" + TOPICS, mode, file.toString())
                .get(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"blend", "max", "window"})
  void comparesAsTheCommandDoes(String method) throws IOException {
    List<String> pair = List.of("a rocket launch", "the space shuttle");
    assertThat(service.post("/similarity", Map.of("texts", pair, "method", method)))
        .singleElement()
        .isEqualTo(command("similarity", "--method", method, pair.get(0), pair.get(1)).get(0));
  }

  @Test
  void listsConceptsAsTheCommandDoes() throws IOException {
    assertThat(service.post("/concepts", Map.of("text", "moon", "concepts", 7)).get("concepts"))
        .hasSize(7)
        .isEqualTo(
            command("concepts", "--format=jsonl", "--concepts=7", "moon").get(0).get("concepts"));
  }

  @Test
  void theLargestTextsAtOnceAreAnsweredOrPutOffInASmallHeap() throws IOException {
    String body = JSON.writeValueAsString(Map.of("text", "a moon, ".repeat(975_000)));
    List<CompletableFuture<HttpResponse<String>>> sent = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      sent.add(service.send("/classify", body));
    }
    List<HttpResponse<String>> responses = sent.stream().map(CompletableFuture::join).toList();
    assertThat(responses)
        .anyMatch(response -> response.statusCode() == 200)
        .allMatch(
            response ->
                response.statusCode() == 200
                    || (response.body().contains("busy")
                        && response.headers().firstValue("Retry-After").isPresent()));
  }

  private boolean isListening() {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), service.uri.getPort())) {
      return socket.isConnected();
    } catch (IOException e) {
      return false;
    }
  }

  @Test
  @Order(Integer.MAX_VALUE)
  @DisabledOnOs(OS.WINDOWS)
  void finishesAnOpenRequestOnSigterm() throws Exception {
    String body = "{\"text\": \"The rocket reached orbit.\"}";
    String head =
        "POST /classify HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nConnection: close\r\n"
            + ("Content-Length: " + body.length() + "\r\n\r\n");
    String proceed = "HTTP/1.1 100 Continue\r\n\r\n";
    try (Socket open = new Socket(InetAddress.getLoopbackAddress(), service.uri.getPort())) {
      open.getOutputStream().write(head.getBytes(UTF_8));
      assertThat(open.getInputStream().readNBytes(proceed.length())).asString().isEqualTo(proceed);
      service.process.toHandle().destroy();
      while (isListening()) {
        Thread.sleep(10);
      }
      open.getOutputStream().write(body.getBytes(UTF_8));
      assertThat(open.getInputStream().readAllBytes())
          .asString(UTF_8)
          .startsWith("HTTP/1.1 200")
          .contains("\"label\":\"space\"");
    }
    assertThat(service.process.waitFor()).isIn(0, 143);
  }

  @Test
  void classifyLoadsNothingOfTheService() throws Exception {
    Process classify =
        ServeProcess.java("-verbose:class", "classify", "--label=space", "--text=moon");
    assertThat(classify.inputReader(UTF_8).lines().filter(line -> line.contains(" source: ")))
        .anyMatch(line -> line.contains("cli.ClassifyCommand"))
        .noneMatch(
            line -> line.matches(".*] \\S*(ServeCommand|dataless\\.server|jetty|caffeine).*"));
  }

  @ParameterizedTest
  @CsvSource({
    "--port=TAKEN, Choose another --port",
    "--port=70000, --port must be from 0",
    "--allow-host=labels.test:80, with no port",
    "--method=max, --method needs --labels",
    "--labels=missing.tsv, missing.tsv: no such file"
  })
  void aWrongOptionIsNamed(String option, String message) throws Exception {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), err, err, false, false);
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String given = option.replace("TAKEN", String.valueOf(taken.getLocalPort()));
      assertThat(Main.run(terminal, "serve", given)).isEqualTo(2);
    }
    assertThat(err.toString(UTF_8)).contains(message);
  }
}

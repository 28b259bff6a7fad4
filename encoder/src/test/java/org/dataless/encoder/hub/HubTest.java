package org.dataless.encoder.hub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.dataless.index.BadInputException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HubTest {
  private static final String COMMIT = "ab".repeat(20);
  private static final String SHA256_OF_ABC =
      "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

  @TempDir Path home;

  private final List<HttpServer> servers = new ArrayList<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final List<String> progress = new ArrayList<>();
  private final Map<String, String> variables = new HashMap<>();
  private volatile String weights = "abc";
  private volatile boolean exported = true;

  @BeforeEach
  void startAHubAndItsStore() throws IOException {
    String store = serve("store", exchange -> answer(exchange, 200, weights));
    String hub =
        serve(
            "hub",
            exchange -> {
              String path = exchange.getRequestURI().getPath();
              // Some mirrors name the commit only in answer to HEAD.
              if (exchange.getRequestMethod().equals("HEAD")) {
                exchange.getResponseHeaders().add("X-Repo-Commit", COMMIT);
              }
              if (!path.startsWith("/owner/")) {
                answer(exchange, 401, "");
              } else if (exported
                  && path.equals("/owner/model/resolve/" + COMMIT + "/model.onnx")) {
                exchange.getResponseHeaders().add("X-Linked-Etag", '"' + SHA256_OF_ABC + '"');
                exchange.getResponseHeaders().add("Location", store + "/blob");
                answer(exchange, 302, "");
              } else {
                answer(exchange, path.matches(".*/(tokenizer|config).json") ? 200 : 404, "{}");
              }
            });
    variables.putAll(Map.of("HF_ENDPOINT", hub, "HF_HOME", home.toString()));
  }

  @AfterEach
  void stop() {
    servers.forEach(server -> server.stop(0));
  }

  private String serve(String name, HttpHandler handler) throws IOException {
    HttpServer server = HttpServer.create(new InetSocketAddress("localhost", 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.add(name + " " + exchange.getRequestHeaders().getFirst("Authorization"));
          handler.handle(exchange);
        });
    server.start();
    servers.add(server);
    return "http://localhost:" + server.getAddress().getPort();
  }

  private static void answer(HttpExchange exchange, int status, String body) throws IOException {
    byte[] sent = (exchange.getRequestMethod().equals("HEAD") ? "" : body).getBytes(UTF_8);
    exchange.sendResponseHeaders(status, sent.length == 0 ? -1 : sent.length);
    exchange.getResponseBody().write(sent);
    exchange.close();
  }

  private Path fetch(String name) {
    return new Hub(variables, progress::add)
        .fetch(
            HubName.parse(name),
            "tokenizer.json",
            List.of("onnx/model.onnx", "model.onnx"),
            List.of("config.json", "modules.json"));
  }

  private void assertFails(String name, String message) {
    assertThatThrownBy(() -> fetch(name))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(name, message);
  }

  @Test
  void aModelIsFetchedOnceIntoTheHubsLayout() {
    Path snapshot = fetch("owner/model");
    assertThat(snapshot).isEqualTo(home.resolve("hub/models--owner--model/snapshots/" + COMMIT));
    assertThat(snapshot.resolve("model.onnx")).hasContent("abc");
    assertThat(snapshot.resolve("../../refs/main")).hasContent(COMMIT);
    assertThat(progress).singleElement().asString().contains("owner/model/model.onnx");

    requests.clear();
    assertThat(fetch("owner/model")).isEqualTo(snapshot);
    assertThat(fetch("owner/model@" + COMMIT)).isEqualTo(snapshot);
    assertThat(requests).isEmpty();
  }

  @Test
  void settingsThatAnotherClientLeftOutAreFetched() throws IOException {
    Files.delete(fetch("owner/model").resolve("config.json"));
    assertThat(fetch("owner/model").resolve("config.json")).exists();
  }

  @Test
  void theTokenGoesToTheHubAlone() throws IOException {
    Files.writeString(home.resolve("token"), "example\n");
    fetch("owner/model");
    assertThat(requests).containsOnly("hub Bearer example", "store null");
  }

  @Test
  void offlineOnlyTheCacheIsUsed() {
    variables.put("HF_HUB_CACHE", home.resolve("elsewhere").toString());
    Path snapshot = fetch("owner/model");
    assertThat(snapshot).startsWith(home.resolve("elsewhere"));
    requests.clear();
    variables.put("HF_HUB_OFFLINE", "1");
    assertThat(fetch("owner/model")).isEqualTo(snapshot);
    assertFails("owner/other", "HF_HUB_OFFLINE");
    assertThat(requests).isEmpty();
  }

  @Test
  void aDamagedDownloadIsNotKept() {
    weights = "abd";
    assertFails("owner/model", "arrived damaged");
    weights = "abc";
    assertThat(fetch("owner/model").resolve("model.onnx")).hasContent("abc");
  }

  @Test
  void aModelThatCannotBeHadSaysWhy() {
    assertFails("private/model", "HF_TOKEN");
    assertFails(
        "owner/pytorch", "has no ONNX file of this model (it lacks onnx/model.onnx, model.onnx)");
  }

  @Test
  void anOnnxFileThatAMirrorLackedIsAskedForAgain() {
    exported = false;
    assertFails("owner/model", "optimum-cli export onnx --model owner/model");
    exported = true;
    assertThat(fetch("owner/model").resolve("model.onnx")).hasContent("abc");
  }

  @Test
  void aNameMayPickARevisionAndAFileButNotLeaveTheCache() {
    assertThat(HubName.parse("a/b@v1/onnx/q.onnx"))
        .isEqualTo(new HubName("a/b", "v1", "onnx/q.onnx"));
    for (String name : List.of("a", "a/b/c", "../b", "a/b@..", "a/b/../q.onnx", "a/q.onnx")) {
      assertThat(HubName.parse(name)).as(name).isNull();
    }
  }
}

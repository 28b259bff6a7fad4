package org.dataless.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.dataless.cli.Main;

/** {@code dataless serve} in a JVM of its own, with a small heap, and a client for it. */
final class ServeProcess implements AutoCloseable {
  static final ObjectMapper JSON = new ObjectMapper();

  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  final Process process;
  final URI uri;

  ServeProcess(Path labels) throws IOException {
    process = java("-Xmx256m", "serve", "--port=0", "--threads=4", "--labels=" + labels);
    String line =
        process.inputReader(UTF_8).lines().filter(l -> l.contains("http:")).findFirst().orElse("");
    assertThat(line).startsWith("Serving at http://127.0.0.1:");
    uri = URI.create(line.split(" ", -1)[2]);
  }

  static Process java(String option, String... args) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, option, "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  /** Posts a string as it is, and anything else as JSON. */
  CompletableFuture<HttpResponse<String>> send(String path, Object body) throws IOException {
    String text = body instanceof String string ? string : JSON.writeValueAsString(body);
    var request = HttpRequest.newBuilder(uri.resolve(path)).POST(BodyPublishers.ofString(text));
    return CLIENT.sendAsync(request.build(), BodyHandlers.ofString());
  }

  JsonNode post(String path, Object body) throws IOException {
    HttpResponse<String> response = send(path, body).join();
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return JSON.readTree(response.body());
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}

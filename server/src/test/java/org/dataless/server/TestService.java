package org.dataless.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.dataless.classifier.Classifier;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.labels.LabelSet;
import org.dataless.pipeline.options.ClassifierOptions;

/** A service on a free port of loopback, and a client for it. */
final class TestService implements AutoCloseable {
  static final ObjectMapper JSON = new ObjectMapper();
  static final EsaModel MODEL = EsaModel.starter();
  static final Path EXAMPLES = Path.of("../resources/examples");
  static final Path TOPICS = EXAMPLES.resolve("topics.tsv");

  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final Service service;
  private final List<String> internalErrors = new CopyOnWriteArrayList<>();

  record Answer(int status, JsonNode json) {
    JsonNode ok() {
      assertThat(status).as("%s", json).isEqualTo(200);
      return json;
    }

    void isRefusal(int expected, String message) {
      assertThat(status).as("%s", json).isEqualTo(expected);
      assertThat(json.path("error").asText()).contains(message);
    }
  }

  TestService(EsaModel model, Classifier classifier, Capacity capacity, int port) {
    Service.Address address = new Service.Address("127.0.0.1", port, List.of("Labels.test"));
    service =
        Service.start(
            address, model, classifier, ClassifierOptions.NONE, capacity, internalErrors::add);
  }

  TestService(EsaModel model, Classifier classifier) {
    this(model, classifier, capacity(Capacity.PLACES, 2), 0);
  }

  /** Returns a capacity that is patient enough for a slow machine. */
  static Capacity capacity(int places, int workers) {
    return new Capacity(places, workers, Capacity.WORK_BYTES, Duration.ofMinutes(3));
  }

  static Classifier topics() {
    return Classifier.builder(MODEL).labels(new LabelSet().addFile(TOPICS).labels()).build();
  }

  URI uri() {
    return service.uri();
  }

  HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(service.uri().resolve(path));
  }

  Answer send(HttpRequest.Builder request) throws Exception {
    var response = CLIENT.send(request.build(), BodyHandlers.ofString());
    return new Answer(response.statusCode(), JSON.readTree(response.body()));
  }

  Answer get(String path) throws Exception {
    return send(request(path));
  }

  /** Posts a string as it is, and anything else as JSON. */
  Answer post(String path, Object body) throws Exception {
    String text = body instanceof String string ? string : JSON.writeValueAsString(body);
    return send(request(path).POST(BodyPublishers.ofString(text)));
  }

  /** Posts JSON, and returns the file that comes back. */
  byte[] download(String path, Object body) throws Exception {
    var request = request(path).POST(BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)));
    var response = CLIENT.send(request.build(), BodyHandlers.ofByteArray());
    assertThat(response.statusCode()).as(new String(response.body(), UTF_8)).isEqualTo(200);
    return response.body();
  }

  Answer upload(String path, byte[] file) throws Exception {
    return send(request(path).POST(BodyPublishers.ofByteArray(file)));
  }

  /** Opens a connection and sends a request's line and headers. */
  private static Socket open(int port, String... lines) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(60_000);
    String head = String.join("\r\n", lines) + "\r\nConnection: close\r\n\r\n";
    socket.getOutputStream().write(head.getBytes(UTF_8));
    return socket;
  }

  /** Opens a request, and returns once the service is waiting for {@code body}. */
  static Socket awaitingBody(int port, String body) throws IOException {
    Socket socket =
        open(
            port,
            "POST /classify HTTP/1.1",
            "Host: localhost",
            "Expect: 100-continue",
            "Content-Length: " + body.length());
    String proceed = "HTTP/1.1 100 Continue\r\n\r\n";
    assertThat(socket.getInputStream().readNBytes(proceed.length())).asString().isEqualTo(proceed);
    return socket;
  }

  static String finish(Socket socket, String body) throws IOException {
    socket.getOutputStream().write(body.getBytes(UTF_8));
    return new String(socket.getInputStream().readAllBytes(), UTF_8);
  }

  /** Returns the whole response to a request without a body. */
  String raw(String... lines) throws IOException {
    try (Socket socket = open(service.uri().getPort(), lines)) {
      return finish(socket, "");
    }
  }

  @Override
  public void close() {
    service.close();
    assertThat(internalErrors).isEmpty();
  }
}

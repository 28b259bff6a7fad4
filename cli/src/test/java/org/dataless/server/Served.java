package org.dataless.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.dataless.classifier.Classifier;
import org.dataless.cli.Main;
import org.dataless.cli.Terminal;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.LabelSet;

/** A service on a free port of loopback, and a client for it. */
final class Served implements AutoCloseable {
  static final ObjectMapper JSON = new ObjectMapper();
  static final EsaModel MODEL = EsaModel.starter();
  static final Path EXAMPLES = Path.of("../resources/examples");
  static final Path TOPICS = EXAMPLES.resolve("topics.tsv");

  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  final Service service;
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

  Served(EsaModel model, Classifier classifier, Capacity capacity) {
    Service.Address address = new Service.Address("127.0.0.1", 0, List.of("Labels.test"));
    service = Service.start(address, model, classifier, capacity, internalErrors::add);
  }

  Served(EsaModel model, Classifier classifier) {
    this(model, classifier, new Capacity(Capacity.PLACES, 2, Duration.ofMinutes(1)));
  }

  static Classifier topics() {
    return Classifier.builder(MODEL).labels(new LabelSet().addFile(TOPICS).labels()).build();
  }

  /** Returns the lines of JSON that a command prints. */
  static List<JsonNode> command(String... args) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit = Main.run(new Terminal(InputStream.nullInputStream(), out, err, false, false), args);
    assertThat(exit).as(err.toString(UTF_8)).isZero();
    return JSON.readerFor(JsonNode.class).<JsonNode>readValues(out.toByteArray()).readAll();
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

  /** Opens a connection and sends a request's line and headers. */
  static Socket open(int port, String... lines) throws IOException {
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

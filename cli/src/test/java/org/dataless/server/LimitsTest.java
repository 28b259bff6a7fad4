package org.dataless.server;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dataless.server.Served.MODEL;

import java.io.ByteArrayInputStream;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  private static final Served SERVED = new Served(MODEL, Served.topics());
  private static final String MOON = "{\"text\": \"moon\"}";

  @AfterAll
  static void stop() {
    SERVED.close();
  }

  private static List<String> labels(int count, String stem) {
    return IntStream.range(0, count).mapToObj(i -> stem + " " + i).toList();
  }

  static Stream<Arguments> tooMuch() {
    String page = "moon ".repeat(10_000);
    return Stream.of(
        Arguments.of("1,000 texts", Map.of("texts", nCopies(1001, "a"))),
        Arguments.of("1,000 labels", Map.of("text", "a", "labels", labels(1001, "moon"))),
        Arguments.of("2,000 concepts", Map.of("text", "a", "concepts", 2001)),
        Arguments.of(
            "and examples", Map.of("text", "a", "labels", Map.of("a", labels(10_001, "sun")))),
        Arguments.of(
            "characters of labels", Map.of("text", "a", "labels", List.of(page.repeat(30)))),
        Arguments.of(
            "punctuation marks",
            Map.of(
                "text",
                "a",
                "multi_label",
                true,
                "labels",
                Map.of("a", "sky: " + "sun, ".repeat(20_000)))),
        Arguments.of(
            "concepts over all",
            Map.of("text", "a", "method", "max", "concepts", 2000, "labels", labels(501, "sun"))),
        Arguments.of(
            "pairs of characters",
            Map.of("text", page, "method", "window", "labels", Map.of("a", page))),
        Arguments.of(
            "bytes in the answer",
            Map.of(
                "texts",
                nCopies(1000, "moon"),
                "labels",
                List.of(Map.of("name", page, "description", "moon")))));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("tooMuch")
  void aRequestPastALimitIsToldWhich(String limit, Map<String, Object> request) throws Exception {
    SERVED.post("/classify", request).isRefusal(413, limit);
  }

  @Test
  void aLargeBodyIsRefusedBeforeItIsSent() throws Exception {
    assertThat(SERVED.raw("POST /classify HTTP/1.1", "Host: localhost", "Content-Length: 9000000"))
        .startsWith("HTTP/1.1 413")
        .contains("8,388,608 bytes");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 256 << 10, (256 << 10) + 1, 8 << 20})
  void aBodyOfUnknownLengthIsReadWholeUpToTheLimit(int length) throws Exception {
    Capacity capacity = new Capacity(Capacity.PLACES, 1, Duration.ZERO);
    assertThat(capacity.claim().read(new ByteArrayInputStream(new byte[length]), -1))
        .hasSize(length);
    var tooLong = new ByteArrayInputStream(new byte[(8 << 20) + 1 + length]);
    assertThatThrownBy(() -> capacity.claim().read(tooLong, -1)).hasMessageContaining("8,388,608");
  }

  @Test
  void aFullServiceSaysSoAndStaysHealthy() throws Exception {
    try (Served small =
            new Served(MODEL, Served.topics(), new Capacity(1, 1, Duration.ofMinutes(1)));
        Socket slow = Served.awaitingBody(small.service.uri().getPort(), MOON)) {
      assertThat(small.raw("POST /classify HTTP/1.1", "Host: localhost"))
          .startsWith("HTTP/1.1 503")
          .contains("Retry-After: 1", "busy");
      small.get("/health").ok();
      assertThat(Served.finish(slow, MOON)).startsWith("HTTP/1.1 200");
    }
  }

  @Test
  void aSlowSenderHoldsNoWorkerAndRefusalsLeakNoPlace() throws Exception {
    try (Served small =
            new Served(MODEL, Served.topics(), new Capacity(4, 1, Duration.ofMinutes(1)));
        Socket slow = Served.awaitingBody(small.service.uri().getPort(), MOON)) {
      for (int i = 0; i < 5; i++) {
        small.post("/classify", "{").isRefusal(400, "bad JSON");
        small.post("/classify", MOON).ok();
      }
      assertThat(Served.finish(slow, MOON)).startsWith("HTTP/1.1 200");
    }
  }

  @Test
  void waitingAndWorkingBothEnd() throws Exception {
    Capacity capacity = new Capacity(4, 1, Duration.ofNanos(1));
    try (Served hasty = new Served(MODEL, Served.topics(), capacity)) {
      try (Capacity.Claim other = capacity.claim()) {
        other.startWork();
        hasty.post("/classify", MOON).isRefusal(503, "busy");
      }
      hasty.post("/classify", MOON).isRefusal(413, "seconds of work");
    }
  }

  @Test
  void preparedLabelsAreReusedAndKeptWithinTheirBudget() {
    Classifiers classifiers = new Classifiers(MODEL, null, 32 << 20);
    Setup first = Setup.allScores(new LabelSource.Names(labels(2, "moon")), false);
    Classifiers.Prepared prepared = classifiers.get(first);
    assertThat(classifiers.get(Setup.allScores(new LabelSource.Names(labels(2, "moon")), false)))
        .isSameAs(prepared);
    for (int i = 0; i < 10; i++) {
      classifiers.get(Setup.allScores(new LabelSource.Names(labels(2, "sun " + i)), false));
    }
    assertThat(classifiers.cached() * prepared.bytes()).isBetween(1L, 32L << 20);
  }
}

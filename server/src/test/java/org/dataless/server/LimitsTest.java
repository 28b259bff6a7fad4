package org.dataless.server;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dataless.server.TestService.MODEL;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.pipeline.options.ClassifierOptions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  private static final TestService SERVICE = new TestService(MODEL, TestService.topics());
  private static final String MOON = "{\"text\": \"moon\"}";

  @AfterAll
  static void stop() {
    SERVICE.close();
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
    SERVICE.post("/classify", request).isRefusal(413, limit);
  }

  @Test
  void aLargeBodyIsRefusedBeforeItIsSent() throws Exception {
    assertThat(SERVICE.raw("POST /classify HTTP/1.1", "Host: localhost", "Content-Length: 9000000"))
        .startsWith("HTTP/1.1 413")
        .contains("8,388,608 bytes");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 256 << 10, (256 << 10) + 1, 8 << 20})
  void aBodyOfUnknownLengthIsReadWholeUpToTheLimit(int length) throws Exception {
    Capacity capacity = TestService.capacity(Capacity.PLACES, 1);
    byte[] body = new byte[length];
    new Random(length).nextBytes(body);
    assertThat(capacity.claim().start(new ByteArrayInputStream(body), -1, Limit.BODY))
        .isEqualTo(body);
    var tooLong = new ByteArrayInputStream(new byte[(8 << 20) + 1 + length]);
    assertThatThrownBy(() -> capacity.claim().start(tooLong, -1, Limit.BODY))
        .hasMessageContaining("8,388,608");
  }

  @Test
  void aFullServiceSaysSoAndStaysHealthy() throws Exception {
    try (TestService small =
            new TestService(MODEL, TestService.topics(), TestService.capacity(1, 1), 0);
        Socket slow = TestService.awaitingBody(small.uri().getPort(), MOON)) {
      assertThat(small.raw("POST /classify HTTP/1.1", "Host: localhost"))
          .startsWith("HTTP/1.1 503")
          .contains("Retry-After: 1", "busy");
      small.get("/health").ok();
      assertThat(TestService.finish(slow, MOON)).startsWith("HTTP/1.1 200");
    }
  }

  @Test
  void aSlowSenderHoldsNoWorkerAndRefusalsLeakNoPlace() throws Exception {
    try (TestService small =
            new TestService(MODEL, TestService.topics(), TestService.capacity(4, 1), 0);
        Socket slow = TestService.awaitingBody(small.uri().getPort(), MOON)) {
      for (int i = 0; i < 5; i++) {
        small.post("/classify", "{").isRefusal(400, "bad JSON");
        small.post("/classify", MOON).ok();
      }
      assertThat(TestService.finish(slow, MOON)).startsWith("HTTP/1.1 200");
    }
  }

  @Test
  void waitingAndWorkingBothEnd() throws Exception {
    Capacity capacity = new Capacity(4, 1, 1 << 20, Duration.ofNanos(1));
    try (TestService hasty = new TestService(MODEL, TestService.topics(), capacity, 0)) {
      try (Capacity.Claim other = capacity.claim()) {
        other.start(InputStream.nullInputStream(), 0, Limit.BODY);
        hasty.post("/classify", MOON).isRefusal(503, "busy");
      }
      hasty.post("/classify", MOON).ok();
      hasty
          .post("/classify", Map.of("texts", nCopies(100, "moon")))
          .isRefusal(413, "seconds of work");
    }
  }

  @Test
  void aRequestWaitsForHeapAndOneThatNeedsMoreThanAllRunsAlone() throws Exception {
    Capacity capacity = new Capacity(4, 2, 1 << 20, Duration.ZERO);
    try (Capacity.Claim large = capacity.claim()) {
      try (Capacity.Claim small = capacity.claim()) {
        small.start(InputStream.nullInputStream(), 0, Limit.BODY);
        large.start(InputStream.nullInputStream(), 0, Limit.BODY);
        assertThatThrownBy(() -> large.reserve(1 << 30)).hasMessageContaining("busy");
      }
      large.reserve(1 << 30);
      assertThatThrownBy(() -> capacity.claim().start(InputStream.nullInputStream(), 0, Limit.BODY))
          .hasMessageContaining("busy");
    }
  }

  private static ClassifierRequest request(String stem, ClassifierOptions options) {
    return new ClassifierRequest(new LabelSource.Names(labels(2, stem)), options);
  }

  @Test
  void labelsArePreparedOnceWhateverIsListedAndKeptWithinTheirBudget() {
    ClassifierCache cache = new ClassifierCache(MODEL, null, ClassifierOptions.NONE, 64 << 20);
    List<Long> reserved = new ArrayList<>();
    ClassifierOptions listing = ClassifierOptions.of(Map.of("top", 1, "explain", true));
    cache.get(request("moon", ClassifierOptions.NONE), reserved::add);
    assertThat(cache.get(request("moon", listing), reserved::add).classify("moon").scores())
        .hasSize(1);
    assertThat(reserved).hasSize(1);
    for (int i = 0; i < 10; i++) {
      cache.get(request("sun " + i, ClassifierOptions.NONE), reserved::add);
    }
    assertThat(cache.size()).isLessThan(11);
    assertThat(cache.size() * reserved.get(0)).isBetween(1L, 64L << 20);
  }
}

package org.dataless.server;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardTest {
  private static final TestService SERVICE = new TestService(TestService.MODEL, null);

  @AfterAll
  static void stop() {
    SERVICE.close();
  }

  @ParameterizedTest
  @CsvSource({
    "GET /health, localhost:1, Accept: */*, 200",
    "GET /health, [::1]:1, Accept: */*, 200",
    "GET /health, LABELS.test, Accept: */*, 200",
    "GET /health, other.test, Accept: */*, 403",
    "GET /, 127.0.0.1.other.test, Sec-Fetch-Site: same-origin, 403",
    "GET /health, localhost:1, Origin: http://localhost:1, 200",
    "POST /classify, localhost:1, Origin: http://localhost:2, 403",
    "POST /classify, localhost:1, Origin: null, 403",
    "OPTIONS /classify, localhost:1, Origin: http://other.test, 403",
    "GET /labels, localhost:1, Sec-Fetch-Site: same-site, 403",
    "GET /, localhost:1, Sec-Fetch-Site: cross-site;Sec-Fetch-Dest: iframe, 403",
    "GET /, localhost:1, Sec-Fetch-Site: cross-site;Sec-Fetch-Dest: document, 200",
    "GET /classify, localhost, Accept: */*, 405"
  })
  void onlyItsOwnNamesAndOriginAreAnswered(String line, String host, String headers, int status)
      throws Exception {
    assertThat(SERVICE.raw(line + " HTTP/1.1", "Host: " + host, headers.replace(";", "\r\n")))
        .startsWith("HTTP/1.1 " + status)
        .doesNotContainIgnoringCase("Access-Control-Allow");
  }

  @Test
  void thePageMayLoadOnlyItsOwnFilesAndCannotBeFramed() throws Exception {
    assertThat(SERVICE.raw("GET / HTTP/1.1", "Host: localhost"))
        .contains("default-src 'none'; script-src 'self';", "frame-ancestors 'none'", "nosniff");
  }

  @Test
  void malformedHttpIsAnsweredInJsonToo() throws Exception {
    assertThat(SERVICE.raw("GET /health HTTP/1.1"))
        .startsWith("HTTP/1.1 400")
        .contains("{\"error\"");
    assertThat(SERVICE.raw("POST /read/texts?name=%zz HTTP/1.1", "Host: localhost"))
        .startsWith("HTTP/1.1 400");
  }
}

package org.dataless.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ProgressLineTest {
  @Test
  @Timeout(30)
  void aTerminalGetsABarThatIsErasedAtTheEnd() throws InterruptedException {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false, true);
    try (ProgressLine progress = terminal.progress("Counting")) {
      while (err.size() == 0) {
        progress.update(1, 4);
        Thread.sleep(50);
      }
    }
    assertThat(err.toString(UTF_8)).contains("Counting", "25%").endsWith("    \r");
  }
}

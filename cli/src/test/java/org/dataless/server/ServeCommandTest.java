package org.dataless.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dataless.cli.Main;
import org.dataless.cli.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class ServeCommandTest {
  private static Process java(String option, String... args) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, option));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  private static boolean isListening(int port) {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException e) {
      return false;
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void listensOnLoopbackAndFinishesAnOpenRequestOnSigterm() throws Exception {
    Process server =
        java("-XX:TieredStopAtLevel=1", "serve", "--port=0", "--labels=" + Served.TOPICS);
    try {
      String line =
          server.inputReader(UTF_8).lines().filter(l -> l.contains("http:")).findFirst().orElse("");
      assertThat(line).startsWith("Serving at http://127.0.0.1:");
      int port = Integer.parseInt(line.replaceAll(".*:(\\d+)/.*", "$1"));
      String body = "{\"text\": \"The rocket reached orbit.\"}";
      try (Socket open = Served.awaitingBody(port, body)) {
        server.toHandle().destroy();
        while (isListening(port)) {
          Thread.sleep(10);
        }
        assertThat(Served.finish(open, body))
            .startsWith("HTTP/1.1 200")
            .contains("\"label\":\"space\"");
      }
      assertThat(server.waitFor()).isIn(0, 143);
    } finally {
      server.destroyForcibly();
    }
  }

  @Test
  void classifyLoadsNothingOfTheService() throws Exception {
    Process classify = java("-verbose:class", "classify", "--label=space", "--text=moon");
    assertThat(classify.inputReader(UTF_8).lines().filter(line -> line.contains(" source: ")))
        .anyMatch(line -> line.contains("cli.ClassifyCommand"))
        .noneMatch(line -> line.matches(".*] \\S*(ServeCommand|cli\\.serve|jetty|caffeine).*"));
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

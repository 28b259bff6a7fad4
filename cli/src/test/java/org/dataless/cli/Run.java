package org.dataless.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** What a command did, run in this process. */
record Run(int exit, String out, String err) {
  static final String EXAMPLES = "../resources/examples/";
  static final String TOPICS = "--labels=" + EXAMPLES + "topics.tsv";
  static final String NEWS = EXAMPLES + "news.csv";

  static Run of(Object... args) {
    return with("", false, args);
  }

  static Run piping(String input, Object... args) {
    return with(input, false, args);
  }

  static Run with(String input, boolean interactive, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, interactive, false);
    int exit = Main.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  List<JsonNode> json() throws IOException {
    return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(out).readAll();
  }

  List<String> field(String name) throws IOException {
    return json().stream().map(line -> line.path(name).asText()).toList();
  }
}

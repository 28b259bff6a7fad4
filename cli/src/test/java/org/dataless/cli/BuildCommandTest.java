package org.dataless.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dataless.index.EsaModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildCommandTest {
  @TempDir Path folder;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private int build(String options) throws IOException {
    Path glossary =
        Files.writeString(
            folder.resolve("terms.csv"),
            "term,definition\nInvoice,A bill to pay\nOutage,The server is down\nLeave,Days off\n");
    List<String> args = new ArrayList<>(List.of("build", glossary.toString(), "--output"));
    args.add(folder.resolve("model").toString());
    args.addAll(List.of(options.split(" ", -1)));
    return Main.run(
        new Terminal(InputStream.nullInputStream(), out, err, false, false),
        args.toArray(String[]::new));
  }

  @Test
  void buildsAModelWithTheGivenSettingsAndAccountsForEveryPage() throws IOException {
    assertThat(build("--vectors none --max-concepts 2 --gamma 0.7 --language en")).isZero();
    assertThat(out.size()).isZero();
    assertThat(err.toString(UTF_8)).contains("3 pages: 2 became concepts, 1 past --max-concepts");
    try (EsaModel model = EsaModel.open(folder.resolve("model"))) {
      assertThat(model.manifest()).containsEntry("max-concepts", "2").containsEntry("gamma", "0.7");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--epochs 0, --epochs must be a whole number from 1",
    "--window 2.5, --window must be a whole number",
    "--gamma 2, --gamma must be",
    "--threads 0, --threads must be",
    "--language German, --language takes a code",
    "--vectors glove, glove: no such file",
    "--mirror http://127.0.0.1:1/, need --wiki",
    "--glossary missing.csv, missing.csv: no such file"
  })
  void aWrongOptionIsNamedBeforeAnyWork(String options, String message) throws IOException {
    assertThat(build(options)).isEqualTo(2);
    assertThat(err.toString(UTF_8)).contains(message);
    assertThat(folder.toFile().list()).containsExactly("terms.csv");
  }
}

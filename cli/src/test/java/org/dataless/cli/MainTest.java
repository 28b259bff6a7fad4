package org.dataless.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dataless.cli.Run.NEWS;
import static org.dataless.cli.Run.TOPICS;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dataless.index.EsaModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  private static Run run(String line) {
    return Run.of(
        Pattern.compile("'([^']*)'|\\S+")
            .matcher(line.replace("resources/", "../resources/"))
            .results()
            .map(word -> word.group(1) == null ? word.group() : word.group(1))
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "classify", "evaluate", "labels", "similarity", "concepts", "info"})
  void theExamplesInTheHelpWork(String command) {
    List<String> examples =
        run(command + " --help").out().lines().filter(l -> l.startsWith("  dataless ")).toList();
    assertThat(examples).isNotEmpty();
    for (String example : examples) {
      Run run = run(example.substring("  dataless ".length()));
      assertThat(run.err()).as(example).doesNotContain("dataless:");
      assertThat(run.exit()).as(example).isZero();
      assertThat(run.out()).as(example).isNotBlank();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "clasify | Did you mean",
        "classify --text a | give labels",
        "classify --label cars missing.txt | missing.txt: no such file",
        "classify --labels missing.tsv | missing.tsv: no such file",
        "classify --label cars --method best | The methods are",
        "classify --label cars --method all | give one --method",
        "classify --label cars --top 0 | --top must be",
        "classify --label cars --threads 0 | --threads must be",
        "classify --label cars --model missing | no such model",
        "evaluate --label cars --folds 5 | --folds needs --multi-label",
        "similarity one | give two texts"
      })
  void wrongUsageExitsWithTwoAndNoStackTrace(String line, String message) {
    Run run = run(line);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(message).doesNotContain("Exception");
  }

  @Test
  void completionKnowsEveryCommandsOptions() {
    assertThat(Run.of("completion").out()).contains("--self-train", "--folds", "max-symmetric");
  }

  @Test
  void similarityKeepsALineForEveryPair() {
    Run run = Run.piping("moon\tplanet\nalone\nmoon\tqzxv\n", "similarity", "--pairs=-");
    assertThat(run.out()).isEqualTo(Run.of("similarity", "moon", "planet").out() + "\n0.0\n");
    assertThat(run.err()).contains("standard input line 2: expected two texts");
  }

  @Test
  void conceptsAreExportedForEveryText() throws IOException {
    assertThat(Run.of("concepts", "--concepts=4", "--input", NEWS).json())
        .hasSize(16)
        .allSatisfy(line -> assertThat(line.get("concepts")).hasSize(4));
  }

  @Test
  void denseVectorsAreTheLibrarys() throws IOException {
    float[] expected = EsaModel.starter().vector("moon");
    assertThat(Run.of("concepts", "--dense", "--format=jsonl", "moon").json().get(0).get("vector"))
        .map(value -> value.floatValue())
        .containsExactlyElementsOf(
            IntStream.range(0, expected.length).mapToObj(i -> expected[i]).toList());
    assertThat(Run.of("concepts", "--dense", "--format=csv", "moon", "").out())
        .startsWith("id,v0,v1,")
        .contains("\n1," + expected[0] + ",")
        .endsWith(",0.0,no evidence\n");
  }

  @Test
  void labelsShowsUnknownWordsAndTwins() {
    Run run = Run.of("labels", TOPICS, "--label=a=cars qzxvk", "--label=b=cars");
    assertThat(run.out()).contains("unknown words: qzxvk", "too like: b");
  }
}

package org.dataless.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The options that say how texts are read hold for discover too. */
class DiscoverCommandTest {
  private static final List<String> SUBJECTS =
      List.of("rocket orbit astronaut", "oven recipe butter", "striker goal referee");

  @TempDir Path folder;

  /** Writes 50, 30 and 20 texts on the three subjects, given by their index. */
  private Path corpus(IntFunction<String> text) throws IOException {
    return Files.write(
        folder.resolve("corpus.csv"),
        IntStream.rangeClosed(0, 100)
            .mapToObj(row -> row == 0 ? "text" : text.apply(row <= 50 ? 0 : row <= 80 ? 1 : 2))
            .toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"--threads=2", "--label=finance"})
  void aGlossarySaysWhatTheTextsAreAbout(String option) throws IOException {
    List<String> codes = List.of("qzxa", "qzxb", "qzxc");
    Path corpus = corpus(codes::get);
    Path glossary =
        Files.write(
            folder.resolve("terms.tsv"),
            IntStream.range(0, 3).mapToObj(i -> codes.get(i) + "\t" + SUBJECTS.get(i)).toList());

    assertThat(Run.of("discover", option, corpus).err()).contains("takes 10 texts or more");
    assertThat(Run.of("discover", option, "--topics=3", "--glossary", glossary, corpus).out())
        .contains("# 50", "# 30", "# 20");
  }

  @Test
  void rawReadsWhatCleaningDrops() throws IOException {
    Path corpus = corpus(i -> "<p>note</p><img class='" + SUBJECTS.get(i) + "'>");

    assertThat(Run.of("discover", "--topics=3", corpus).out()).doesNotContain("# 30");
    assertThat(Run.of("discover", "--topics=3", "--raw", corpus).out())
        .contains("# 50", "# 30", "# 20");
  }

  @Test
  void aLanguageThatTheModelCannotReadIsRefused() throws IOException {
    Run run = Run.of("discover", "--language=fi", corpus(SUBJECTS::get));

    assertThat(run.exit()).isNotZero();
    assertThat(run.err()).contains("'fi'");
  }
}

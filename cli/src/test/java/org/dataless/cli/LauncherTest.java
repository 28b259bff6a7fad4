package org.dataless.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the launcher on stand-ins for Java and Maven, which tell how they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String SIMD = "--add-modules=jdk.incubator.vector";

  @TempDir Path folder;
  private Path clone;
  private String javaOptions = "-Xmx9m -Dfiles=*";

  @BeforeEach
  void install() throws IOException {
    clone = folder.resolve("a clone");
    Files.createDirectories(clone.resolve("cli/src/main"));
    Files.createFile(clone.resolve("pom.xml"));
    Files.createFile(clone.resolve("cli/pom.xml"));
    Files.copy(
        Path.of("../dataless"), clone.resolve("dataless"), StandardCopyOption.COPY_ATTRIBUTES);
    Files.createDirectories(folder.resolve("bin"));
    Files.createSymbolicLink(folder.resolve("link"), Path.of("a clone/dataless"));
    script(
        "java",
        "echo 'WARNING: Using incubator modules: x' >&2; echo oops >&2; printf '%s\\n' \"$@\"; exit 7");
    script(
        "mvn",
        "touch cli/target/dataless.jar; case $* in *encoder*) touch encoder/target/dataless-encoder.jar; esac");
  }

  private void script(String name, String body) throws IOException {
    Path file = Files.writeString(folder.resolve("bin").resolve(name), "#!/bin/sh\n" + body);
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  private Run launch(String... args) throws Exception {
    // The launcher's filter of standard error can outlive it, and cat waits for that.
    String shell = "set -o pipefail; { \"$0\" \"$@\" 2>&1 >&3 | cat >&2; } 3>&1";
    Stream<String> command = Stream.of("bash", "-c", shell, folder + "/link");
    ProcessBuilder builder = new ProcessBuilder(Stream.concat(command, Stream.of(args)).toList());
    builder.directory(folder.toFile());
    builder.environment().put("JAVA_HOME", folder.toString());
    builder.environment().put("JAVA_OPTS", javaOptions);
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_.*OPTIONS"));
    builder.environment().merge("PATH", folder + "/bin", (rest, first) -> first + ":" + rest);
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  @Test
  void argumentsOptionsAndTheExitCodePassUnchangedAndOnlyJavasNoticeIsDropped() throws Exception {
    Run run = launch("classify", "two  words", "*", "");
    assertThat(run.out())
        .contains("\n-Xmx9m\n-Dfiles=*\n")
        .endsWith("/a clone/cli/target/dataless.jar\nclassify\ntwo  words\n*\n\n");
    assertThat(run.err()).contains("oops").doesNotContain("incubator");
    assertThat(run.exit()).isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource({
    "classify, '', true",
    "classify, -XX:+UseZGC, false",
    "classify, -Xmx64m, false",
    "serve, '', false"
  })
  void itPicksACollectorOnlyForBatchWorkWhoseMemoryIsLeftToIt(
      String command, String options, boolean picks) throws Exception {
    javaOptions = options;
    assertThat(launch(command, "-").out().contains("UseParallelGC")).isEqualTo(picks);
  }

  @Test
  void itBuildsOnFirstUseAndAgainOnlyAfterAChange() throws Exception {
    assertThat(launch("info").err()).contains("building cli");
    assertThat(launch("info").err()).doesNotContain("building");
    Path source = Files.createFile(clone.resolve("cli/src/main/New.java"));
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
    assertThat(launch("info").err()).contains("building cli");
  }

  @Test
  void theEncoderIsBuiltOnlyWhenAskedFor() throws Exception {
    assertThat(launch("classify").err()).doesNotContain("encoder");
    assertThat(launch("classify", "--encoder=x").err()).contains("building encoder");
    assertThat(clone.resolve("cli/target/dataless-encoder.jar")).isRegularFile();
  }

  @Test
  void aFailedBuildShowsMavensWordsAndRunsNothing() throws Exception {
    script("mvn", "echo no compiler; exit 1");
    Run run = launch("info");
    assertThat(run.err()).contains("the build failed", "no compiler");
    assertThat(run.out()).isEmpty();
    assertThat(run.exit()).isEqualTo(1);
  }

  @Test
  void onlyLargeWorkGetsSimd() throws Exception {
    Files.writeString(folder.resolve("small"), "moon");
    Files.writeString(folder.resolve("large"), "moon\n".repeat(10_000));
    assertThat(launch("classify", "--text", "moon", "--labels=small").out()).doesNotContain(SIMD);
    assertThat(launch("classify", "--text", "moon", "--labels=large").out()).contains(SIMD);
    assertThat(launch("classify", "--text", "moon", "bin").out()).contains(SIMD);
    assertThat(launch("similarity", "--pairs", "-").out()).contains(SIMD);
    assertThat(launch("serve").out()).contains(SIMD);
  }
}

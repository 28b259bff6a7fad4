package org.dataless.classifier;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiles and runs the Java in the docs, from outside the library's packages. */
class DocsTest {
  private static final Pattern SNIPPET = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final String PROGRAM =
      """
      import dev.langchain4j.classification.*;
      import java.io.*;
      import java.nio.file.*;
      import java.util.*;
      import java.util.stream.*;
      import org.dataless.classifier.*;
      import org.dataless.classifier.survey.*;
      import org.dataless.index.*;

      public class Snippets {
        public static void run() throws Exception { %s }
      }
      """;

  @ParameterizedTest
  @CsvSource({
    "../README.md, space",
    "../docs/corpus.md, rawShare",
    "../docs/library.md, '[travel, hotel]'"
  })
  void everySnippetRuns(Path page, String printed, @TempDir Path folder) throws Exception {
    String blocks =
        SNIPPET
            .matcher(Files.readString(page))
            .results()
            .map(match -> match.group(1))
            .map(
                code ->
                    code.contains("EsaModel model")
                        ? code
                        : "EsaModel model = EsaModel.starter();" + code)
            .collect(Collectors.joining("}{", "{", "}"));
    Path source = Files.writeString(folder.resolve("Snippets.java"), PROGRAM.formatted(blocks));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();

    PrintStream original = System.out;
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      System.setOut(new PrintStream(output, true, UTF_8));
      loader.loadClass("Snippets").getMethod("run").invoke(null);
    } finally {
      System.setOut(original);
    }
    assertThat(output.toString(UTF_8)).contains(printed);
  }
}

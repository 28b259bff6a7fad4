package org.dataless.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.dataless.index.BadInputException;
import org.dataless.index.kernel.Workers;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command that fills one page's tables. Each table is a section, which can be rerun alone. */
abstract class Suite implements Callable<Integer> {
  static final Path ROOT = Path.of(System.getProperty("dataless.root", "."));
  static final Path PAGES = ROOT.resolve("benchmarks");

  @Parameters(paramLabel = "DATA", description = "The folder with eval/, wikipedia/ and dumps/.")
  Path folder;

  @Option(names = "--only", split = ",", paramLabel = "TABLE", description = "Run these tables.")
  List<String> only = new ArrayList<>();

  @Option(names = "--dry-run", description = "Print the tables, and leave the page as it is.")
  boolean dryRun;

  @Spec CommandSpec spec;

  private final Map<String, Callable<MarkdownTable>> sections = new LinkedHashMap<>();

  /** Adds a table. Nothing is measured until its turn comes. */
  final void section(String name, Callable<MarkdownTable> measurement) {
    sections.put(name, measurement);
  }

  /**
   * Measures the chosen tables, and puts each in the page as soon as it is done.
   *
   * @param options the options that the page gives for repeating the run
   */
  final int fill(String page, String options) throws Exception {
    if (!sections.keySet().containsAll(only)) {
      throw new BadInputException("--only takes " + String.join(", ", sections.keySet()));
    }
    for (var section : sections.entrySet()) {
      String name = section.getKey();
      if (only.isEmpty() || only.contains(name)) {
        long start = System.nanoTime();
        String table = section.getValue().call().markdown();
        System.out.printf("%s (%.0f s)%n%n%s%n", name, Timing.secondsSince(start), table);
        if (!dryRun) {
          String command = "benchmarks/run %s $DATA%s".formatted(spec.name(), options);
          String origin = "<sub>`%s --only %s` on %s.</sub>".formatted(command, name, machine());
          ResultsPage.rewrite(PAGES.resolve(page), name, table + "\n" + origin + "\n");
        }
      }
    }
    return 0;
  }

  private static String machine() throws IOException {
    Path cpus = Path.of("/proc/cpuinfo");
    List<String> lines = Files.exists(cpus) ? Files.readAllLines(cpus) : List.of();
    String cpu =
        lines.stream()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst()
            .orElse(System.getProperty("os.arch"));
    // A virtual machine hides the CPU's generation, and the encoders' speed depends on it.
    String flags = String.join(" ", lines);
    String simd =
        flags.contains(" avx512f") ? " (AVX-512)" : flags.contains(" avx2") ? " (AVX2)" : "";
    return "%s cores of %s%s, JDK %s"
        .formatted(Workers.cores(), cpu, simd, System.getProperty("java.version"));
  }
}

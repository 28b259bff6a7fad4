package org.dataless.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.dataless.builder.pack.PackBuilder;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.output.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pack",
    description =
        "Make a language pack from a word list, so that an English model reads that language.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExample:%n",
    footer = "  dataless pack --language sv swedish-english.tsv")
final class PackCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "WORD_LIST",
      arity = "1..*",
      description = "A word and its English on each row.")
  List<Path> lists = new ArrayList<>();

  @Option(
      names = "--language",
      required = true,
      paramLabel = "CODE",
      description = "The words' language, such as sv.")
  String language;

  @Option(
      names = "--frequencies",
      paramLabel = "FILE",
      description = "The language's words with their counts. They add inflected forms.")
  @Nullable Path frequencies;

  @Option(
      names = "--credits",
      paramLabel = "TEXT",
      description = "The lists' authors and licences.")
  @Nullable String credits;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Default: the folder in which every model looks for packs.")
  @Nullable Path output;

  @Mixin ModelMixin model;

  PackCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try (EsaModel opened = model.open()) {
      PackBuilder builder = new PackBuilder(opened, language);
      lists.forEach(builder::wordList);
      Optional.ofNullable(frequencies).ifPresent(builder::frequencies);
      Optional.ofNullable(credits).ifPresent(builder::credits);
      Optional.ofNullable(output).ifPresent(builder::output);
      PackBuilder.Report report = builder.build();
      terminal.message(
          "Built %s: %s words and phrases, from %s of %s."
              .formatted(
                  report.file(),
                  report.entries(),
                  report.usedRows(),
                  Numbers.count(report.rows(), "row")));
    }
    return 0;
  }
}

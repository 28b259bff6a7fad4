package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.dataless.classifier.Similarity;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.PairFile;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.run.PairRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "similarity",
    description = "Print how alike two texts are: one number a line, and 0 without evidence.",
    sortOptions = false,
    customSynopsis = "dataless similarity [OPTIONS] (TEXT TEXT | --pairs FILE)",
    footerHeading = "%nExamples:%n",
    footer = {
      "  dataless similarity 'The shuttle docked.' 'A rocket reached orbit.'",
      "  dataless similarity --method hungarian --pairs resources/examples/pairs.tsv"
    })
final class SimilarityCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "TEXT", description = "The two texts.")
  List<String> texts = new ArrayList<>();

  @Option(
      names = "--pairs",
      paramLabel = "FILE",
      description = "Two texts a row. '-' is standard input. A bad row gets an empty line.")
  @Nullable Path pairs;

  @Mixin TableMixin table;
  @Mixin ModelMixin model;

  @Mixin
  OptionsMixin given =
      new OptionsMixin(
          List.of(ClassifierOption.METHOD, ClassifierOption.CONCEPTS, ClassifierOption.GAMMA));

  @Mixin ThreadsMixin threads;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the numbers here. The file appears when it is complete.")
  @Nullable Path output;

  SimilarityCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (texts.size() != (pairs == null ? 2 : 0)) {
      throw new BadInputException("give two texts, each in quotes, or else --pairs FILE");
    }
    model.destinations().reading(pairs == null ? List.of() : List.of(pairs)).claim(output);

    try (EsaModel opened = model.open();
        Output out = new Output(terminal.out(), output, Format.TABLE)) {
      Similarity similarity = given.read(table, terminal).similarity(opened);
      if (pairs == null) {
        out.write(Numbers.exact(similarity.between(texts.get(0), texts.get(1))) + "\n");
        out.publish();
      } else {
        try (PairFile rows = table.pairs(pairs, terminal)) {
          new PairRun(rows, threads.count(), terminal).compare(similarity, out).report(terminal);
        }
      }
    }
    return 0;
  }
}

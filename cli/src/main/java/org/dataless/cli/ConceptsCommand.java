package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.options.OptionType;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.run.BadRecords;
import org.dataless.pipeline.run.CorpusPass;
import org.dataless.pipeline.run.VectorRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "concepts",
    description = "Show a text's strongest Wikipedia concepts, or export a corpus's vectors.",
    sortOptions = false,
    customSynopsis = "dataless concepts [OPTIONS] (TEXT | --input INPUT...)",
    footerHeading = "%nExamples:%n",
    footer = {
      "  dataless concepts 'The shuttle docked on Tuesday.'",
      "  dataless concepts --concepts 5 --format jsonl --input resources/examples/news.csv"
    })
final class ConceptsCommand implements Callable<Integer> {
  private static final int SHOWN = 10;

  private final Terminal terminal;

  @Parameters(paramLabel = "TEXT", description = "A text.")
  List<String> texts = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "INPUT",
      arity = "1..*",
      description = "Files and folders, as for classify. '-' is standard input.")
  List<Path> inputs = new ArrayList<>();

  @Option(
      names = {"--concepts", "--top"},
      paramLabel = "N",
      description = "The concepts to list. Default: 10 in a table, and else 500.")
  @Nullable String top;

  @Option(names = "--dense", description = "Give each text's word vector in place of its concepts.")
  boolean dense;

  @Mixin ModelMixin model;
  @Mixin InputMixin fields;
  @Mixin OutputMixin output;
  @Mixin ThreadsMixin threads;

  ConceptsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (texts.isEmpty() && inputs.isEmpty()) {
      throw new BadInputException("give a text in quotes, or --input FILE");
    } else if (dense && top != null) {
      throw new BadInputException("--dense gives whole vectors. Drop --concepts");
    }

    Format usual = inputs.isEmpty() ? Format.TABLE : Format.JSONL;
    try (EsaModel opened = model.open();
        Corpus corpus = fields.corpus(texts, inputs, terminal);
        Output out = output.open(terminal, usual, model.destinations().reading(inputs))) {
      int usualCount = out.format() == Format.TABLE ? SHOWN : EsaModel.DEFAULT_CONCEPTS;
      int count = top == null ? usualCount : OptionType.COUNT_OR_ALL.read("--top", top);
      CorpusPass pass = new CorpusPass(corpus, threads.count(), terminal);
      boolean alone = inputs.isEmpty() && texts.size() == 1;
      BadRecords bad =
          dense
              ? VectorRun.dense(opened, pass, out)
              : VectorRun.concepts(
                  opened, Math.min(count, opened.conceptCount()), pass, out, alone);
      bad.report(terminal);
    }
    return 0;
  }
}

package org.dataless.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.Destinations;
import org.dataless.pipeline.run.CorpusPass;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** What discover, review and shares have in common: a corpus, and the labels for it. */
final class SurveyMixin {
  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "Files and folders, as for classify. '-' is standard input.")
  List<Path> inputs = new ArrayList<>();

  @Mixin InputMixin fields = new InputMixin();
  @Mixin ClassifierMixin source = new ClassifierMixin(fields.table);
  @Mixin OptionsMixin given = OptionsMixin.allBut(ClassifierOption.TOP, ClassifierOption.EXPLAIN);

  ClassifierOptions options(Terminal terminal) {
    return given.read(fields.table, terminal);
  }

  Destinations destinations() {
    return source.destinations(given).reading(inputs);
  }

  Corpus corpus(Terminal terminal) {
    return fields.corpus(List.of(), inputs, terminal);
  }

  CorpusPass pass(Corpus corpus, Terminal terminal) {
    return new CorpusPass(corpus, source.threads.count(), terminal);
  }
}

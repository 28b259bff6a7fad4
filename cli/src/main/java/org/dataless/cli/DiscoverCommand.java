package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.survey.Discovery;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.run.DiscoveryRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "discover",
    description = "Propose labels for a corpus, or for what your labels miss.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExample:%n",
    footer = "  dataless discover --topics 3 resources/examples/news.csv")
final class DiscoverCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin SurveyMixin survey = new SurveyMixin();

  @Option(
      names = "--topics",
      paramLabel = "N",
      description = "How many to propose. Default: as the corpus suggests.")
  @Nullable Integer topics;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "LABEL_FILE",
      description = "Your labels and then the new ones: YAML, or JSON or a table by its extension.")
  @Nullable Path output;

  DiscoverCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Path file = output == null || output.toString().equals("-") ? null : output;
    survey.destinations().claim(file);
    try (EsaModel model = survey.source.model.open();
        Corpus corpus = survey.corpus(terminal);
        Output out = new Output(terminal.out(), file, format(file))) {
      ClassifierOptions options = survey.options(terminal);
      Discovery discovery =
          DiscoveryRun.discovery(model, options).threads(survey.source.threads.count());
      discovery = topics == null ? discovery : discovery.count(topics);
      List<Label> given = List.of();
      if (survey.source.isGiven()) {
        Classifier classifier = survey.source.build(model, options, terminal);
        discovery = discovery.besides(classifier);
        given = classifier.labels();
      }
      DiscoveryRun.run(discovery, given, survey.pass(corpus, terminal), out).report(terminal);
    }
    return 0;
  }

  /** A label file's form for people is YAML. */
  private static Format format(@Nullable Path file) {
    String name = String.valueOf(file).toLowerCase(Locale.ROOT);
    if (file == null || name.matches(".*\\.ya?ml(\\.gz)?")) {
      return Format.TABLE;
    }
    Format format = Format.of(file, Format.TSV);
    return format == Format.TABLE ? Format.TSV : format;
  }
}

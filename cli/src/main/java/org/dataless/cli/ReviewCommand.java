package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.survey.Review;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.labels.LabelSet;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.run.CorpusPass;
import org.dataless.pipeline.run.ReviewRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "review",
    description =
        "Write a sheet of the rows most worth checking, to fill in and give as --examples.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExample:%n",
    footer =
        "  dataless review --labels resources/examples/topics.tsv --count 3 resources/examples/news.csv")
final class ReviewCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin SurveyMixin survey = new SurveyMixin();

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "The rows. Default: 50, or 200 with --random.")
  @Nullable Integer count;

  @Option(names = "--random", description = "Draw a random sample instead, for 'shares --answers'.")
  boolean random;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Draw another random sample. Default: 1.")
  long seed = 1;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "SHEET",
      description = "A CSV, TSV or XLSX file. One that holds answers is never replaced.")
  @Nullable Path output;

  ReviewCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Path file = output == null || output.toString().equals("-") ? null : output;
    Format format = file == null ? Format.CSV : Format.of(file, Format.CSV);
    survey.destinations().claim(file);
    if (format == Format.TABLE || format.isJson()) {
      throw new BadInputException(file + ": a sheet is a .csv, .tsv, .xlsx or .parquet file");
    } else if (file != null && Files.isRegularFile(file) && ReviewRun.holdsAnswers(file)) {
      throw new BadInputException(
          file + ": holds answers, and will not be replaced. Name a new file");
    }
    ClassifierOptions options = survey.options(terminal);
    try (EsaModel model = survey.source.model.open();
        Corpus corpus = survey.corpus(terminal);
        Output out = new Output(terminal.out(), file, format)) {
      Classifier classifier = survey.source.build(model, options, terminal);
      CorpusPass pass = survey.pass(corpus, terminal);
      int rows = count == null ? ReviewRun.usualCount(random) : count;
      if (random) {
        ReviewRun.random(classifier, rows, seed, pass, out).report(terminal);
      } else {
        Review review = Review.of(classifier).threads(pass.threads());
        if (survey.source.saved == null) {
          LabelSet labels = survey.source.labelSet(options, terminal);
          review = review.without(labels.unanswered()).without(labels.outOfScope());
        }
        ReviewRun.mostUseful(review, rows, pass, out).report(terminal);
      }
    }
    return 0;
  }
}

package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.output.Destinations;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.run.CorpusPass;
import org.dataless.pipeline.run.SampleAnswers;
import org.dataless.pipeline.run.ShareRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "shares",
    description =
        "Give each label's share of a corpus, corrected by the answers for a random sample.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExample:%n",
    footer = "  dataless shares --labels resources/examples/topics.tsv resources/examples/news.csv")
final class SharesCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin SurveyMixin survey = new SurveyMixin();

  @Option(
      names = "--answers",
      paramLabel = "FILE",
      description = "Right answers for a random sample, such as a sheet from 'review --random'.")
  @Nullable Path answers;

  @Mixin LearningMixin learning;
  @Mixin OutputMixin output;

  SharesCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Destinations destinations = survey.destinations().reading(Stream.ofNullable(answers).toList());
    try (EsaModel model = survey.source.model.open();
        Corpus corpus = survey.corpus(terminal);
        Output out = output.open(terminal, Format.JSONL, destinations);
        AtomicFile saved = destinations.open(learning.save)) {
      Classifier classifier = survey.source.build(model, survey.options(terminal), terminal);
      SampleAnswers sample = answers == null ? null : read(answers, classifier);
      CorpusPass pass = survey.pass(corpus, terminal);
      classifier = learning.trainer(pass).apply(classifier);
      LearningMixin.save(classifier, saved);
      ShareRun.run(classifier, sample, pass, out).report(terminal);
    }
    return 0;
  }

  private SampleAnswers read(Path file, Classifier classifier) {
    FieldChoice fields =
        new FieldChoice(survey.fields.table.text, null, survey.source.labels.field, true);
    return new SampleAnswers(
        file.toString(),
        Corpus.readBeside(
            choice -> Corpus.of(file, survey.fields.table.options().forFileOf("answers"), choice),
            fields,
            (corpus, documents) -> documents),
        classifier);
  }
}

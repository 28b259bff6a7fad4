package org.dataless.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.Format;
import org.dataless.pipeline.output.LabelReportWriter;
import org.dataless.pipeline.output.Output;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "labels",
    description = "Check labels: their concepts, their unknown words, and those too alike.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExample:%n",
    footer = "  dataless labels --labels resources/examples/topics.tsv")
final class LabelsCommand implements Callable<Integer> {

  private final Terminal terminal;

  @Mixin TableMixin table = new TableMixin();
  @Mixin ClassifierMixin source = new ClassifierMixin(table);

  @Mixin
  OptionsMixin given =
      new OptionsMixin(
          List.of(
              ClassifierOption.RAW,
              ClassifierOption.GLOSSARY,
              ClassifierOption.LANGUAGE,
              ClassifierOption.EVENTS,
              ClassifierOption.OTHER));

  @Mixin OutputMixin output;

  LabelsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    ClassifierOptions options = given.read(table, terminal);
    try (EsaModel model = source.model.open();
        Output out = output.open(terminal, Format.TABLE, source.destinations(given))) {
      List<Label> labels =
          source.saved == null ? source.labelSet(options, terminal).labels() : List.of();
      Classifier classifier;
      try {
        classifier = source.build(model, options, terminal);
      } catch (BadInputException refusal) {
        if (!labels.isEmpty()) {
          // The report shows how to mend the labels.
          new LabelReportWriter(null).write(Classifier.inspect(model, labels), out);
        }
        throw refusal;
      }
      new LabelReportWriter(classifier).write(classifier.inspect(), out);
    }
    return 0;
  }
}

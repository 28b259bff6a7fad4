package org.dataless.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.labels.LabelSet;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.output.Destinations;
import org.dataless.pipeline.run.ReportFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a classifier comes from: labels or a saved one, and a model. */
final class ClassifierMixin {
  /** From this many labels, preparing them takes long enough to say so. */
  private static final int MANY_LABELS = 5000;

  @Mixin LabelMixin labels;

  @Option(
      names = "--classifier",
      paramLabel = "FILE",
      description = "What --save wrote, in place of labels.")
  @Nullable Path saved;

  @Mixin ModelMixin model;

  @Mixin ThreadsMixin threads;

  private final TableMixin table;
  private @Nullable LabelSet labelSet;

  /** The command mixes in {@code table} itself, as its input may need it too. */
  ClassifierMixin(TableMixin table) {
    this.table = table;
  }

  boolean isGiven() {
    return labels.isGiven() || saved != null;
  }

  /** Returns the guard of a run's outputs, which knows the files that these options read. */
  Destinations destinations(OptionsMixin options) {
    return model.destinations().reading(files()).reading(options.files());
  }

  /** Returns a report on some inputs and this classifier's files. Null gives null. */
  @Nullable ReportFile report(@Nullable AtomicFile page, List<Path> inputs) {
    return page == null
        ? null
        : new ReportFile(page, Stream.concat(inputs.stream(), files().stream()).toList());
  }

  private List<Path> files() {
    return Stream.concat(labels.files().stream(), Stream.ofNullable(saved)).toList();
  }

  /** Builds a classifier, and passes on what it has to say, each thing once. */
  Classifier build(EsaModel opened, ClassifierOptions options, Terminal terminal) {
    Classifier classifier =
        saved == null
            ? prepare(opened, options, terminal)
            : options.applyTo(load(opened, saved)).threads(threads.count()).build();
    classifier.notices().forEach(terminal::messageOnce);
    return classifier;
  }

  private Classifier prepare(EsaModel opened, ClassifierOptions options, Terminal terminal) {
    LabelSet set = labelSet(options, terminal);
    int count = set.labels().size();
    if (count >= MANY_LABELS) {
      terminal.messageOnce(String.format(Locale.ROOT, "Preparing %,d labels...", count));
    }
    try (ProgressLine meter = terminal.progress("Preparing")) {
      Classifier.Builder builder = Classifier.builder(opened).threads(threads.count());
      return options.classifier(builder.progress(done -> meter.update(done, count)), set);
    }
  }

  /** Returns the labels. They are read once, as a label file may be a pipe. */
  LabelSet labelSet(ClassifierOptions options, Terminal terminal) {
    if (!labels.isGiven()) {
      throw new BadInputException(
          "give labels with --labels FILE or --label NAME, or a saved --classifier");
    }
    labelSet = labelSet == null ? labels.read(options, table, terminal) : labelSet;
    return labelSet;
  }

  private Classifier.Builder load(EsaModel opened, Path file) {
    if (labels.isGiven()) {
      throw new BadInputException(
          "--classifier holds its own labels, examples and hierarchy. Give it or them");
    }
    return Classifier.load(opened, file);
  }
}

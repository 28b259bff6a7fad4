package org.dataless.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dataless.classifier.Classifier;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.LabelSet;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.Destinations;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a classifier comes from: labels or a saved one, and a model. */
final class ClassifierMixin {
  @Mixin LabelMixin labels;

  @Option(
      names = "--classifier",
      paramLabel = "FILE",
      description = "What --save wrote, in place of labels.")
  @Nullable Path saved;

  @Mixin ModelMixin model;

  @Mixin ThreadsMixin threads;

  private final Set<String> said = new HashSet<>();
  private @Nullable LabelSet labelSet;

  boolean isGiven() {
    return labels.isGiven() || saved != null;
  }

  /** Returns the guard of a run's outputs, which knows the files that these options read. */
  Destinations destinations() {
    return model
        .destinations()
        .reading(labels.files())
        .reading(saved == null ? List.of() : List.of(saved));
  }

  /** Builds a classifier, and passes on what it has to say, each thing once. */
  Classifier build(EsaModel opened, ClassifierOptions options, Terminal terminal) {
    Classifier classifier = build(opened, options);
    classifier.notices().stream().filter(said::add).forEach(terminal::message);
    return classifier;
  }

  private Classifier build(EsaModel opened, ClassifierOptions options) {
    if (labels.isGiven() == (saved != null)) {
      throw new BadInputException(
          saved == null
              ? "give labels with --labels FILE or --label NAME, or a saved --classifier"
              : "--classifier holds its own labels, examples and hierarchy. Give it or them");
    }
    if (saved != null) {
      return options.applyTo(Classifier.load(opened, saved)).threads(threads.count()).build();
    }
    // Read once, as a label file may be a pipe.
    labelSet = labelSet == null ? labels.read() : labelSet;
    return options.classifier(opened, labelSet, threads.count());
  }
}

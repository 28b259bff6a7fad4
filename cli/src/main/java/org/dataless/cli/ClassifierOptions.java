package org.dataless.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dataless.classifier.BadLabelException;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.classifier.Traversal;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.LabelSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What makes a classifier: labels or a saved one, a measure, and the rules of decision. */
final class ClassifierOptions {
  @Mixin LabelOptions labels;

  @Option(
      names = "--classifier",
      paramLabel = "FILE",
      description = "What --save wrote, in place of labels.")
  @Nullable Path saved;

  @Mixin ModelOption model;
  @Mixin MeasureOptions measure;

  @Option(names = "--multi-label", description = "Assign every label that passes its threshold.")
  boolean multiLabel;

  @Option(
      names = "--min-score",
      paramLabel = "S",
      description = "The threshold of the labels that have none of their own.")
  @Nullable Double minScore;

  @Option(
      names = "--top-down",
      description = "Decide a hierarchy level by level. By default the best leaf decides.")
  boolean topDown;

  @Mixin ThreadsOption threads;

  private @Nullable LabelSet labelSet;

  /** Returns the files that these options read. */
  List<Path> files() {
    List<Path> files = new ArrayList<>(labels.files());
    if (saved != null) {
      files.add(saved);
    }
    return files;
  }

  /** Builds the classifier. A null {@code method} is the default, or the saved one. */
  Classifier build(EsaModel opened, @Nullable Method method, int top, boolean explain) {
    if (labels.isGiven() == (saved != null)) {
      throw new BadInputException(
          saved == null
              ? "give labels with --labels FILE or --label NAME, or a saved --classifier"
              : "--classifier holds its own labels, examples and hierarchy. Give it or them");
    }
    // Read once, as a label file may be a pipe.
    labelSet = labelSet == null ? labels.read() : labelSet;
    Classifier.Builder builder =
        saved == null
            ? Classifier.builder(opened).labels(labelSet.labels())
            : Classifier.load(opened, saved);
    measure.apply(builder, method);
    if (multiLabel) {
      builder.multiLabel(true);
    }
    if (minScore != null) {
      builder.minScore(minScore);
    }
    if (topDown) {
      builder.traversal(Traversal.TOP_DOWN);
    }
    try {
      return builder.top(top).explain(explain).threads(threads.count()).build();
    } catch (BadLabelException e) {
      throw labelSet.locate(e);
    }
  }
}

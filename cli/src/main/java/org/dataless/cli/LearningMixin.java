package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.dataless.classifier.Classifier;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.run.CorpusPass;
import org.dataless.pipeline.run.SelfTrainingRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Learning from the input, and keeping the result. */
final class LearningMixin {

  @Option(
      names = "--self-train",
      description = "Learn from the input's own texts first. It uses no right answers.")
  boolean selfTrain;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save the labels, thresholds and what was learnt, for --classifier.")
  @Nullable Path save;

  /** Returns what self-trains a classifier on the corpus, or leaves it be if that was not asked. */
  UnaryOperator<Classifier> trainer(CorpusPass pass) throws IOException {
    return selfTrain ? new SelfTrainingRun(pass)::train : UnaryOperator.identity();
  }

  static void save(Classifier classifier, @Nullable AtomicFile file) throws IOException {
    if (file != null) {
      classifier.save(file);
      file.publish();
    }
  }
}

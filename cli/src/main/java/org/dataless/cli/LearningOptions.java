package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.Sample;
import org.dataless.pipeline.input.Batch;
import org.dataless.pipeline.input.Batches;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.output.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Learning from the input, and keeping the result. */
final class LearningOptions {
  private static final int WORDS_SHOWN = 8;

  @Option(
      names = "--self-train",
      description = "Learn from the input's own texts first. It uses no right answers.")
  boolean selfTrain;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save the labels, thresholds and what was learnt, for --classifier.")
  @Nullable Path save;

  private @Nullable Sample sample;

  /** Self-trains if asked to, on a sample of the corpus, and says what each label learnt. */
  Classifier teach(Classifier classifier, Pass pass) throws IOException {
    if (!selfTrain) {
      return classifier;
    }
    Terminal terminal = pass.terminal();
    sample = sample == null ? draw(pass) : sample;
    List<String> texts = sample.texts();
    terminal.message(
        "Self-training on %s of %s."
            .formatted(texts.size(), Numbers.count(sample.offered(), "text")));
    Classifier taught = classifier.selfTrain(texts);
    if (!taught.isSelfTrained()) {
      terminal.message(
          "Nothing was learnt: it takes two labels or more, and at least 100 different texts and five a label.");
    }
    for (Label label : taught.labels()) {
      List<String> words = taught.learntWords(label.name(), WORDS_SHOWN);
      if (!words.isEmpty()) {
        terminal.message("  " + label.name() + " learnt: " + String.join(", ", words));
      }
    }
    return taught;
  }

  private static Sample draw(Pass pass) throws IOException {
    Sample sample = new Sample();
    pass.corpus().keep();
    try (Batches batches = pass.corpus().batches();
        ProgressLine progress = pass.terminal().progress("Sampling")) {
      while (batches.hasNext()) {
        Batch batch = batches.next();
        IntStream.range(0, batch.size())
            .forEach(i -> sample.offer(() -> textOf(batch.document(i))));
        pass.show(progress, batch.position());
      }
    }
    return sample;
  }

  private static @Nullable String textOf(Document document) {
    return document.failure() == null ? document.text() : null;
  }

  /** Frees the sample, once nothing more will be taught. */
  void forgetSample() {
    sample = null;
  }

  static void save(Classifier classifier, @Nullable AtomicFile file) throws IOException {
    if (file != null) {
      classifier.save(file);
      file.publish();
    }
  }
}

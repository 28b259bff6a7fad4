package org.dataless.pipeline.run;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Sample;
import org.dataless.classifier.survey.RandomSample;
import org.dataless.index.kernel.Workers;
import org.dataless.pipeline.input.Batch;
import org.dataless.pipeline.input.Batches;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.output.Result;
import org.jspecify.annotations.Nullable;

/** Streams a corpus through the workers, which parse its records too, and shows the progress. */
public record CorpusPass(Corpus corpus, int threads, RunListener listener) {
  private record Done(Runnable delivery, long position) {}

  /**
   * Applies {@code work} to batches on all threads. What it returns is run one at a time, in the
   * corpus's order.
   */
  void run(String task, Function<List<Document>, Runnable> work) {
    runUnparsed(task, threads, batch -> work.apply(batch.documents()));
  }

  /**
   * Classifies batches on all threads.
   *
   * @param work as for {@link #run}
   */
  void classify(
      String task,
      Classifier classifier,
      boolean sentences,
      Function<List<Result>, Runnable> work) {
    Classifier onOneThread = classifier.toBuilder().threads(1).build();
    run(task, documents -> work.apply(Result.of(onOneThread, documents, sentences)));
  }

  /** Draws the texts to learn from. A pipe is copied first, so that it can be read again. */
  Sample sample() throws IOException {
    Sample sample = new Sample();
    corpus.keep();
    runUnparsed("Sampling", 1, batch -> () -> offer(batch, sample));
    return sample;
  }

  /** Draws a simple random sample of the records that can be read, and keeps a part of each. */
  <T> RandomSample<T> draw(int size, long seed, BadRecords bad, Function<Document, T> part) {
    RandomSample<T> sample = new RandomSample<>(size, seed);
    run(
        "Sampling",
        documents ->
            () -> {
              for (Document document : documents) {
                bad.count(document.failure());
                if (document.failure() == null) {
                  sample.offer(() -> part.apply(document));
                }
              }
            });
    return sample;
  }

  /** Parses only the records that the sample takes. */
  private static void offer(Batch batch, Sample sample) {
    IntStream.range(0, batch.size()).forEach(i -> sample.offer(() -> textOf(batch.document(i))));
  }

  private static @Nullable String textOf(Document document) {
    return document.failure() == null ? document.text() : null;
  }

  private void runUnparsed(String task, int workers, Function<Batch, Runnable> work) {
    try (Batches batches = corpus.batches();
        RunListener.Meter meter = listener.progress(task)) {
      Workers.mapInOrder(
          batches,
          workers,
          batch -> new Done(work.apply(batch), batch.position()),
          done -> {
            done.delivery().run();
            if (meter.isVisible()) {
              meter.update(done.position() >> 10, corpus.size() >> 10);
            }
          });
    }
    Optional.ofNullable(corpus.summary()).ifPresent(listener::messageOnce);
  }
}

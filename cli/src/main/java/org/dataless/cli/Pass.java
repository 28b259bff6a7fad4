package org.dataless.cli;

import java.util.List;
import java.util.function.Function;
import org.dataless.index.kernel.Workers;
import org.dataless.pipeline.input.Batches;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;

/** Streams a corpus through the workers, which parse its records too, and shows the progress. */
record Pass(Corpus corpus, int threads, Terminal terminal) {
  private record Done(Runnable delivery, long position) {}

  /**
   * Applies {@code work} to batches on all threads. What it returns is run one at a time, in the
   * corpus's order.
   */
  void run(String task, Function<List<Document>, Runnable> work) {
    try (Batches batches = corpus.batches();
        ProgressLine progress = terminal.progress(task)) {
      Workers.mapInOrder(
          batches,
          threads,
          batch -> new Done(work.apply(batch.documents()), batch.position()),
          done -> {
            done.delivery().run();
            show(progress, done.position());
          });
    }
  }

  void show(ProgressLine progress, long position) {
    if (progress.isVisible()) {
      progress.update(position >> 10, corpus.size() >> 10);
    }
  }
}

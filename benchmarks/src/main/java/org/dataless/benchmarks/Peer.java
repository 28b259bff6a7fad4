package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** MiniLM's speed. It is timed on samples, and only for embedding, without comparing labels. */
final class Peer {
  private static final int RUNS = 3;

  private final Timing timing;
  private boolean warm;

  Peer(Timing timing) {
    this.timing = timing;
  }

  /** Returns the warm seconds a text, over three disjoint samples of about a second each. */
  double perText(List<String> texts) {
    double characters = texts.stream().mapToInt(String::length).average().orElseThrow();
    int wanted = characters > 1000 ? 300 : characters > 100 ? 700 : 2000;
    int size = Math.max(2, Math.min(timing.scaled(wanted), texts.size() / (RUNS + 1)));
    List<String> sample = new ArrayList<>(texts);
    Collections.shuffle(sample, new Random(1));
    if (!warm) {
      Encoder.MINILM.embed(sample.subList(RUNS * size, (RUNS + 1) * size));
      warm = true;
    }
    return timing.median(
        RUNS,
        Double.POSITIVE_INFINITY,
        run ->
            Timing.seconds(() -> Encoder.MINILM.embed(sample.subList(run * size, (run + 1) * size)))
                / size);
  }

  static MarkdownTable table() {
    return new MarkdownTable("Work", "A second", "MiniLM, a second", "Times as fast");
  }

  /** Adds a row to a {@link #table}, from each side's seconds an item. */
  static void row(MarkdownTable table, String work, double ours, double peer) {
    table.row(
        work,
        MarkdownTable.number(1 / ours, 0),
        MarkdownTable.number(1 / peer, 0),
        MarkdownTable.number(peer / ours, 1));
  }
}

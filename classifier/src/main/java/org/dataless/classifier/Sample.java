package org.dataless.classifier;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Classifier#selfTrain} reads of a corpus: up to 50,000 distinct texts and 48 million
 * characters, drawn evenly, each cut at 50,000 characters. Use it directly on a corpus that does
 * not fit in memory. The same texts in the same order give the same sample. Not thread-safe.
 */
public final class Sample {
  static final int MOST_TEXTS = 50_000;
  private static final long MOST_CHARACTERS = 48_000_000;

  /** A text's start says enough about it, and bounds its cost. */
  private static final int LONGEST_TEXT = 50_000;

  private record Drawn(long lot, long index, String text) {}

  private final int mostTexts;
  private final long mostCharacters;
  private final SplittableRandom lots = new SplittableRandom(1);

  /** Each text gets a random lot, and the lowest lots that fit are kept. */
  private final PriorityQueue<Drawn> kept =
      new PriorityQueue<>(Comparator.comparingLong(Drawn::lot).reversed());

  /** Duplicates are dropped, because in self-training each would confirm the other's label. */
  private final Set<String> distinct = new HashSet<>();

  private long cut = Long.MAX_VALUE;
  private long characters;
  private long offered;

  /** Starts an empty sample. */
  public Sample() {
    this(MOST_TEXTS);
  }

  Sample(int mostTexts) {
    this(mostTexts, MOST_CHARACTERS);
  }

  Sample(int mostTexts, long mostCharacters) {
    this.mostTexts = mostTexts;
    this.mostCharacters = mostCharacters;
  }

  /** Offers the corpus's next text, which is asked for only if it is drawn. Null is skipped. */
  public void offer(Supplier<@Nullable String> text) {
    long lot = lots.nextLong();
    offered++;
    String whole = lot < cut ? text.get() : null;
    if (whole == null) {
      return;
    }
    String start = whole.substring(0, Math.min(whole.length(), LONGEST_TEXT));
    if (distinct.add(start)) {
      kept.add(new Drawn(lot, offered, start));
      characters += start.length();
    }
    while (kept.size() > mostTexts || characters > mostCharacters) {
      Drawn dropped = kept.remove();
      distinct.remove(dropped.text());
      characters -= dropped.text().length();
      cut = dropped.lot();
    }
  }

  /** Returns the texts drawn so far, in the corpus's order. */
  public List<String> texts() {
    return kept.stream().sorted(Comparator.comparingLong(Drawn::index)).map(Drawn::text).toList();
  }

  /** Returns the number of texts that were offered. */
  public long offered() {
    return offered;
  }
}

package org.dataless.classifier.survey;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * A simple random sample of a stream, by reservoir sampling. Every item has the same chance,
 * duplicates too. The same seed and items give the same sample. Not thread-safe.
 */
public final class RandomSample<T> {
  private record Drawn<T>(long position, T item) {}

  private final int size;
  private final SplittableRandom random;
  private final List<Drawn<T>> kept = new ArrayList<>();
  private long offered;

  /** Starts a sample of up to {@code size} items. */
  public RandomSample(int size, long seed) {
    this.size = size;
    random = new SplittableRandom(seed);
  }

  /** Returns a sample of a list. */
  public static <T> List<T> of(List<T> items, int size, long seed) {
    RandomSample<T> sample = new RandomSample<>(size, seed);
    items.forEach(item -> sample.offer(() -> item));
    return sample.items();
  }

  /** Offers the next item, which is asked for only if it is drawn. */
  public void offer(Supplier<T> item) {
    long position = offered++;
    if (position < size) {
      kept.add(new Drawn<>(position, item.get()));
    } else {
      long place = random.nextLong(offered);
      if (place < size) {
        kept.set((int) place, new Drawn<>(position, item.get()));
      }
    }
  }

  /** Returns the items drawn so far, in the stream's order. */
  public List<T> items() {
    return kept.stream()
        .sorted(Comparator.comparingLong(Drawn::position))
        .map(Drawn::item)
        .toList();
  }

  /** Returns the number of items that were offered. */
  public long offered() {
    return offered;
  }
}

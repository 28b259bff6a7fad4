package org.dataless.index.concept;

import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntToDoubleFunction;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Bag;
import org.dataless.index.kernel.TopK;
import org.dataless.index.store.TermIndex;

/**
 * Explicit Semantic Analysis: sums the concept vectors of a text's terms, each weighted by (1 + ln
 * tf) · idf, and keeps the strongest concepts. Thread-safe.
 */
public final class ConceptMapper {
  /** One sum in this many is sampled to guess where the strongest end. */
  private static final int SAMPLE_STEP = 16;

  private final TermIndex terms;
  private final int concepts;
  private final Queue<float[]> spareSums = new ConcurrentLinkedQueue<>();

  /** Creates a mapper onto a model's concepts. */
  public ConceptMapper(TermIndex terms, int concepts) {
    this.terms = terms;
    this.concepts = concepts;
  }

  /** Returns the weight in a text of the term at an index of its bag. */
  public float termWeight(Bag bag, int index) {
    return bag.dampedCount(index) * terms.idf(bag.id(index));
  }

  /** Returns the {@code limit} strongest concepts of a bag of terms, in no particular order. */
  public SparseVector map(Bag bag, int limit) {
    return map(bag, index -> termWeight(bag, index), limit);
  }

  /** As {@link #map(Bag, int)}, with your own positive weight for each index of the bag. */
  public SparseVector map(Bag bag, IntToDoubleFunction weights, int limit) {
    float[] spare = spareSums.poll();
    float[] sums = spare == null ? new float[concepts] : spare;
    long postings = 0;
    for (int i = 0; i < bag.size(); i++) {
      terms.addTo(sums, bag.id(i), (float) weights.applyAsDouble(i));
      postings += terms.postings(bag.id(i));
    }
    TopK ranked = new TopK();
    if (postings * 8 < concepts) {
      collectTouched(bag, sums, ranked);
    } else {
      collectAbove(guessFloor(sums, limit), sums, ranked);
      if (ranked.size() < limit) {
        collectAbove(0, sums, ranked);
      }
      Arrays.fill(sums, 0);
    }
    spareSums.add(sums);
    return new SparseVector(ranked.keep(limit).ids(), ranked.weights());
  }

  private void collectTouched(Bag bag, float[] sums, TopK ranked) {
    for (int i = 0; i < bag.size(); i++) {
      terms.forEach(
          bag.id(i),
          (concept, weight) -> {
            if (sums[concept] > 0) {
              ranked.add(concept, sums[concept]);
              sums[concept] = 0;
            }
          });
    }
  }

  /** Returns a weight that a few more than {@code limit} sums are likely to pass. */
  private static float guessFloor(float[] sums, int limit) {
    // Counts by the float's top bits: its exponent and four more.
    int[] counts = new int[1 << 12];
    for (int concept = 0; concept < sums.length; concept += SAMPLE_STEP) {
      counts[Float.floatToRawIntBits(sums[concept]) >>> 19]++;
    }
    double expected = (double) limit / SAMPLE_STEP;
    double wanted = expected + 3 * Math.sqrt(expected) + 2;
    int bin = counts.length;
    for (int seen = 0; seen < wanted && bin > 0; ) {
      seen += counts[--bin];
    }
    return Float.intBitsToFloat(bin << 19);
  }

  private static void collectAbove(float floor, float[] sums, TopK ranked) {
    ranked.clear();
    for (int concept = 0; concept < sums.length; concept++) {
      if (sums[concept] > floor) {
        ranked.add(concept, sums[concept]);
      }
    }
  }
}

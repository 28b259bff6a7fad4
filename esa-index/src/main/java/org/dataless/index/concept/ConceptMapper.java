package org.dataless.index.concept;

import java.util.Arrays;
import java.util.List;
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
  private final TermIndex terms;
  private final int concepts;
  private final Queue<Scratch> spare = new ConcurrentLinkedQueue<>();

  /** Arrays over all the concepts, too large to make for each text. Between uses, sums are 0. */
  private final class Scratch {
    final float[] sums = new float[concepts];
    final int[] touched = new int[concepts + 1];
    final float[] weights = new float[concepts + 1];
  }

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
    Scratch scratch = borrow();
    long postings = 0;
    for (int i = 0; i < bag.size(); i++) {
      terms.addTo(scratch.sums, bag.id(i), (float) weights.applyAsDouble(i));
      postings += terms.postings(bag.id(i));
    }
    TopK strongest;
    if (postings * 3 < concepts) {
      // Walking the postings again is quicker than looking at every sum.
      int count = 0;
      for (int i = 0; i < bag.size(); i++) {
        count = terms.takeSums(scratch.sums, bag.id(i), scratch.touched, scratch.weights, count);
      }
      strongest = TopK.among(i -> scratch.touched[i], scratch.weights, count, limit);
    } else {
      strongest = TopK.among(i -> i, scratch.sums, concepts, limit);
      Arrays.fill(scratch.sums, 0);
    }
    spare.add(scratch);
    return new SparseVector(strongest.ids(), strongest.weights());
  }

  /** Returns a concept vector's dot product with each of some others. */
  public double[] dots(SparseVector vector, List<SparseVector> others) {
    Scratch scratch = borrow();
    for (int i = 0; i < vector.size(); i++) {
      scratch.sums[vector.id(i)] = vector.weight(i);
    }
    double[] dots = new double[others.size()];
    for (int k = 0; k < dots.length; k++) {
      SparseVector other = others.get(k);
      double dot = 0;
      for (int i = 0; i < other.size(); i++) {
        dot += (double) other.weight(i) * scratch.sums[other.id(i)];
      }
      dots[k] = dot;
    }
    for (int i = 0; i < vector.size(); i++) {
      scratch.sums[vector.id(i)] = 0;
    }
    spare.add(scratch);
    return dots;
  }

  private Scratch borrow() {
    Scratch scratch = spare.poll();
    return scratch == null ? new Scratch() : scratch;
  }
}

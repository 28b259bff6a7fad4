package org.dataless.classifier.blend;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.dataless.classifier.measure.Alignment;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.EdgeTable;
import org.dataless.index.SparseVector;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.TermIndex;
import org.jspecify.annotations.Nullable;

/**
 * What one term says for each label through Wikipedia: the ESA cosine of the two, as a multiple of
 * an ordinary term's, damped, and weighted by the term's idf to the power 1.5.
 */
final class SharedConcepts {
  private static final float ORDINARY = 0.7f;

  private static final float TYPICAL_IDF = 4;

  /** Keeps a label with very few concepts from multiplying its cosines without bound. */
  private static final float LEAST_EXPECTED = 0.002f;

  private final TermIndex terms;

  private final List<SparseVector> labels;
  private final EdgeTable table;

  /** For each label, one over its cosine with an ordinary term; 0 if it has no concepts. */
  private final float[] gains;

  /** By term: those that explanations have asked for. */
  private final Lazy<@Nullable Overlap[]> overlaps;

  /** The bytes that more overlaps may take. */
  private final AtomicLong room =
      new AtomicLong(Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 16));

  SharedConcepts(ModelFiles model, List<SparseVector> labels) {

    terms = model.terms();
    this.labels = labels;
    overlaps = new Lazy<>(() -> new Overlap[model.terms().size()]);
    table = new EdgeTable(model.titles().size(), labels, column -> List.of(), Alignment.IDENTITY);
    gains = new float[labels.size()];
    for (int column = 0; column < gains.length; column++) {
      SparseVector label = labels.get(column);
      float expected = 0;
      for (int i = 0; i < label.size(); i++) {
        expected += label.weight(i) * model.background().weight(label.id(i));
      }
      gains[column] = label.size() == 0 ? 0 : 1 / Math.max(expected, LEAST_EXPECTED);
    }
  }

  /** Adds {@code weight} times a term's evidence to each label's sum. */
  void addTo(float[] sums, int term, float weight) {
    float[] dots = new float[gains.length];
    terms.forEach(term, (concept, value) -> table.addTo(dots, concept, value));
    float scale = weight * rarity(term);
    float inverseNorm = 1 / terms.norm(term);
    for (int column = 0; column < dots.length; column++) {
      sums[column] += scale * damped(dots[column] * inverseNorm, column);
    }
  }

  private float rarity(int term) {
    float ratio = terms.idf(term) / TYPICAL_IDF;
    return ratio * (float) Math.sqrt(ratio);
  }

  /** Returns how far a cosine with a label passes an ordinary term's, at the power 0.75. */
  private float damped(float cosine, int column) {
    float ratio = cosine * gains[column];
    float power = ratio > 0 ? (float) Math.sqrt(ratio * Math.sqrt(ratio)) : 0;
    return gains[column] > 0 ? power - ORDINARY : 0;
  }

  /**
   * Divides some terms' evidence for one label among the concepts that they share with it.
   *
   * @param ids the terms, and a negative number where there is none
   * @return each term's weight times its evidence, less {@code rivalShare} of that for all labels
   */
  double[] credit(int[] ids, double[] weights, int column, float rivalShare, Attribution shares) {
    SparseVector label = labels.get(column);
    double[] byConcept = new double[label.size()];
    double[] byTerm = new double[ids.length];
    int first = table.firstSlot(column);
    for (int i = 0; i < ids.length; i++) {
      if (ids[i] >= 0) {
        Overlap overlap = overlapOf(ids[i]);
        int from = overlap.from(first);
        int to = overlap.from(first + label.size());
        float dot = 0;
        for (int k = from; k < to; k++) {
          dot += overlap.product(k);
        }
        float evidence = overlap.scale * damped(dot * overlap.inverseNorm, column);
        for (int k = from; k < to && dot > 0; k++) {
          byConcept[overlap.slot(k) - first] += weights[i] * evidence * overlap.product(k) / dot;
        }
        byTerm[i] = weights[i] * (evidence - rivalShare * overlap.total);
      }
    }
    for (int i = 0; i < byConcept.length; i++) {
      if (byConcept[i] != 0) {
        shares.addPair(label.id(i), label.id(i), 1, byConcept[i]);
      }
    }
    return byTerm;
  }

  /** The terms that come first are kept, until the room is used up. They are the common ones. */
  private Overlap overlapOf(int term) {
    Overlap overlap = overlaps.get()[term];
    if (overlap == null) {
      overlap = new Overlap(term);
      if (room.addAndGet(-(64 + 8L * overlap.edges.length)) > 0) {
        overlaps.get()[term] = overlap;
      }
    }
    return overlap;
  }

  /** What one term has in common with the labels. Immutable, so threads may race to make it. */
  private final class Overlap {
    final float scale;
    final float inverseNorm;

    /** The sum of its evidence for all the labels. */
    final float total;

    /** In order: a slot of the table, above the bits of the term's product with that concept. */
    final long[] edges;

    Overlap(int term) {
      scale = rarity(term);
      inverseNorm = 1 / terms.norm(term);
      float[] sums = new float[gains.length];
      addTo(sums, term, 1);
      float all = 0;
      for (float sum : sums) {
        all += sum;
      }
      total = all;
      LongArrayList found = new LongArrayList();
      terms.forEach(
          term,
          (concept, value) ->
              table.forEach(
                  concept,
                  (slot, weight) ->
                      found.add((long) slot << 32 | Float.floatToRawIntBits(value * weight))));
      edges = found.toArray();
      Arrays.sort(edges);
    }

    /** Returns the first edge whose slot is this one or a later one. */
    int from(int slot) {
      int found = Arrays.binarySearch(edges, (long) slot << 32);
      return found < 0 ? ~found : found;
    }

    int slot(int edge) {
      return (int) (edges[edge] >>> 32);
    }

    float product(int edge) {
      return Float.intBitsToFloat((int) edges[edge]);
    }
  }
}

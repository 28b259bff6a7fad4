package org.dataless.classifier.measure;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.dataless.index.SparseVector;
import org.dataless.index.concept.Neighbours;

/**
 * The labels, densified once: for every concept that a text may hold, its edges to the labels'
 * concepts. A <em>slot</em> is one concept of one label.
 */
public final class EdgeTable {
  final int columns;

  /** The edges of concept c are those from {@code starts[c]} up to {@code starts[c + 1]}. */
  final int[] starts;

  final int[] edgeSlots;
  final float[] edgePhis;

  final int[] slotColumns;
  final int[] slotConcepts;

  /** A slot's weight over the length of its label's vector. */
  final float[] slotWeights;

  /** The slots of a column are those from {@code firstSlots[column]} up to the next. */
  final int[] firstSlots;

  /**
   * Builds the table.
   *
   * @param concepts the number of concepts that there are
   * @param neighbours for a column, the other concepts that each of its concepts matches, with φ
   */
  public EdgeTable(
      int concepts,
      List<SparseVector> labels,
      IntFunction<List<Neighbours>> neighbours,
      Alignment alignment) {
    columns = labels.size();
    firstSlots = new int[columns + 1];
    for (int column = 0; column < columns; column++) {
      firstSlots[column + 1] = firstSlots[column] + labels.get(column).size();
    }
    slotColumns = new int[firstSlots[columns]];
    slotConcepts = new int[slotColumns.length];
    slotWeights = new float[slotColumns.length];
    Edges edges = new Edges(alignment == Alignment.BEST ? concepts : 0);
    for (int column = 0; column < columns; column++) {
      SparseVector label = labels.get(column);
      List<Neighbours> lists = alignment == Alignment.IDENTITY ? null : neighbours.apply(column);
      for (int j = 0, slot = firstSlots[column]; j < label.size(); j++, slot++) {
        slotColumns[slot] = column;
        slotConcepts[slot] = label.id(j);
        slotWeights[slot] = label.norm() > 0 ? label.weight(j) / label.norm() : 0;
        edges.add(label.id(j), slot, 1);
        for (int k = 0; lists != null && k < lists.get(j).size(); k++) {
          edges.add(lists.get(j).concept(k), slot, lists.get(j).cosine(k));
        }
      }
    }

    starts = new int[concepts + 2];
    int count = edges.sources.size();
    for (int e = 0; e < count; e++) {
      starts[edges.sources.get(e) + 2]++;
    }
    for (int concept = 2; concept < starts.length; concept++) {
      starts[concept] += starts[concept - 1];
    }
    edgeSlots = new int[count];
    edgePhis = new float[count];
    for (int e = 0; e < count; e++) {
      int place = starts[edges.sources.get(e) + 1]++;
      edgeSlots[place] = edges.slots.get(e);
      edgePhis[place] = edges.phis.get(e);
    }
  }

  /** Adds {@code weight} times each of a concept's edges to the sum of the edge's column. */
  public void addTo(float[] sums, int concept, float weight) {
    for (int edge = starts[concept]; edge < starts[concept + 1]; edge++) {
      sums[slotColumns[edgeSlots[edge]]] += weight * edgePhis[edge] * slotWeights[edgeSlots[edge]];
    }
  }

  /** Receives edges. */
  public interface EdgeVisitor {
    /** Takes an edge's slot, and its φ times that slot's weight. */
    void visit(int slot, float weight);
  }

  /** Visits a concept's edges. */
  public void forEach(int concept, EdgeVisitor visitor) {
    for (int edge = starts[concept]; edge < starts[concept + 1]; edge++) {
      visitor.visit(edgeSlots[edge], edgePhis[edge] * slotWeights[edgeSlots[edge]]);
    }
  }

  /** Returns the slot of a label's first concept. Those of its others follow in order. */
  public int firstSlot(int column) {
    return firstSlots[column];
  }

  /**
   * Returns whether {@code rival} is a better match for {@code concept} than {@code holder}: by φ,
   * then by being that concept, then by the lower id.
   */
  static boolean beats(int concept, int rival, float rivalPhi, int holder, float holderPhi) {
    return rivalPhi != holderPhi
        ? rivalPhi > holderPhi
        : rival == concept || (holder != concept && rival < holder);
  }

  /** Edges in order of column; for max matching, only a concept's best edge to each column. */
  private final class Edges {
    final IntArrayList sources = new IntArrayList();
    final IntArrayList slots = new IntArrayList();
    final FloatArrayList phis = new FloatArrayList();
    private final int[] latest;

    Edges(int deduplicated) {
      latest = new int[deduplicated];
      Arrays.fill(latest, -1);
    }

    void add(int concept, int slot, float phi) {
      if (latest.length > 0) {
        int held = latest[concept];
        if (held >= 0 && slotColumns[slots.get(held)] == slotColumns[slot]) {
          int holder = slotConcepts[slots.get(held)];
          if (beats(concept, slotConcepts[slot], phi, holder, phis.get(held))) {
            slots.set(held, slot);
            phis.set(held, phi);
          }
          return;
        }
        latest[concept] = sources.size();
      }
      sources.add(concept);
      slots.add(slot);
      phis.add(phi);
    }
  }
}

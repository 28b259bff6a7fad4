package org.dataless.classifier.measure;

import com.carrotsearch.hppc.IntDoubleHashMap;
import java.util.ArrayList;
import java.util.List;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.concept.ConceptGraph;
import org.dataless.index.concept.Neighbours;
import org.dataless.index.kernel.TopK;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/** ESA and Dense-ESA (Song and Roth, eqs. 1 to 4), with φ from the vectors of concepts' titles. */
public final class ConceptScorer implements Scorer {
  private static final double RBF_WIDTH = 0.03;

  /** Kernel values under this count as 0. */
  private static final double RBF_FLOOR = 1e-4;

  /** No pair with a lower cosine reaches the floor, as ‖a − b‖² ≥ 2 (1 − cos) ‖a‖ ‖b‖. */
  private static final float RBF_GAMMA = (float) (1 + RBF_WIDTH * Math.log(RBF_FLOOR) / 2);

  private final ModelFiles model;
  private final int concepts;
  private final Alignment alignment;
  private final EdgeTable table;
  private final List<Tokens> labels;

  /** Densifies the labels, keeping {@code concepts} concepts for each label and each text. */
  public ConceptScorer(
      ModelFiles model, List<Tokens> labels, Alignment alignment, int concepts, float gamma) {
    this.model = model;
    this.concepts = concepts;
    this.alignment = alignment;
    this.labels = labels;
    List<SparseVector> vectors =
        labels.stream().map(label -> model.mapper().map(label.termBag(), concepts)).toList();
    table = densify(model, vectors, alignment, gamma);
  }

  /** Compares two concept vectors that the caller has kept. */
  public static float compare(
      ModelFiles model, SparseVector text, SparseVector label, Alignment alignment, float gamma) {
    return alignment.scores(text, densify(model, List.of(label), alignment, gamma))[0];
  }

  /** Returns φ of two different concepts, as an alignment uses it. */
  public static double phi(
      ConceptGraph graph, int first, int second, Alignment alignment, float gamma) {
    float cosine = graph.cosine(first, second);
    if (alignment == Alignment.ALL) {
      return kernel(graph, first, second, cosine);
    }
    return alignment != Alignment.IDENTITY && cosine >= gamma ? Math.max(0, cosine) : 0;
  }

  private static EdgeTable densify(
      ModelFiles model, List<SparseVector> vectors, Alignment alignment, float gamma) {
    return new EdgeTable(
        model.titles().size(),
        vectors,
        column ->
            alignment == Alignment.ALL
                ? kernelEdges(model.graph(), vectors.get(column).ids())
                : List.of(model.graph().neighbours(vectors.get(column).ids(), gamma)),
        alignment);
  }

  /** φ = exp(−‖a − b‖² / (0.03 ‖a‖ ‖b‖)), from the cosine and the two lengths. */
  private static double kernel(ConceptGraph graph, int first, int second, float cosine) {
    double ratio = (double) graph.titleNorm(first) / graph.titleNorm(second);
    double phi = StrictMath.exp(-(ratio + 1 / ratio - 2 * cosine) / RBF_WIDTH);
    return phi >= RBF_FLOOR ? phi : 0;
  }

  private static List<Neighbours> kernelEdges(ConceptGraph graph, int[] concepts) {
    Neighbours[] lists = graph.neighbours(concepts, RBF_GAMMA);
    List<Neighbours> edges = new ArrayList<>();
    for (int j = 0; j < concepts.length; j++) {
      TopK kept = new TopK();
      for (int k = 0; k < lists[j].size(); k++) {
        double phi = kernel(graph, concepts[j], lists[j].concept(k), lists[j].cosine(k));
        if (phi > 0) {
          kept.add(lists[j].concept(k), (float) phi);
        }
      }
      edges.add(new Neighbours(kept.ids(), kept.weights()));
    }
    return edges;
  }

  @Override
  public float[] score(Tokens text) {
    return alignment.scores(model.mapper().map(text.termBag(), concepts), table);
  }

  @Override
  public void explain(Tokens text, int column, float factor, Attribution shares) {
    Bag bag = text.termBag();
    SparseVector vector = model.mapper().map(bag, concepts);
    double scale = factor * alignment.scale(vector, table, column);
    IntDoubleHashMap perUnit = new IntDoubleHashMap();
    alignment.align(
        vector,
        table,
        (index, edge, pairFactor) -> {
          int slot = table.edgeSlots[edge];
          if (table.slotColumns[slot] == column) {
            double share = scale * Alignment.product(vector, table, index, edge, pairFactor);
            shares.addPair(vector.id(index), table.slotConcepts[slot], table.edgePhis[edge], share);
            perUnit.addTo(vector.id(index), share / vector.weight(index));
          }
        });
    // A concept's weight is a sum over the text's terms, so its share divides among them.
    double[] terms = new double[bag.size()];
    for (int i = 0; i < terms.length; i++) {
      int term = i;
      float weight = model.mapper().termWeight(bag, i);
      model
          .terms()
          .forEach(
              bag.id(i), (concept, value) -> terms[term] += weight * value * perUnit.get(concept));
    }
    shares.addBag(Attribution.CONCEPTS, bag, text::term, terms);
    Tokens label = labels.get(column);
    float[] meaning = new TextVector(model, label).unit();
    shares.showOnly(
        new ConceptFit(model, bag, new TextVector(model, text).unit(), label.termBag(), meaning));
  }
}

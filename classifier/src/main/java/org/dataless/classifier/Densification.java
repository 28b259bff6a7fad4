package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.measure.Alignment;
import org.dataless.classifier.measure.EdgeTable;
import org.dataless.index.BadInputException;
import org.dataless.index.SparseVector;
import org.dataless.index.concept.Neighbours;
import org.dataless.index.kernel.TopK;

/** The measures of Song and Roth on any two sparse vectors. It needs no model. */
public final class Densification {
  private Densification() {}

  /**
   * Compares two vectors, letting different ids match. An id always has φ = 1 with itself.
   *
   * @param method one of the five from {@link Method#COSINE} to {@link Method#HUNGARIAN}
   * @param phi called with an id of {@code x} and an id of {@code y}
   */
  public static double compare(Method method, SparseVector x, SparseVector y, TermSimilarity phi) {
    Alignment alignment = Scorers.alignment(method);
    if (alignment == null) {
      throw new BadInputException("The method " + method.id() + " does not use sparse vectors");
    }
    int[] ids =
        IntStream.concat(Arrays.stream(x.ids()), Arrays.stream(y.ids()))
            .distinct()
            .sorted()
            .toArray();
    SparseVector left = renumber(x, ids);
    SparseVector right = renumber(y, ids);
    List<Neighbours> lists = new ArrayList<>();
    for (int j = 0; j < y.size(); j++) {
      TopK near = new TopK();
      for (int i = 0; i < x.size() && alignment != Alignment.IDENTITY; i++) {
        double similarity = x.id(i) == y.id(j) ? 0 : phi.between(x.id(i), y.id(j));
        if (similarity > 0) {
          near.add(left.id(i), (float) similarity);
        }
      }
      lists.add(new Neighbours(near.ids(), near.weights()));
    }
    return alignment
        .scores(left, new EdgeTable(ids.length, List.of(right), column -> lists, alignment))[0];
  }

  private static SparseVector renumber(SparseVector vector, int[] ids) {
    int[] positions = new int[vector.size()];
    float[] weights = new float[vector.size()];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = Arrays.binarySearch(ids, vector.id(i));
      weights[i] = vector.weight(i);
    }
    return new SparseVector(positions, weights);
  }
}

package org.dataless.distill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Whitener;

/**
 * The linear map from the teachers' vectors to the space of a table that was fitted to them. Saved
 * classifiers hold directions in that space, so new targets must lie in it too.
 */
final class Axes {
  private static final int SAMPLE = 7000;

  /** The ridge, as a share of an average dimension's sum of squares. */
  private static final double RIDGE = 0.02;

  private final ColumnMatrix projection;
  private final int dimension;

  /** Finds the map by ridge regression of some rows' directions on their words' joined vectors. */
  Axes(List<float[]> joined, List<float[]> rows) {
    int width = joined.get(0).length;
    dimension = rows.get(0).length;
    float[][] products = new float[dimension][width];
    for (int i = 0; i < rows.size(); i++) {
      float[] unit = rows.get(i).clone();
      Vectors.normalize(unit);
      for (int d = 0; d < dimension; d++) {
        Vectors.add(products[d], unit[d], joined.get(i));
      }
    }
    Whitener inverse = new Whitener(joined, width, RIDGE * joined.size() / width);
    projection =
        new ColumnMatrix(
            Arrays.stream(products).map(p -> inverse.pullBack(inverse.whiten(p))).toList(), width);
  }

  /** Returns words to find the map from: rare ones, whose rows are still near their targets. */
  static List<String> anchors(List<String> words) {
    int half = words.size() / 2;
    int step = Math.max(1, half / SAMPLE);
    return IntStream.iterate(half, i -> i < words.size(), i -> i + step)
        .mapToObj(words::get)
        .toList();
  }

  /** Returns joined vectors in the table's space, at length 1. */
  List<float[]> project(List<float[]> joined) {
    List<float[]> targets = new ArrayList<>();
    joined.forEach(vector -> targets.add(Arrays.copyOf(projection.dots(vector), dimension)));
    targets.forEach(Vectors::normalize);
    return targets;
  }
}

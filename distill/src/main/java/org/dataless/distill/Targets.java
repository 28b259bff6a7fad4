package org.dataless.distill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.encoder.TextEncoder;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Whitener;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** Turns teachers' vectors into the ones to imitate: centred, joined and reduced by PCA. */
final class Targets {
  /** Each kind of text has this many rows in the PCA, so that none rules it. */
  private static final int PCA_ROWS = 15_000;

  /** Each component is scaled by its variance to this power, which evens them a little. */
  private static final double EVENING = -0.05;

  private Targets() {}

  /**
   * Encodes one kind of text. Each teacher's vectors are centred on that kind, which takes out what
   * it is as a kind, and scaled to the same spread.
   */
  static List<float[]> encode(List<String> texts, List<TextEncoder> teachers, int threads) {
    float[][] joined = new float[texts.size()][0];
    for (TextEncoder teacher : teachers) {
      List<float[]> vectors = teacher.encode(texts, threads);
      int width = vectors.get(0).length;
      centre(vectors);
      double variance = vectors.stream().mapToDouble(v -> Vectors.dot(v, v)).sum() / texts.size();
      for (int i = 0; i < joined.length; i++) {
        Vectors.scale(vectors.get(i), variance > 0 ? (float) (1 / Math.sqrt(variance)) : 0);
        joined[i] = Arrays.copyOf(joined[i], joined[i].length + width);
        System.arraycopy(vectors.get(i), 0, joined[i], joined[i].length - width, width);
      }
    }
    return Arrays.asList(joined);
  }

  /** Takes the vectors' mean off each. */
  static void centre(List<float[]> vectors) {
    float[] mean = new float[vectors.get(0).length];
    vectors.forEach(vector -> Vectors.add(mean, 1f / vectors.size(), vector));
    vectors.forEach(vector -> Vectors.add(vector, -1, mean));
  }

  /** Replaces every vector by its first principal components, at length 1. */
  static void reduce(List<List<float[]>> sets, int dimension) {
    int width = sets.get(0).get(0).length;
    List<float[]> sample = sets.stream().flatMap(set -> set.stream().limit(PCA_ROWS)).toList();
    float[][] scatter = Whitener.scatter(sample, width);
    DMatrixRMaj covariance = new DMatrixRMaj(width, width);
    for (int cell = 0; cell < width * width; cell++) {
      covariance.set(cell, scatter[cell / width][cell % width] / sample.size());
    }
    EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(width, true, true);
    if (!eigen.decompose(covariance)) {
      throw new IllegalStateException("The teachers' covariance has no eigenvectors");
    }
    List<float[]> axes = new ArrayList<>();
    IntStream.range(0, width)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).real))
        .limit(dimension)
        .forEachOrdered(
            i -> {
              double scale = StrictMath.pow(Math.max(eigen.getEigenvalue(i).real, 1e-9), EVENING);
              float[] axis = new float[width];
              for (int d = 0; d < width; d++) {
                axis[d] = (float) (scale * eigen.getEigenVector(i).get(d));
              }
              axes.add(axis);
            });
    ColumnMatrix projection = new ColumnMatrix(axes, width);
    for (List<float[]> set : sets) {
      set.replaceAll(vector -> Arrays.copyOf(projection.dots(vector), axes.size()));
      set.forEach(Vectors::normalize);
    }
  }
}

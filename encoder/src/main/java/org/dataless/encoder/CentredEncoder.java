package org.dataless.encoder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.dataless.index.kernel.Vectors;

/**
 * Takes the mean vector of some ordinary texts off an encoder's vectors. Unrelated texts then have
 * a cosine near 0 under any model, where e5 gives them 0.75.
 */
final class CentredEncoder {
  private final TextEncoder encoder;
  private final float[] mean;

  CentredEncoder(TextEncoder encoder) {
    this.encoder = encoder;
    List<float[]> vectors = encoder.encode(ordinaryTexts(), 1);
    mean = new float[vectors.get(0).length];
    vectors.forEach(vector -> Vectors.add(mean, 1f / vectors.size(), vector));
  }

  private static List<String> ordinaryTexts() {
    try (InputStream in = CentredEncoder.class.getResourceAsStream("ordinary-texts.txt")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int dimension() {
    return mean.length;
  }

  /** Returns the variance of ordinary texts' vectors: 0.92 for MiniLM, and 0.25 for e5. */
  double variance() {
    return Math.max(0, 1 - Vectors.dot(mean, mean));
  }

  boolean isMultilingual() {
    return encoder.isMultilingual();
  }

  /** Returns each text's centred vector, at length 1. */
  List<float[]> encode(List<String> texts, int threads) {
    List<float[]> vectors = encoder.encode(texts, threads);
    for (float[] vector : vectors) {
      Vectors.add(vector, -1, mean);
      Vectors.normalize(vector);
    }
    return vectors;
  }
}

package org.dataless.encoder;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.dataless.classifier.Label;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;

/**
 * A direction for each label in an encoder's space: the mean of its descriptions and examples. If
 * there are examples, softmax regression then moves the directions apart. Immutable.
 */
final class LabelVectors {
  private static final float SHARPNESS = 20;
  private static final float RATE = 0.5f;
  private static final int STEPS = 30;

  /** Errors below this are skipped, and they are nearly all. */
  private static final float NEGLIGIBLE = 0.001f;

  /** A bare name is unlike the sentences that an encoder was trained on, so it is also framed. */
  private static final String FRAME = "This is about %s.";

  /** What stands between the words of a name such as card_lost or AddToPlaylist. */
  private static final Pattern JOINT = Pattern.compile("_|(?<=\\p{Ll}{2})(?=\\p{Lu}\\p{Ll})");

  private final ColumnMatrix directions;

  LabelVectors(CentredEncoder encoder, List<Label> labels, int threads) {
    List<List<float[]>> vectors = encode(encoder, labels, threads);
    List<float[]> means = new ArrayList<>();
    for (List<float[]> own : vectors) {
      float[] sum = new float[encoder.dimension()];
      own.forEach(vector -> Vectors.add(sum, 1, vector));
      Vectors.normalize(sum);
      means.add(sum);
    }
    if (labels.stream().anyMatch(label -> !label.examples().isEmpty())) {
      for (int step = 0; step < STEPS; step++) {
        descend(means, vectors, RATE * (STEPS - step) / STEPS);
      }
    }
    directions = new ColumnMatrix(means, encoder.dimension());
  }

  /** Returns each label's vectors: one for each description, and one for each example. */
  private static List<List<float[]>> encode(
      CentredEncoder encoder, List<Label> labels, int threads) {
    List<String> all = new ArrayList<>();
    for (Label label : labels) {
      descriptions(label).forEach(text -> all.addAll(List.of(text, FRAME.formatted(text))));
      all.addAll(label.examples());
    }
    Iterator<float[]> encoded = encoder.encode(all, threads).iterator();
    List<List<float[]>> vectors = new ArrayList<>();
    for (Label label : labels) {
      List<float[]> own = new ArrayList<>();
      for (int left = descriptions(label).size(); left > 0; left--) {
        float[] vector = encoded.next();
        Vectors.add(vector, 1, encoded.next());
        Vectors.normalize(vector);
        own.add(vector);
      }
      label.examples().forEach(example -> own.add(encoded.next()));
      vectors.add(own);
    }
    return vectors;
  }

  /** Takes one step down the gradient, in which each label's texts count the same in all. */
  private static void descend(List<float[]> directions, List<List<float[]>> vectors, float rate) {
    int labels = directions.size();
    ColumnMatrix before = new ColumnMatrix(directions, directions.get(0).length);
    for (int right = 0; right < labels; right++) {
      float weight = rate / vectors.get(right).size();
      for (float[] vector : vectors.get(right)) {
        float[] odds = before.dots(vector);
        float total = 0;
        for (int label = 0; label < labels; label++) {
          // The dot products stay near cosines, so this cannot overflow.
          odds[label] = (float) StrictMath.exp(SHARPNESS * (odds[label] - 1));
          total += odds[label];
        }
        for (int label = 0; label < labels; label++) {
          float error = (label == right ? 1 : 0) - odds[label] / total;
          if (Math.abs(error) > NEGLIGIBLE) {
            Vectors.add(directions.get(label), weight * error, vector);
          }
        }
      }
    }
  }

  private static List<String> descriptions(Label label) {
    return label.descriptions().isEmpty()
        ? List.of(JOINT.matcher(label.name()).replaceAll(" "))
        : label.descriptions();
  }

  /** Returns a unit vector's similarity to each label, which is about a cosine. */
  float[] similarities(float[] vector) {
    return directions.dots(vector);
  }
}

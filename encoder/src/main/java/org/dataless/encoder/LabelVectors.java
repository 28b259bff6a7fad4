package org.dataless.encoder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.dataless.classifier.Label;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;

/** The labels as an encoder sees them. Immutable. */
final class LabelVectors {
  /** The share of a label's closest text in its similarity. The mean of its texts has the rest. */
  private static final float CLOSEST_SHARE = 0.3f;

  /** A bare name is unlike the sentences that an encoder was trained on, so it is also framed. */
  private static final String FRAME = "This is about %s.";

  /** What stands between the words of a name such as card_lost or AddToPlaylist. */
  private static final Pattern JOINT = Pattern.compile("_|(?<=\\p{Ll}{2})(?=\\p{Lu}\\p{Ll})");

  private final ColumnMatrix means;
  private final ColumnMatrix texts;

  /** Where each label's columns of {@link #texts} end. */
  private final int[] ends;

  LabelVectors(CentredEncoder encoder, List<Label> labels, int threads) {
    List<String> all = new ArrayList<>();
    for (Label label : labels) {
      descriptions(label).forEach(text -> all.addAll(List.of(text, FRAME.formatted(text))));
      all.addAll(label.examples());
    }
    Iterator<float[]> encoded = encoder.encode(all, threads).iterator();
    List<float[]> sums = new ArrayList<>();
    List<float[]> vectors = new ArrayList<>();
    ends = new int[labels.size()];
    for (Label label : labels) {
      float[] sum = new float[encoder.dimension()];
      int described = descriptions(label).size();
      for (int i = 0; i < described + label.examples().size(); i++) {
        float[] vector = encoded.next();
        if (i < described) {
          Vectors.add(vector, 1, encoded.next());
          Vectors.normalize(vector);
        }
        Vectors.add(sum, 1, vector);
        vectors.add(vector);
      }
      Vectors.normalize(sum);
      ends[sums.size()] = vectors.size();
      sums.add(sum);
    }
    means = new ColumnMatrix(sums, encoder.dimension());
    texts = new ColumnMatrix(vectors, encoder.dimension());
  }

  private static List<String> descriptions(Label label) {
    return label.descriptions().isEmpty()
        ? List.of(JOINT.matcher(label.name()).replaceAll(" "))
        : label.descriptions();
  }

  /** Returns a unit vector's similarity to each label, from −1 to 1. */
  float[] similarities(float[] vector) {
    float[] similarities = Arrays.copyOf(means.dots(vector), ends.length);
    float[] cosines = texts.dots(vector);
    for (int label = 0, text = 0; label < ends.length; label++) {
      float closest = -1;
      for (; text < ends[label]; text++) {
        closest = Math.max(closest, cosines[text]);
      }
      similarities[label] += CLOSEST_SHARE * (closest - similarities[label]);
    }
    return similarities;
  }
}

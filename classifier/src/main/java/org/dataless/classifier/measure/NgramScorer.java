package org.dataless.classifier.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Kernels;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.store.WordTable;

/**
 * Shashavali et al., 3.2.2: each n-gram of the label takes its best cosine with an n-gram of the
 * text, and the means for n = 1 to G are weighted n / Σn. G is 3, or the shorter length.
 */
public final class NgramScorer implements Scorer {
  private static final int LONGEST = 3;

  private final WordTable words;
  private final List<WordSequence> labels;

  /** Every label's words, end to end. Those of a column start at {@code starts[column]}. */
  private final ColumnMatrix labelWords;

  private final int[] starts;

  /** By n − 1 and first word: one over the length of a label's n-gram. */
  private final float[][] inverseNorms;

  /** Prepares the labels. */
  public NgramScorer(WordTable words, List<Tokens> texts) {
    this.words = words;
    labels = texts.stream().map(text -> new WordSequence(words, text, false)).toList();
    starts = new int[labels.size() + 1];
    inverseNorms = new float[LONGEST][labels.stream().mapToInt(WordSequence::size).sum()];
    List<float[]> vectors = new ArrayList<>();
    for (int column = 0; column < labels.size(); column++) {
      WordSequence label = labels.get(column);
      for (int first = 0; first < label.size(); first++) {
        for (int n = 1; n <= Math.min(LONGEST, label.size() - first); n++) {
          inverseNorms[n - 1][vectors.size()] = inverse(Vectors.norm(label.sum(first, n)));
        }
        vectors.add(label.vector(first));
      }
      starts[column + 1] = vectors.size();
    }
    labelWords = new ColumnMatrix(vectors, words.dimension());
  }

  private static float inverse(float norm) {
    return norm > 0 ? 1 / norm : 0;
  }

  /** The weight in the score of each of a label's n-grams. */
  private static float weight(int n, int labelSize, int textSize) {
    int longest = Math.min(LONGEST, Math.min(labelSize, textSize));
    return n > longest ? 0 : 2f * n / (longest * (longest + 1)) / (labelSize - n + 1);
  }

  @Override
  public float[] score(Tokens tokens) {
    WordSequence text = new WordSequence(words, tokens, false);
    float[][] best = match(text, new int[LONGEST][starts[labels.size()]]);
    float[] scores = new float[labels.size()];
    for (int column = 0; column < scores.length; column++) {
      int size = labels.get(column).size();
      for (int n = 1; n <= Math.min(LONGEST, text.size()); n++) {
        for (int first = starts[column]; first + n <= starts[column + 1]; first++) {
          scores[column] +=
              weight(n, size, text.size()) * best[n - 1][first] * inverseNorms[n - 1][first];
        }
      }
      scores[column] = Math.min(1, scores[column]);
    }
    return scores;
  }

  /**
   * Returns each label n-gram's best dot product with a unit n-gram of the text, and puts in {@code
   * places} where that begins. A dot product of two sums is the sum of the words' dot products.
   */
  private float[][] match(WordSequence text, int[][] places) {
    int count = starts[labels.size()];
    float[][] best = new float[LONGEST][count];
    float[][] vectors = new float[LONGEST][];
    float[][] dots = new float[LONGEST][];
    float[] gram = new float[words.dimension()];
    float[] gramDots = new float[count];
    float[] products = new float[count];
    text.forEach(
        labelWords,
        (last, vector, wordDots) -> {
          vectors[last % LONGEST] = vector;
          dots[last % LONGEST] = wordDots;
          Arrays.fill(gram, 0);
          Arrays.fill(gramDots, 0);
          for (int n = 1; n <= Math.min(LONGEST, last + 1); n++) {
            int start = last - n + 1;
            Vectors.add(gram, 1, vectors[start % LONGEST]);
            Vectors.add(gramDots, 1, dots[start % LONGEST]);
            // Entry i becomes the dot product with the label's n-gram that begins at word i.
            System.arraycopy(gramDots, 0, products, 0, count);
            for (int shift = 1; shift < Math.min(n, count); shift++) {
              Kernels.BEST.addScaled(products, 0, 1, gramDots, shift, count - shift);
            }
            keepBest(best[n - 1], places[n - 1], products, inverse(Vectors.norm(gram)), start);
          }
        });
    return best;
  }

  private static void keepBest(float[] best, int[] places, float[] dots, float scale, int start) {
    for (int i = 0; i < best.length; i++) {
      if (dots[i] * scale > best[i] || start == 0) {
        best[i] = dots[i] * scale;
        places[i] = start;
      }
    }
  }

  @Override
  public void explain(Tokens tokens, int column, float factor, Attribution shares) {
    WordSequence text = new WordSequence(words, tokens, false);
    WordSequence label = labels.get(column);
    int[][] places = new int[LONGEST][starts[labels.size()]];
    match(text, places);
    for (int n = 1; n <= Math.min(LONGEST, text.size()); n++) {
      for (int first = 0; first + n <= label.size(); first++) {
        float weight = factor * weight(n, label.size(), text.size());
        text.credit(places[n - 1][starts[column] + first], n, label.unit(first, n), weight, shares);
      }
    }
  }
}

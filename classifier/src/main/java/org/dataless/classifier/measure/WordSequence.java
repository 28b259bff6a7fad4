package org.dataless.classifier.measure;

import java.util.stream.IntStream;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.store.WordTable;

/** A text's words that have a vector, in order. With subwords, every word has one. */
final class WordSequence {
  /** A window's cosine ignores the length of its vector, so a quotation is left out instead. */
  private static final float LIGHT = 0.3f;

  private static final int WORDS_AT_ONCE = 8;

  private final WordTable words;
  private final Tokens text;
  private final boolean weighted;
  private final int[] tokens;

  WordSequence(WordTable words, Tokens text, boolean weighted) {
    this.words = words;
    this.text = text;
    this.weighted = weighted;
    tokens =
        IntStream.range(0, text.size())
            .filter(token -> text.row(token) >= 0 || words.hasSubwords())
            .filter(token -> text.weight(token) > LIGHT || text.sharesSpan(token))
            .toArray();
  }

  int size() {
    return tokens.length;
  }

  float[] vector(int position) {
    int row = text.row(tokens[position]);
    if (row < 0) {
      return words.subwordVector(text.word(tokens[position]));
    }
    float[] vector = new float[words.dimension()];
    words
        .rows()
        .addTo(vector, row, text.weight(tokens[position]) * (weighted ? words.weight(row) : 1));
    return vector;
  }

  /** Receives a text's words in order. */
  interface Visitor {
    /** Takes a word's vector, and its dot products with some fixed ones. It may keep both. */
    void visit(int position, float[] vector, float[] dots);
  }

  /** Visits each word, with its dot products with the vectors of a matrix. */
  void forEach(ColumnMatrix matrix, Visitor visitor) {
    for (int from = 0; from < size(); from += WORDS_AT_ONCE) {
      float[][] vectors = new float[Math.min(WORDS_AT_ONCE, size() - from)][];
      for (int i = 0; i < vectors.length; i++) {
        vectors[i] = vector(from + i);
      }
      float[][] dots = matrix.dots(vectors);
      for (int i = 0; i < vectors.length; i++) {
        visitor.visit(from + i, vectors[i], dots[i]);
      }
    }
  }

  /** Returns the sum of {@code length} vectors. */
  float[] sum(int from, int length) {
    float[] sum = new float[words.dimension()];
    for (int position = from; position < from + length; position++) {
      Vectors.add(sum, 1, vector(position));
    }
    return sum;
  }

  /** Returns the direction of the sum of {@code length} vectors. */
  float[] unit(int from, int length) {
    float[] sum = sum(from, length);
    Vectors.normalize(sum);
    return sum;
  }

  /** Divides {@code factor} times the cosine of a run of words and a unit vector among them. */
  void credit(int from, int length, float[] unit, float factor, Attribution shares) {
    float norm = Vectors.norm(sum(from, length));
    for (int position = from; position < from + length && norm > 0; position++) {
      double share = factor * Vectors.dot(vector(position), unit) / norm;
      shares.addToken(Attribution.WORDS, tokens[position], share);
    }
  }
}

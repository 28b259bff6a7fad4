package org.dataless.classifier.measure;

import com.carrotsearch.hppc.LongFloatHashMap;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/**
 * Brings the words that a model does not know into the similarity of two texts. As in {@link
 * LiteralScorer}, each is an axis of its own: it counts for the pair if both have it, and else
 * against.
 */
public final class LiteralPair {
  private LiteralPair() {}

  /** Returns the similarity of two texts, given that of their known words. */
  public static double compare(ModelFiles model, Tokens first, Tokens second, double known) {
    LongFloatHashMap a = unknownWords(first);
    LongFloatHashMap b = unknownWords(second);
    if (a.isEmpty() && b.isEmpty()) {
      return known;
    }
    double x = knownLength(model, first);
    double y = knownLength(model, second);
    double lengths = Math.sqrt((x * x + dot(first, a)) * (y * y + dot(second, b)));
    return lengths > 0 ? (known * x * y + dot(first, b)) / lengths : 0;
  }

  /** Returns the length of a text's known words, in rare words. */
  private static double knownLength(ModelFiles model, Tokens text) {
    double length = new TextVector(model, text).norm() / model.lexicon().rareLength();
    double squares = length * length;
    for (int token = 0; token < text.size(); token++) {
      squares += text.row(token) < 0 && text.isKnown(token) ? text.weight(token) : 0;
    }
    return Math.sqrt(squares);
  }

  private static LongFloatHashMap unknownWords(Tokens text) {
    LongFloatHashMap weights = new LongFloatHashMap();
    for (int token = 0; token < text.size(); token++) {
      if (!text.isKnown(token)) {
        weights.addTo(text.hash(token), text.weight(token));
      }
    }
    return weights;
  }

  private static double dot(Tokens text, LongFloatHashMap weights) {
    double sum = 0;
    for (int token = 0; token < text.size(); token++) {
      sum += text.isKnown(token) ? 0 : text.weight(token) * weights.get(text.hash(token));
    }
    return sum;
  }
}

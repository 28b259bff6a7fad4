package org.dataless.classifier.blend;

import com.carrotsearch.hppc.LongFloatHashMap;
import com.carrotsearch.hppc.cursors.LongFloatCursor;
import java.util.List;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.concept.ConceptMapper;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/**
 * A text as {@code blend} compares it with others, where none is a label: by the mean of the cosine
 * of their word vectors and the cosine of their concept vectors. That is symmetric, and 1 for a
 * text against itself. Immutable.
 *
 * <p>Stop words are left out. A word that the model does not know is an axis of its own: it counts
 * for a pair if both have it, and else against.
 */
public final class ComparedText {
  private static final double CONCEPT_SHARE = 0.5;

  private final ConceptMapper mapper;

  /** "Who are you?" has nothing else to be compared by, and is compared only with its like. */
  private final boolean onlyStopWords;

  private final float[] unit;
  private final boolean hasVector;
  private final SparseVector concepts;
  private final LongFloatHashMap unknownWords = new LongFloatHashMap(0);

  /** The length of the known words, as a multiple of one rare word's. */
  private final double knownLength;

  /** Reads a text, and keeps up to {@code limit} of its concepts. */
  public ComparedText(ModelFiles model, Tokens whole, int limit) {
    mapper = model.mapper();
    Tokens content = whole.withoutStopWords();
    onlyStopWords = content.size() == 0;
    Tokens text = onlyStopWords ? whole : content;
    TextVector vector = new TextVector(model, text);
    unit = vector.unit();
    hasVector = vector.norm() > 0;
    concepts =
        limit == 0
            ? new SparseVector(new int[0], new float[0])
            : model.mapper().map(text.termBag(), limit);
    double length = hasVector ? vector.norm() / model.lexicon().rareLength() : 0;
    double squares = length * length;
    for (int token = 0; token < text.size(); token++) {
      if (!text.isKnown(token)) {
        unknownWords.addTo(text.hash(token), text.weight(token));
      } else if (text.row(token) < 0) {
        squares += text.weight(token);
      }
    }
    knownLength = Math.sqrt(squares);
  }

  /** Returns whether the model knows a word in each text that the two can be compared by. */
  public boolean isComparableWith(ComparedText other) {
    return onlyStopWords == other.onlyStopWords && knownLength > 0 && other.knownLength > 0;
  }

  /** Returns the similarity of this text to each of some others. */
  public float[] similarities(List<ComparedText> others) {
    double[] dots = mapper.dots(concepts, others.stream().map(other -> other.concepts).toList());
    float[] similarities = new float[dots.length];
    for (int i = 0; i < dots.length; i++) {
      ComparedText other = others.get(i);
      if (onlyStopWords == other.onlyStopWords) {
        similarities[i] =
            (float) Math.min(1, withUnknownWords(other, byKnownWords(other, dots[i])));
      }
    }
    return similarities;
  }

  /** A kind of evidence that either text lacks is left out of the mean. */
  private double byKnownWords(ComparedText other, double conceptDot) {
    double wordWeight = hasVector && other.hasVector ? 1 - CONCEPT_SHARE : 0;
    double conceptWeight = concepts.norm() > 0 && other.concepts.norm() > 0 ? CONCEPT_SHARE : 0;
    double sum = wordWeight * Vectors.dot(unit, other.unit);
    if (conceptWeight > 0) {
      sum += conceptWeight * conceptDot / ((double) concepts.norm() * other.concepts.norm());
    }
    return sum == 0 ? 0 : Math.min(1, sum / (wordWeight + conceptWeight));
  }

  private double withUnknownWords(ComparedText other, double known) {
    if (unknownWords.isEmpty() && other.unknownWords.isEmpty()) {
      return known;
    }
    double lengths = Math.sqrt(squaredLength() * other.squaredLength());
    return lengths > 0
        ? (known * knownLength * other.knownLength + unknownDot(other)) / lengths
        : 0;
  }

  private double squaredLength() {
    return knownLength * knownLength + unknownDot(this);
  }

  private double unknownDot(ComparedText other) {
    double sum = 0;
    for (LongFloatCursor word : unknownWords) {
      sum += word.value * other.unknownWords.get(word.key);
    }
    return sum;
  }
}

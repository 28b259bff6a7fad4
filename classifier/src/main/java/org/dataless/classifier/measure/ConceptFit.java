package org.dataless.classifier.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;

/**
 * Picks the concepts that are worth showing for one text and one label. An article adds to a score
 * merely by using their words, so a reader sees the point only if its title is about both. Every
 * word of the title must have a reason to be there: "Telecommunications in Anguilla" is shown only
 * for a text about Anguilla.
 */
public final class ConceptFit {
  /** The least cosines of a title with the text and with the label. */
  private static final float LEAST_WITH_TEXT = 0.27f;

  private static final float LEAST_WITH_LABEL = 0.3f;

  /** From this cosine with the label, a word names the label's own subject. */
  private static final float NAMES_LABEL = 0.74f;

  /** The least that a title, or a word of it, has in common with the text apart from the label. */
  private static final float LEAST_BEYOND_LABEL = 0.2f;

  /** A word that few articles use names something obscure: each unit of idf past this asks more. */
  private static final float CENTRAL_IDF = 3.5f;

  private static final float MORE_PER_IDF = 0.07f;

  /** A title of several words is mostly one kind of a thing, as "Spy film" is, so it asks more. */
  private static final float MORE_IN_A_PHRASE = 0.08f;

  /** From this cosine, a title repeats one that is shown already. */
  private static final float NEAR_COPY = 0.85f;

  private final ModelFiles model;
  private final Bag textTerms;
  private final float[] text;
  private final Bag labelTerms;
  private final float[] label;
  private final float textWithLabel;
  private final List<float[]> shown = new ArrayList<>();

  /** Starts with no concept shown. Both vectors have length 1, or 0 if nothing is known. */
  public ConceptFit(ModelFiles model, Bag textTerms, float[] text, Bag labelTerms, float[] label) {
    this.model = model;
    this.textTerms = textTerms;
    this.text = text;
    this.labelTerms = labelTerms;
    this.label = label;
    textWithLabel = Vectors.dot(text, label);
  }

  /** Returns whether to show a concept, after those for which this has returned true. */
  boolean admits(int concept) {
    // Without word vectors there is nothing to judge by.
    if (textWithLabel == 0) {
      return true;
    }
    Tokens title = model.titleCache().tokens(concept);
    float[] vector = model.titleCache().vectors().get(concept);
    boolean inText = true;
    for (int token = 0; token < title.size(); token++) {
      inText &= title.isStopWord(token) || isMentioned(title, token);
    }
    float withLabel = Vectors.dot(vector, label);
    if (withLabel == 0 && Vectors.norm(vector) == 0) {
      return inText;
    }
    boolean fits =
        withLabel >= LEAST_WITH_LABEL
            && (inText
                || Vectors.dot(vector, text) >= Math.max(LEAST_WITH_TEXT, 0.75 * textWithLabel))
            && hasReasons(title, vector)
            && shown.stream().noneMatch(other -> Vectors.dot(vector, other) >= NEAR_COPY);
    if (fits) {
      shown.add(vector);
    }
    return fits;
  }

  /**
   * Returns whether each word of a title, and the whole, is in the text or the label or adds to it.
   */
  private boolean hasReasons(Tokens title, float[] vector) {
    boolean name = isProperName(title);
    boolean ofLabel = true;
    for (int token = 0; token < title.size(); token++) {
      if (!title.isStopWord(token) && labelTerms.indexOf(title.term(token)) < 0) {
        float[] word = unit(title, token);
        boolean named = !name && namesLabel(word, title, token);
        if (!isMentioned(title, token) && !named && (name || !addsToLabel(word, title, token))) {
          return false;
        }
        ofLabel &= named;
      }
    }
    return (ofLabel && !name) || beyondLabel(vector) >= LEAST_BEYOND_LABEL;
  }

  private boolean isMentioned(Tokens title, int token) {
    return textTerms.indexOf(title.term(token)) >= 0;
  }

  /**
   * An encyclopedia gives a title's later words capitals only in a name, as in "Books of Kings".
   */
  private static boolean isProperName(Tokens title) {
    return IntStream.range(1, title.size())
        .anyMatch(token -> Character.isUpperCase(title.text().charAt(title.start(token))));
  }

  private boolean namesLabel(float[] word, Tokens title, int token) {
    return Vectors.dot(word, label) >= NAMES_LABEL + obscurity(title, token) / 2;
  }

  private boolean addsToLabel(float[] word, Tokens title, int token) {
    float more = obscurity(title, token) + (title.size() > 1 ? MORE_IN_A_PHRASE : 0);
    return beyondLabel(word) >= LEAST_BEYOND_LABEL + more;
  }

  /**
   * Returns a unit vector's partial correlation with the text, given the label. "Volvo" is close to
   * any text on cars, but only by way of cars.
   */
  private double beyondLabel(float[] vector) {
    float withLabel = Vectors.dot(vector, label);
    double spread = Math.sqrt((1 - withLabel * withLabel) * (1 - textWithLabel * textWithLabel));
    return spread > 0 ? (Vectors.dot(vector, text) - withLabel * textWithLabel) / spread : 0;
  }

  private float obscurity(Tokens title, int token) {
    int term = title.term(token);
    float idf = term < 0 ? 2 * CENTRAL_IDF : model.terms().idf(term);
    return MORE_PER_IDF * Math.max(0, idf - CENTRAL_IDF);
  }

  private float[] unit(Tokens title, int token) {
    int row = title.row(token);
    float[] word = row < 0 ? new float[text.length] : model.words().rows().get(row);
    Vectors.normalize(word);
    return word;
  }
}

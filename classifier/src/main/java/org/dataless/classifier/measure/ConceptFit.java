package org.dataless.classifier.measure;

import java.util.ArrayList;
import java.util.List;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/**
 * Picks the concepts that are worth showing for one text and one label. An article adds to a score
 * merely by using their words, so a reader sees the point only if its title is about both. Every
 * word of the title must have a reason to be there: "Telecommunications in Anguilla" is shown only
 * for a text about Anguilla.
 */
public final class ConceptFit {
  private static final float LEAST_WITH_TEXT = 0.2f;
  private static final float LEAST_WITH_LABEL = 0.3f;

  /** The least cosine of each word of a title with the text or the label. */
  private static final float LEAST_OF_WORD = 0.25f;

  /** From this cosine, a title repeats one that is shown already. */
  private static final float NEAR_COPY = 0.85f;

  private final ModelFiles model;
  private final float[] textVector;
  private final Bag textTerms;
  private final float[] labelVector;
  private final List<float[]> shown = new ArrayList<>();

  /** Starts with no concept shown. Both vectors have length 1, or 0 if nothing is known. */
  public ConceptFit(ModelFiles model, Tokens text, float[] textVector, float[] labelVector) {
    this.model = model;
    this.textVector = textVector;
    this.labelVector = labelVector;
    textTerms = text.termBag();
  }

  /** Returns whether to show a concept, after those for which this has returned true. */
  boolean admits(int concept) {
    // Without word vectors there is nothing to judge by.
    if (Vectors.norm(textVector) == 0 || Vectors.norm(labelVector) == 0) {
      return true;
    }
    Tokens title = model.lexicon().analyze(model.titles().get(concept));
    float[] vector = new TextVector(model, title).unit();
    boolean named = title.size() > 0;
    for (int token = 0; token < title.size(); token++) {
      if (!title.isStopWord(token) && textTerms.indexOf(title.term(token)) < 0) {
        named = false;
        if (!fits(title.row(token))) {
          return false;
        }
      }
    }
    boolean fits =
        (named || Vectors.dot(vector, textVector) >= LEAST_WITH_TEXT)
            && (Vectors.dot(vector, labelVector) >= LEAST_WITH_LABEL
                || (named && Vectors.norm(vector) == 0))
            && shown.stream().noneMatch(other -> Vectors.dot(vector, other) >= NEAR_COPY);
    if (fits) {
      shown.add(vector);
    }
    return fits;
  }

  private boolean fits(int row) {
    if (row < 0) {
      return false;
    }
    float[] word = model.words().rows().get(row);
    float least = LEAST_OF_WORD * Vectors.norm(word);
    return Vectors.dot(word, textVector) >= least || Vectors.dot(word, labelVector) >= least;
  }
}

package org.dataless.classifier.blend;

import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.store.WordTable;

/**
 * What one word says for each label by being close to it: its cosine above a floor, less what an
 * ordinary word gets. Unlike a sum of vectors, this is not drowned by a long text's other words.
 */
final class CloseWords {
  private static final float FLOOR = 0.1f;

  /** The sample of ordinary words takes steps of this share of the rank. */
  private static final int STEP_DIVISOR = 128;

  /** The concepts whose titles stand in for a term that has no vector. */
  private static final int TITLES_OF_A_TERM = 5;

  private final ModelFiles model;
  private final WordTable words;
  private final ColumnMatrix labels;
  private final float[] ordinary;
  private final float typicalNorm;

  CloseWords(ModelFiles model, ColumnMatrix labels, int width) {
    this.model = model;
    this.words = model.words();
    this.labels = labels;
    ordinary = new float[width];
    float mass = 0;
    float length = 0;
    for (int row = 0, step; row < words.size(); row += step) {
      step = 1 + row / STEP_DIVISOR;
      if (!model.lexicon().isPair(row)) {
        // Zipf's frequency to the power 0.75, as in word2vec's noise distribution.
        float frequency = step * (float) StrictMath.pow(row + 1, -0.75);
        length += frequency * addExcess(ordinary, row, frequency);
        mass += frequency;
      }
    }
    Vectors.scale(ordinary, length > 0 ? 1 / length : 0);
    typicalNorm = length > 0 ? length / mass : 1;
  }

  /** Returns the length of an ordinary word's weighted vector. */
  float typicalNorm() {
    return typicalNorm;
  }

  /** Adds {@code weight} times a row's evidence to each label's sum. */
  void addTo(float[] sums, int row, float weight) {
    Vectors.add(sums, -weight * addExcess(sums, row, weight), ordinary);
  }

  /**
   * The same for a term without a row, as a rare word that means its strongest concepts' titles.
   */
  void addTermTo(float[] sums, int term, float weight) {
    TopK strongest = new TopK();
    model.terms().forEach(term, strongest::add);
    float[] vector = new float[words.dimension()];
    for (int concept : strongest.keep(TITLES_OF_A_TERM).sort().ids()) {
      Vectors.add(vector, 1, model.title(concept).unit);
    }
    if (Vectors.normalize(vector) > 0) {
      float scale = weight * model.lexicon().rareLength();
      addExcess(sums, vector, scale);
      Vectors.add(sums, -scale, ordinary);
    }
  }

  /** Adds the cosines above the floor, times the row's weighted length, and returns that. */
  private float addExcess(float[] sums, int row, float weight) {
    float[] vector = words.rows().get(row);
    float length = Vectors.normalize(vector) * words.weight(row);
    addExcess(sums, vector, weight * length);
    return length;
  }

  private void addExcess(float[] sums, float[] unit, float scale) {
    float[] cosines = labels.dots(unit);
    for (int column = 0; column < sums.length; column++) {
      float excess = cosines[column] - FLOOR;
      sums[column] += scale * 0.5f * (excess + Math.abs(excess));
    }
  }
}

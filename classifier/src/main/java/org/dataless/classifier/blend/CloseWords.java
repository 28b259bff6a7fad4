package org.dataless.classifier.blend;

import com.carrotsearch.hppc.IntArrayList;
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

  private static final int WORDS_AT_ONCE = 32;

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
    IntArrayList sample = new IntArrayList();
    for (int row = 0; row < words.size(); row += step(row)) {
      if (!model.lexicon().isPair(row)) {
        sample.add(row);
      }
    }
    float mass = 0;
    float length = 0;
    for (int from = 0; from < sample.size(); from += WORDS_AT_ONCE) {
      float[][] units = new float[Math.min(WORDS_AT_ONCE, sample.size() - from)][];
      float[] lengths = new float[units.length];
      for (int i = 0; i < units.length; i++) {
        int row = sample.get(from + i);
        // Zipf's frequency to the power 0.75, as in word2vec's noise distribution.
        float frequency = step(row) * (float) StrictMath.pow(row + 1, -0.75);
        units[i] = words.rows().get(row);
        lengths[i] = frequency * (Vectors.normalize(units[i]) * words.weight(row));
        length += lengths[i];
        mass += frequency;
      }
      float[][] cosines = labels.dots(units);
      for (int i = 0; i < units.length; i++) {
        addExcess(ordinary, cosines[i], lengths[i]);
      }
    }
    Vectors.scale(ordinary, length > 0 ? 1 / length : 0);
    typicalNorm = length > 0 ? length / mass : 1;
  }

  private static int step(int row) {
    return 1 + row / STEP_DIVISOR;
  }

  /** Returns the length of an ordinary word's weighted vector. */
  float typicalNorm() {
    return typicalNorm;
  }

  /** Adds {@code weight} times a row's evidence to each label's sum. */
  void addTo(float[] sums, int row, float weight) {
    float[] vector = words.rows().get(row);
    float length = Vectors.normalize(vector) * words.weight(row);
    addTo(sums, vector, weight * length);
  }

  /**
   * The same for a term without a row, as a rare word that means its strongest concepts' titles.
   */
  void addTermTo(float[] sums, int term, float weight) {
    TopK strongest = new TopK();
    model.terms().forEach(term, strongest::add);
    float[] vector = new float[words.dimension()];
    for (int concept : strongest.keep(TITLES_OF_A_TERM).sort().ids()) {
      model.titleCache().vectors().addTo(vector, concept, 1);
    }
    if (Vectors.normalize(vector) > 0) {
      addTo(sums, vector, weight * model.lexicon().rareLength());
    }
  }

  private void addTo(float[] sums, float[] unit, float scale) {
    addExcess(sums, labels.dots(unit), scale);
    Vectors.add(sums, -scale, ordinary);
  }

  /** Adds what the cosines have above the floor. */
  private static void addExcess(float[] sums, float[] cosines, float scale) {
    for (int column = 0; column < sums.length; column++) {
      float excess = cosines[column] - FLOOR;
      sums[column] += scale * 0.5f * (excess + Math.abs(excess));
    }
  }
}

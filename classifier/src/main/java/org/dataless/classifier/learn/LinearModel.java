package org.dataless.classifier.learn;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.dataless.classifier.decision.Reliability;
import org.dataless.index.store.StringLists;

/**
 * A linear classifier learnt on top of a method. A label's sum is {@code baseWeight} times its
 * score by that method, plus its prior, plus its weights on the text's vector and {@link
 * TextFeatures}. Columns past those of the labels are classes of strangers: texts that fit no
 * label.
 *
 * <p>Layout: {@code float} base weight; the numbers of columns and dimensions; for each column its
 * {@code float} prior and direction, and its words; the {@link FeatureVocabulary}; each feature's
 * {@link LabelWeights}. Saved classifiers of format 2 go on with the three floats of its {@link
 * Reliability}.
 */
public final class LinearModel {
  final float baseWeight;
  final float[] priors;
  final List<float[]> directions;
  final FeatureVocabulary vocabulary;
  final LabelWeights[] features;
  final Reliability reliability;
  private final List<List<String>> words;

  LinearModel(
      float baseWeight,
      float[] priors,
      List<float[]> directions,
      FeatureVocabulary vocabulary,
      LabelWeights[] features,
      List<List<String>> words,
      Reliability reliability) {
    this.reliability = reliability;
    this.baseWeight = baseWeight;
    this.priors = priors;
    this.directions = directions;
    this.vocabulary = vocabulary;
    this.features = features;
    this.words = words;
  }

  /** Returns up to {@code count} of the words that speak most for a label. */
  public List<String> words(int column, int count) {
    return words.get(column).stream().limit(count).toList();
  }

  /** Writes the model. */
  public void write(DataOutput out) throws IOException {
    out.writeInt(Float.floatToIntBits(baseWeight));
    out.writeVInt(priors.length);
    out.writeVInt(directions.get(0).length);
    for (int column = 0; column < priors.length; column++) {
      out.writeInt(Float.floatToIntBits(priors[column]));
      for (float value : directions.get(column)) {
        out.writeInt(Float.floatToIntBits(value));
      }
      StringLists.write(out, words.get(column));
    }
    vocabulary.write(out);
    for (LabelWeights feature : features) {
      feature.write(out);
    }
    out.writeInt(Float.floatToIntBits(reliability.agreement()));
    out.writeInt(Float.floatToIntBits(reliability.margin()));
    out.writeInt(Float.floatToIntBits(reliability.score()));
  }

  /** Reads what {@link #write} wrote into a saved classifier of some format. */
  public static LinearModel read(DataInput in, int format) throws IOException {
    float baseWeight = Float.intBitsToFloat(in.readInt());
    float[] priors = new float[in.readVInt()];
    int dimension = in.readVInt();
    List<float[]> directions = new ArrayList<>();
    List<List<String>> words = new ArrayList<>();
    for (int column = 0; column < priors.length; column++) {
      priors[column] = Float.intBitsToFloat(in.readInt());
      directions.add(new float[dimension]);
      in.readFloats(directions.get(column), 0, dimension);
      words.add(StringLists.read(in));
    }
    FeatureVocabulary vocabulary = FeatureVocabulary.read(in);
    LabelWeights[] features = LabelWeights.empty(vocabulary.size());
    for (LabelWeights feature : features) {
      feature.read(in);
    }
    Reliability reliability = Reliability.USUAL;
    if (format > 1) {
      float[] figures = new float[3];
      in.readFloats(figures, 0, figures.length);
      reliability = new Reliability(figures[0], figures[1], figures[2]);
    }
    return new LinearModel(
        baseWeight, priors, directions, vocabulary, features, words, reliability);
  }
}

package org.dataless.classifier.measure;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dataless.index.analysis.Bag;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/** A label's descriptions and examples that have a word. */
public record LabelTexts(List<Tokens> descriptions, List<Tokens> examples) {
  /** Returns the descriptions and then the examples. */
  public List<Tokens> all() {
    return Stream.concat(descriptions.stream(), examples.stream()).toList();
  }

  /** Returns the mean direction of them all, at length 1, or zeros. */
  public float[] vector(ModelFiles model) {
    float[] vector = new float[model.words().dimension()];
    all().forEach(text -> Vectors.add(vector, 1, new TextVector(model, text).unit()));
    Vectors.normalize(vector);
    return vector;
  }

  /** Counts the terms of them all. */
  public Bag termBag() {
    IntArrayList terms = new IntArrayList();
    FloatArrayList weights = new FloatArrayList();
    for (Tokens text : all()) {
      for (int token = 0; token < text.size(); token++) {
        terms.add(text.term(token));
        weights.add(text.weight(token));
      }
    }
    return new Bag(terms.buffer, terms.size(), weights::get);
  }
}

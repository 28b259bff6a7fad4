package org.dataless.classifier.learn;

import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/**
 * One feature's weight for each of the few labels that it bears on.
 *
 * <p>Layout: their number; each one's column and {@code float} weight.
 */
final class LabelWeights {
  private static final int[] NO_COLUMNS = {};
  private static final float[] NO_WEIGHTS = {};

  private int[] columns = NO_COLUMNS;
  private float[] weights = NO_WEIGHTS;
  private int size;

  /** Returns {@code count} features with no weights. */
  static LabelWeights[] empty(int count) {
    LabelWeights[] features = new LabelWeights[count];
    Arrays.setAll(features, id -> new LabelWeights());
    return features;
  }

  void add(int column, float weight) {
    boolean last = size == 0 || column > columns[size - 1];
    int place = last ? -size - 1 : Arrays.binarySearch(columns, 0, size, column);
    if (place >= 0) {
      weights[place] += weight;
      return;
    }
    if (size == columns.length) {
      columns = Arrays.copyOf(columns, size + size / 2 + 2);
      weights = Arrays.copyOf(weights, columns.length);
    }
    place = -place - 1;
    System.arraycopy(columns, place, columns, place + 1, size - place);
    System.arraycopy(weights, place, weights, place + 1, size - place);
    columns[place] = column;
    weights[place] = weight;
    size++;
  }

  float get(int column) {
    int place = Arrays.binarySearch(columns, 0, size, column);
    return place < 0 ? 0 : weights[place];
  }

  float total() {
    float total = 0;
    for (int place = 0; place < size; place++) {
      total += weights[place];
    }
    return total;
  }

  /** Receives a column and its weight. */
  interface Visitor {
    void visit(int column, float weight);
  }

  void forEach(Visitor visitor) {
    for (int place = 0; place < size; place++) {
      visitor.visit(columns[place], weights[place]);
    }
  }

  void addTo(float[] sums, float value) {
    for (int place = 0; place < size; place++) {
      sums[columns[place]] += value * weights[place];
    }
  }

  /** A new weight from an old one and its column. */
  interface Change {
    float apply(int column, float weight);
  }

  LabelWeights map(Change change) {
    LabelWeights mapped = new LabelWeights();
    mapped.size = size;
    mapped.columns = Arrays.copyOf(columns, size);
    mapped.weights = new float[mapped.columns.length];
    for (int place = 0; place < size; place++) {
      mapped.weights[place] = change.apply(columns[place], weights[place]);
    }
    return mapped;
  }

  void write(DataOutput out) throws IOException {
    out.writeVInt(size);
    for (int place = 0; place < size; place++) {
      out.writeVInt(columns[place]);
      out.writeInt(Float.floatToIntBits(weights[place]));
    }
  }

  void read(DataInput in) throws IOException {
    for (int left = in.readVInt(); left > 0; left--) {
      add(in.readVInt(), Float.intBitsToFloat(in.readInt()));
    }
  }
}

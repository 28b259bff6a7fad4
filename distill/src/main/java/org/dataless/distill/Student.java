package org.dataless.distill;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.ObjectIntHashMap;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.store.WordTable;

/**
 * The static table. A text's vector is the sum of its words' and word pairs' rows, and Adagrad
 * raises that sum's cosine with the teachers' vector.
 */
final class Student {
  private static final float RATE = 0.2f;

  /** A text is left out if more than one word in this many is outside the vocabulary. */
  private static final int WORDS_PER_UNKNOWN = 8;

  private final List<String> names = new ArrayList<>();
  private final ObjectIntHashMap<String> ids = new ObjectIntHashMap<>();
  private final List<float[]> rows = new ArrayList<>();

  /** Starts each word at its own target, weighted by smooth inverse frequency. */
  Student(List<String> words, List<float[]> targets) {
    for (int rank = 0; rank < words.size(); rank++) {
      float[] row = targets.get(rank).clone();
      Vectors.scale(row, WordTable.weightAtRank(rank));
      add(words.get(rank), row);
    }
  }

  /** Starts from a table that has been fitted before. */
  Student(WordTable table) {
    IntStream.range(0, table.size()).forEach(row -> add(table.word(row), table.rows().get(row)));
  }

  int size() {
    return names.size();
  }

  String name(int row) {
    return names.get(row);
  }

  /** Returns the names that are not pairs, in the order of their rows. */
  List<String> words() {
    return names.stream().filter(name -> name.indexOf(WordTable.PAIR_JOINT) < 0).toList();
  }

  /** Returns a word's row, or -1. */
  int id(String word) {
    return ids.getOrDefault(word, -1);
  }

  float[] row(int row) {
    return rows.get(row);
  }

  float[] sum(int[] features) {
    float[] sum = new float[rows.get(0).length];
    for (int row : features) {
      Vectors.add(sum, 1, rows.get(row));
    }
    return sum;
  }

  /** Adds to a row's direction, and keeps its length, which is its weight. */
  void turn(int row, float weight, float[] towards) {
    float[] vector = rows.get(row);
    float length = Vectors.normalize(vector);
    Vectors.add(vector, weight, towards);
    Vectors.normalize(vector);
    Vectors.scale(vector, length);
  }

  void add(String name, float[] row) {
    ids.put(name, names.size());
    names.add(name);
    rows.add(row);
  }

  /** Adds rows of zeros for up to {@code count} of the texts' commonest pairs that have none. */
  void addPairs(List<String> texts, int count) {
    ObjectIntHashMap<String> counts = new ObjectIntHashMap<>();
    for (String text : texts) {
      List<String> words = Words.split(text);
      for (int i = 1; i < words.size(); i++) {
        if (ids.containsKey(words.get(i - 1)) && ids.containsKey(words.get(i))) {
          counts.addTo(pair(words, i), 1);
        }
      }
    }
    Arrays.stream(counts.keys().toArray(String.class))
        .filter(pair -> counts.get(pair) > 1 && !ids.containsKey(pair))
        .sorted(Comparator.comparingInt((String pair) -> -counts.get(pair)).thenComparing(p -> p))
        .limit(count)
        .forEachOrdered(pair -> add(pair, new float[rows.get(0).length]));
  }

  private static String pair(List<String> words, int second) {
    return words.get(second - 1) + WordTable.PAIR_JOINT + words.get(second);
  }

  /**
   * Fits the rows, and returns the mean cosine in the last epoch.
   *
   * @param firstSquares where Adagrad's sums start; the larger, the shorter the first steps
   */
  double fit(List<String> texts, List<float[]> targets, int epochs, float firstSquares) {
    List<int[]> features = texts.stream().map(this::rowsOf).toList();
    List<Integer> order = new ArrayList<>();
    IntStream.range(0, texts.size()).filter(i -> features.get(i).length > 0).forEach(order::add);
    float[] squares = new float[rows.size()];
    Arrays.fill(squares, firstSquares);
    Random random = new Random(1);
    double total = 0;
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(order, random);
      total = 0;
      for (int text : order) {
        total +=
            step(features.get(text), targets.get(text), RATE * (epochs - epoch) / epochs, squares);
      }
    }
    return total / order.size();
  }

  private int[] rowsOf(String text) {
    List<String> words = Words.split(text);
    IntArrayList found = new IntArrayList();
    int unknown = 0;
    for (int i = 0; i < words.size(); i++) {
      int row = ids.getOrDefault(words.get(i).replaceFirst("'s$", ""), -1);
      row = ids.getOrDefault(words.get(i), row);
      unknown += row < 0 ? 1 : 0;
      found.add(row, i == 0 ? -1 : ids.getOrDefault(pair(words, i), -1));
    }
    found.removeAll(-1);
    return unknown * WORDS_PER_UNKNOWN > words.size() ? new int[0] : found.toArray();
  }

  private float step(int[] features, float[] target, float rate, float[] squares) {
    float[] gradient = sum(features);
    float norm = Vectors.normalize(gradient);
    if (norm < 1e-3f) {
      return 0;
    }
    // The cosine's gradient is (target − cosine · unit) / norm, for each row alike.
    float cosine = Vectors.dot(gradient, target);
    Vectors.scale(gradient, -cosine / norm);
    Vectors.add(gradient, 1 / norm, target);
    float square = Vectors.dot(gradient, gradient);
    for (int row : features) {
      squares[row] += square;
      Vectors.add(rows.get(row), rate / (float) Math.sqrt(squares[row]), gradient);
    }
    return cosine;
  }

  /** Writes the table in word2vec's binary format, after the row that marks it as fitted. */
  void write(OutputStream out) throws IOException {
    int dimension = rows.get(0).length;
    out.write((rows.size() + 1 + " " + dimension + "\n").getBytes(UTF_8));
    for (int row = -1; row < rows.size(); row++) {
      ByteBuffer values =
          ByteBuffer.allocate(Float.BYTES * dimension).order(ByteOrder.LITTLE_ENDIAN);
      values.asFloatBuffer().put(row < 0 ? new float[dimension] : rows.get(row));
      out.write(((row < 0 ? WordTable.FITTED_MARK : names.get(row)) + " ").getBytes(UTF_8));
      out.write(values.array());
      out.write('\n');
    }
  }
}

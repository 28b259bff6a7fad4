package org.dataless.classifier.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.store.WordTable;

/**
 * Shashavali et al., 3.2.1: the best cosine between the shorter text's weighted word vectors and a
 * window of as many words in the longer one.
 */
public final class WindowScorer implements Scorer {
  private final WordTable words;
  private final List<WordSequence> labels;
  private final ColumnMatrix units;
  private final List<Group> groups = new ArrayList<>();

  /** The labels of one length, which share the text's windows. */
  private static final class Group {
    final int length;
    final int[] columns;

    Group(int length, List<Integer> columns) {
      this.length = length;
      this.columns = columns.stream().mapToInt(column -> column).toArray();
    }
  }

  /** Prepares the labels. */
  public WindowScorer(WordTable words, List<Tokens> texts) {
    this.words = words;
    labels = texts.stream().map(text -> new WordSequence(words, text, true)).toList();
    Map<Integer, List<Integer>> byLength = new TreeMap<>();
    for (int column = 0; column < labels.size(); column++) {
      byLength.computeIfAbsent(labels.get(column).size(), n -> new ArrayList<>()).add(column);
    }
    byLength.remove(0);
    byLength.forEach((length, columns) -> groups.add(new Group(length, columns)));
    units =
        new ColumnMatrix(
            labels.stream().map(label -> label.unit(0, label.size())).toList(), words.dimension());
  }

  @Override
  public float[] score(Tokens text) {
    return slide(new WordSequence(words, text, true), new int[labels.size()]);
  }

  /** Returns the scores, and puts in {@code starts} where each best window begins. */
  private float[] slide(WordSequence text, int[] starts) {
    float[] scores = new float[labels.size()];
    if (text.size() == 0 || groups.isEmpty()) {
      return scores;
    }
    int longest = Math.min(text.size(), groups.get(groups.size() - 1).length);
    float[][] recent = new float[longest][];
    float[][] recentDots = new float[longest][];
    float[] window = new float[words.dimension()];
    // A window's dot product with a label is the sum of its words'.
    float[] windowDots = new float[ColumnMatrix.padded(scores.length)];
    text.forEach(
        units,
        (last, vector, dots) -> {
          recent[last % longest] = vector;
          recentDots[last % longest] = dots;
          Arrays.fill(window, 0);
          Arrays.fill(windowDots, 0);
          int start = last + 1;
          for (int g = 0; g < groups.size() && groups.get(g).length <= last + 1; g++) {
            Group group = groups.get(g);
            while (last + 1 - start < group.length) {
              Vectors.add(window, 1, recent[--start % longest]);
              Vectors.add(windowDots, 1, recentDots[start % longest]);
            }
            float norm = Math.max(Vectors.norm(window), Float.MIN_NORMAL);
            for (int column : group.columns) {
              keepBest(scores, starts, column, start, windowDots[column] / norm);
            }
          }
        });
    float[] whole = text.size() == longest ? text.unit(0, text.size()) : window;
    for (int column = 0; column < scores.length; column++) {
      WordSequence label = labels.get(column);
      for (int start = 0;
          label.size() > text.size() && start + text.size() <= label.size();
          start++) {
        keepBest(scores, starts, column, start, Vectors.dot(whole, label.unit(start, text.size())));
      }
    }
    return scores;
  }

  private static void keepBest(float[] scores, int[] starts, int column, int start, float cosine) {
    if (start == 0 || cosine > scores[column]) {
      scores[column] = Math.min(1, cosine);
      starts[column] = start;
    }
  }

  @Override
  public void explain(Tokens tokens, int column, float factor, Attribution shares) {
    WordSequence text = new WordSequence(words, tokens, true);
    WordSequence label = labels.get(column);
    int[] starts = new int[labels.size()];
    slide(text, starts);
    int length = Math.min(text.size(), label.size());
    boolean overLabel = label.size() > text.size();
    float[] unit = label.unit(overLabel ? starts[column] : 0, length);
    text.credit(overLabel ? 0 : starts[column], length, unit, factor, shares);
  }
}

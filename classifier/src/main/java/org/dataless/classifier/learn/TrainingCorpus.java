package org.dataless.classifier.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Whitener;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;
import org.jspecify.annotations.Nullable;

/** The distinct texts with evidence that self-training learns from, in the forms that it needs. */
final class TrainingCorpus {
  /** The ridge in whitening, as a multiple of a dimension's mean variance. */
  private static final double RIDGE = 0.2;

  final List<String> texts = new ArrayList<>();

  /** By text: its scores before self-training. */
  final List<float[]> scores = new ArrayList<>();

  /** By text: its vector, less the mean. */
  final List<float[]> centred = new ArrayList<>();

  /** By text: its vector, centred and whitened. */
  final List<float[]> vectors;

  /** By feature: the texts that have it, in order, with its value in each. */
  final List<SparseVector> postings;

  /** By text: the sum of its features' values. */
  final float[] masses;

  /** By feature: its share of all the texts' masses. */
  final float[] background;

  final TextAnalyzer analyzer;
  final FeatureVocabulary vocabulary;
  final float[] mean;
  final Whitener whitener;

  private static final class Analysis {
    final String text;
    final float[] scores;
    final float[] vector;
    final long[] keys;
    final float @Nullable [] counts;

    Analysis(String text, ModelFiles model, Tokens tokens, float[] scores) {
      this.text = text;
      this.scores = scores;
      vector = new TextVector(model, tokens).unit();
      keys = TextFeatures.keys(tokens);
      counts = TextFeatures.counts(tokens);
    }
  }

  TrainingCorpus(
      ModelFiles model, TextAnalyzer analyzer, BatchScorer base, List<String> sample, int threads) {
    this.analyzer = analyzer;
    List<float @Nullable []> counts = new ArrayList<>();
    List<long[]> keys = new ArrayList<>();
    int dimension = model.words().dimension();
    mean = new float[dimension];
    Workers.mapBatches(sample, 64, threads, batch -> analyze(model, base, batch))
        .forEach(
            analysis -> {
              texts.add(analysis.text);
              scores.add(analysis.scores);
              centred.add(analysis.vector);
              keys.add(analysis.keys);
              counts.add(analysis.counts);
              Vectors.add(mean, 1, analysis.vector);
            });
    int count = texts.size();
    Vectors.scale(mean, 1f / Math.max(1, count));
    centred.forEach(vector -> Vectors.add(vector, -1, mean));
    whitener = new Whitener(centred, dimension, 1 + RIDGE * count / Math.max(1, dimension));
    vectors = Workers.map(count, 256, threads, i -> whitener.whiten(centred.get(i)));
    vocabulary = FeatureVocabulary.ofCorpus(keys);
    List<SparseVector> features =
        Workers.map(
            count,
            256,
            threads,
            i -> new TextFeatures(keys.get(i), counts.get(i), vocabulary).toVector());
    postings = transpose(features, vocabulary.size());
    masses = sums(features);
    background = sums(postings);
    Vectors.scale(
        background, (float) (1 / IntStream.range(0, count).mapToDouble(i -> masses[i]).sum()));
  }

  private static List<SparseVector> transpose(List<SparseVector> rows, int columns) {
    int[] sizes = new int[columns];
    for (SparseVector row : rows) {
      for (int i = 0; i < row.size(); i++) {
        sizes[row.id(i)]++;
      }
    }
    int[][] ids = new int[columns][];
    float[][] weights = new float[columns][];
    Arrays.setAll(ids, column -> new int[sizes[column]]);
    Arrays.setAll(weights, column -> new float[sizes[column]]);
    for (int id = rows.size() - 1; id >= 0; id--) {
      SparseVector row = rows.get(id);
      for (int i = 0; i < row.size(); i++) {
        int place = --sizes[row.id(i)];
        ids[row.id(i)][place] = id;
        weights[row.id(i)][place] = row.weight(i);
      }
    }
    return IntStream.range(0, columns).mapToObj(i -> new SparseVector(ids[i], weights[i])).toList();
  }

  private static float[] sums(List<SparseVector> vectors) {
    float[] sums = new float[vectors.size()];
    for (int id = 0; id < sums.length; id++) {
      for (int i = 0; i < vectors.get(id).size(); i++) {
        sums[id] += vectors.get(id).weight(i);
      }
    }
    return sums;
  }

  private List<Analysis> analyze(ModelFiles model, BatchScorer base, List<String> batch) {
    List<String> texts = new ArrayList<>();
    List<Tokens> analyzed = new ArrayList<>();
    for (String text : batch) {
      Tokens tokens = analyzer.analyze(text);
      if (tokens.hasEvidence() && !tokens.isForeign()) {
        texts.add(text);
        analyzed.add(tokens);
      }
    }
    List<float[]> scores = base.score(texts, analyzed);
    return IntStream.range(0, texts.size())
        .mapToObj(i -> new Analysis(texts.get(i), model, analyzed.get(i), scores.get(i)))
        .toList();
  }

  int size() {
    return texts.size();
  }

  /** Returns the mean of each text's best score before training. */
  double usualBestScore() {
    return scores.stream().mapToDouble(row -> row[Vectors.indexOfMax(row, row.length)]).sum()
        / size();
  }
}

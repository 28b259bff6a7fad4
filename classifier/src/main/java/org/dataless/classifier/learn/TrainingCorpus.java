package org.dataless.classifier.learn;








import java.util.ArrayList;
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

  /** By text: its features' ids and values. */
  final List<SparseVector> features;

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
    features =
        Workers.map(
            count,
            256,
            threads,
            i ->
                new TextFeatures(keys.get(i), counts.get(i), vocabulary)
                    .toVector());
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

package org.dataless.classifier.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Whitener;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.TextVector;

/** The distinct texts with evidence that self-training learns from, in the forms that it needs. */
final class TrainingCorpus {
  /** The ridge in whitening, as a multiple of a dimension's mean variance. */
  private static final double RIDGE = 0.2;

  final List<String> texts = new ArrayList<>();

  /** By text: the untaught method's scores. */
  final List<float[]> scores = new ArrayList<>();

  /** By text: its vector, centred and whitened. */
  final List<float[]> vectors;

  /** By text: its features' ids and values. */
  final List<SparseVector> features;

  final FeatureVocabulary vocabulary;
  final float[] mean;
  final Whitener whitener;

  private static final class Analysis {
    final String text;
    final float[] scores;
    final float[] vector;
    final long[] keys;

    Analysis(String text, ModelFiles model, Tokens tokens, Scorer base, int columns) {
      this.text = text;
      scores = Arrays.copyOf(base.score(tokens), columns);
      vector = new TextVector(model, tokens).unit();
      keys = TextFeatures.keys(tokens, false);
    }
  }

  TrainingCorpus(ModelFiles model, Scorer base, int columns, List<String> sample, int threads) {
    List<float[]> centred = new ArrayList<>();
    List<long[]> keys = new ArrayList<>();
    int dimension = model.words().dimension();
    mean = new float[dimension];
    Workers.map(sample.size(), 64, threads, i -> analyze(model, base, columns, sample.get(i)))
        .stream()
        .flatMap(Optional::stream)
        .forEachOrdered(
            analysis -> {
              texts.add(analysis.text);
              scores.add(analysis.scores);
              centred.add(analysis.vector);
              keys.add(analysis.keys);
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
            i -> new TextFeatures(keys.get(i), keys.get(i).length, vocabulary).toVector());
  }

  private static Optional<Analysis> analyze(
      ModelFiles model, Scorer base, int columns, String text) {
    Tokens tokens = model.lexicon().analyze(text);
    return tokens.hasEvidence() && !tokens.isForeign()
        ? Optional.of(new Analysis(text, model, tokens, base, columns))
        : Optional.empty();
  }

  int size() {
    return texts.size();
  }
}

package org.dataless.classifier.survey;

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

/**
 * A corpus's texts as unit vectors in which topics stand apart.
 *
 * <p>A text starts as its word vectors' mean, less the corpus's. It then moves towards the texts
 * that share its words, which brings in what the corpus knows and the model does not, such as
 * jargon. Last, the directions in which texts vary most are damped. Both steps need many words to
 * be reliable, so they do little to short texts.
 */
final class TextSpace {
  /** How far a long text moves towards those that share its words, where its own vector has 1. */
  private static final float SMOOTHING = 3;

  /** A text of this many distinct words moves half as far. */
  private static final float HALF_WEIGHT_WORDS = 25;

  /** A word's texts are averaged as if there were this many more, which quiets rare words. */
  private static final float PRIOR_TEXTS = 3;

  /** The ridge in whitening long texts, as a multiple of a dimension's mean variance. */
  private static final double RIDGE = 10;

  private static final int TEXTS_PER_TASK = 128;

  /** By point: its text's index in the list given. Texts without a vector have no point. */
  final int[] indexes;

  /** By point: the text's vector in the model's space, less the corpus's mean. */
  final List<float[]> centred;

  final TextAnalyzer analyzer;
  final float[] mean;
  final CorpusWords words;
  final List<float[]> points;

  private static final class Analysis {
    final int index;
    final float[] vector;
    final CorpusWords.Counts counts;

    Analysis(int index, ModelFiles model, Tokens tokens) {
      this.index = index;
      boolean usable = tokens.hasEvidence() && !tokens.isForeign();
      vector = usable ? new TextVector(model, tokens).unit() : new float[0];
      counts = new CorpusWords.Counts(tokens);
    }
  }

  TextSpace(ModelFiles model, TextAnalyzer analyzer, List<String> texts, int threads) {
    this.analyzer = analyzer;
    List<Analysis> analyses =
        Workers.map(
                texts.size(),
                TEXTS_PER_TASK,
                threads,
                i -> new Analysis(i, model, analyzer.analyze(texts.get(i))))
            .stream()
            .filter(analysis -> Vectors.norm(analysis.vector) > 0)
            .toList();
    indexes = analyses.stream().mapToInt(analysis -> analysis.index).toArray();
    words = new CorpusWords(analyses.stream().map(analysis -> analysis.counts).toList());
    centred = analyses.stream().map(analysis -> analysis.vector).toList();
    mean = centre(centred, model.words().dimension());
    List<float[]> units = centred.stream().map(float[]::clone).toList();
    units.forEach(Vectors::normalize);
    points = units.isEmpty() ? units : whiten(smooth(units, threads), threads);
  }

  int size() {
    return points.size();
  }

  /** Takes the mean off each vector, and returns it. */
  private static float[] centre(List<float[]> vectors, int dimension) {
    float[] mean = new float[dimension];
    vectors.forEach(vector -> Vectors.add(mean, 1f / vectors.size(), vector));
    vectors.forEach(vector -> Vectors.add(vector, -1, mean));
    return mean;
  }

  private List<float[]> smooth(List<float[]> units, int threads) {
    float[][] wordSums = new float[words.size()][mean.length];
    float[] masses = new float[words.size()];
    double mass = 0;
    long entries = 0;
    for (int point = 0; point < units.size(); point++) {
      SparseVector text = words.of(point);
      for (int i = 0; i < text.size(); i++) {
        Vectors.add(wordSums[text.id(i)], text.weight(i), units.get(point));
        masses[text.id(i)] += text.weight(i);
        mass += text.weight(i);
      }
      entries += text.size();
    }
    float prior = (float) (PRIOR_TEXTS * mass / Math.max(1, entries));
    List<float[]> pulls =
        Workers.map(
            units.size(),
            TEXTS_PER_TASK,
            threads,
            point -> {
              SparseVector text = words.of(point);
              float[] pull = new float[mean.length];
              float own = 0;
              for (int i = 0; i < text.size(); i++) {
                float weight = text.weight(i) / (masses[text.id(i)] + prior);
                Vectors.add(pull, weight, wordSums[text.id(i)]);
                own += weight * text.weight(i);
              }
              // The words' sums hold this text too.
              Vectors.add(pull, -own, units.get(point));
              return pull;
            });
    centre(pulls, mean.length);
    for (int point = 0; point < units.size(); point++) {
      Vectors.normalize(pulls.get(point));
      Vectors.add(units.get(point), SMOOTHING * reliability(point), pulls.get(point));
      Vectors.normalize(units.get(point));
    }
    return units;
  }

  /** Returns from 0 to 1 how much a text's own words can be relied on. */
  private float reliability(int point) {
    float length = words.of(point).size() / HALF_WEIGHT_WORDS;
    return length * length / (1 + length * length);
  }

  private List<float[]> whiten(List<float[]> units, int threads) {
    double reliability =
        IntStream.range(0, units.size()).mapToDouble(this::reliability).average().orElse(0);
    double ridge =
        RIDGE * Math.max(1, (double) units.size() / mean.length) / Math.max(0.01, reliability);
    Whitener whitener = new Whitener(units, mean.length, ridge);
    List<float[]> whitened =
        Workers.map(units.size(), TEXTS_PER_TASK, threads, i -> whitener.whiten(units.get(i)));
    whitened.forEach(Vectors::normalize);
    return whitened;
  }
}

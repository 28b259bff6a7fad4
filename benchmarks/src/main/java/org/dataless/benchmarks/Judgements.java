package org.dataless.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.Similarity;
import org.dataless.classifier.evaluation.Correlation;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Words;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.dataless.pipeline.input.Pair;

/** Pairs of texts, with the similarity that people gave them. */
record Judgements(List<Pair> pairs) {
  double spearman(Similarity similarity) {
    List<Double> scores =
        Workers.map(
            pairs.size(),
            16,
            Workers.cores(),
            i -> similarity.between(pairs.get(i).first(), pairs.get(i).second()));
    return correlate(scores).spearman();
  }

  /** Correlates the cosines of a model's word vectors. Pairs with an unknown word are left out. */
  Correlation ofWordVectors(EsaModel model) {
    return correlate(pairs.stream().map(pair -> cosine(ModelFiles.of(model), pair)).toList());
  }

  /** Correlates a score for each pair, leaving out those that are NaN. */
  Correlation correlate(List<Double> scores) {
    int[] known = IntStream.range(0, pairs.size()).filter(i -> !scores.get(i).isNaN()).toArray();
    return Correlation.of(
        Arrays.stream(known).mapToDouble(i -> pairs.get(i).judgement()).toArray(),
        Arrays.stream(known).mapToDouble(scores::get).toArray());
  }

  private static double cosine(ModelFiles model, Pair pair) {
    int first = model.lexicon().row(Words.hash(Words.normalize(pair.first())));
    int second = model.lexicon().row(Words.hash(Words.normalize(pair.second())));
    if (first < 0 || second < 0) {
      return Double.NaN;
    }
    float[] a = model.words().rows().get(first);
    float[] b = model.words().rows().get(second);
    return Vectors.dot(a, b) / Vectors.norm(a) / Vectors.norm(b);
  }
}

package org.dataless.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Method;
import org.dataless.classifier.Similarity;
import org.dataless.classifier.evaluation.Correlation;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.kernel.Workers;
import org.dataless.pipeline.input.Pair;
import org.dataless.pipeline.input.PairFile;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.report.Summary;

/** {@code evaluate --pairs}: correlates each method's similarities with the file's scores. */
final class PairEvaluation {
  private static final int PAIRS_PER_TASK = 16;

  private PairEvaluation() {}

  static int run(
      Path file, EsaModel model, ClassifierOptions options, Output out, Terminal terminal)
      throws IOException {
    Failures failures = new Failures();
    List<Pair> pairs = new ArrayList<>();
    try (PairFile batches = new PairFile(file, terminal.in())) {
      while (batches.hasNext()) {
        for (Pair pair : batches.next()) {
          try {
            pair.judgement();
            pairs.add(pair);
            failures.count(null);
          } catch (BadInputException e) {
            failures.count(e.getMessage());
          }
        }
      }
    }
    if (pairs.size() < 2) {
      if (failures.any()) {
        failures.report(terminal);
      }
      throw new BadInputException(file + ": a correlation needs two pairs with scores, or more");
    }
    double[] expected = pairs.stream().mapToDouble(Pair::judgement).toArray();
    List<Method> named = options.measure.methods();
    Map<Method, Correlation> correlations = new LinkedHashMap<>();
    for (Method method : named.isEmpty() ? List.of(Method.BLEND) : named) {
      Similarity similarity = options.measure.similarity(model, method);
      List<Double> actual =
          Workers.map(
              pairs.size(),
              PAIRS_PER_TASK,
              options.threads.count(),
              i -> similarity.between(pairs.get(i).first(), pairs.get(i).second()));
      try {
        correlations.put(
            method, Correlation.of(expected, actual.stream().mapToDouble(x -> x).toArray()));
      } catch (BadInputException e) {
        throw new BadInputException(file + ", " + method.id() + ": " + e.getMessage(), e);
      }
    }
    Summary.write(correlations, out);
    out.publish();
    return failures.report(terminal);
  }
}

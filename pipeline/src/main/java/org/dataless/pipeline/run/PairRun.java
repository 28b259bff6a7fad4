package org.dataless.pipeline.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Method;
import org.dataless.classifier.Similarity;
import org.dataless.classifier.evaluation.Correlation;
import org.dataless.index.BadInputException;
import org.dataless.index.kernel.Workers;
import org.dataless.pipeline.input.Pair;
import org.dataless.pipeline.input.PairFile;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Output;
import org.dataless.pipeline.report.EvaluationWriter;

/** Compares the two texts on each row of a file. */
public record PairRun(PairFile file, int threads, RunListener listener) {
  private static final int PAIRS_PER_TASK = 16;

  /** Publishes a line for each row: its similarity, or nothing if the row is bad. */
  public BadRecords compare(Similarity similarity, Output out) throws IOException {
    BadRecords bad = new BadRecords();
    Workers.mapInOrder(file, threads, pairs -> compare(similarity, pairs, out, bad), Runnable::run);
    listener.messageOnce(file.summary());
    out.publish();
    return bad;
  }

  /**
   * Publishes how well each method's similarities agree with the file's scores.
   *
   * @param name the file, for messages
   */
  public BadRecords correlate(Map<Method, Similarity> methods, String name, Output out)
      throws IOException {
    BadRecords bad = new BadRecords();
    List<Pair> pairs = scoredPairs(bad);
    if (pairs.size() < 2) {
      bad.list(listener);
      throw new BadInputException(name + ": a correlation needs two pairs with scores, or more");
    }
    double[] expected = pairs.stream().mapToDouble(Pair::judgement).toArray();
    Map<Method, Correlation> correlations = new LinkedHashMap<>();
    methods.forEach(
        (method, similarity) -> {
          List<Double> actual =
              Workers.map(
                  pairs.size(),
                  PAIRS_PER_TASK,
                  threads,
                  i -> similarity.between(pairs.get(i).first(), pairs.get(i).second()));
          try {
            correlations.put(
                method, Correlation.of(expected, actual.stream().mapToDouble(x -> x).toArray()));
          } catch (BadInputException e) {
            throw new BadInputException(name + ", " + method.id() + ": " + e.getMessage(), e);
          }
        });
    EvaluationWriter.write(correlations, out);
    out.publish();
    return bad;
  }

  private List<Pair> scoredPairs(BadRecords bad) {
    List<Pair> pairs = new ArrayList<>();
    while (file.hasNext()) {
      for (Pair pair : file.next()) {
        try {
          pair.judgement();
          pairs.add(pair);
          bad.count(null);
        } catch (BadInputException e) {
          bad.count(e.getMessage());
        }
      }
    }
    listener.messageOnce(file.summary());
    return pairs;
  }

  private static Runnable compare(
      Similarity similarity, List<Pair> pairs, Output out, BadRecords bad) {
    StringBuilder lines = new StringBuilder();
    for (Pair pair : pairs) {
      if (pair.failure() == null) {
        lines.append(Numbers.exact(similarity.between(pair.first(), pair.second())));
      }
      lines.append('\n');
    }
    return () -> {
      out.write(lines.toString());
      pairs.forEach(pair -> bad.count(pair.failure()));
    };
  }
}

package org.dataless.classifier.evaluation;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.Sentence;

/** Lets the labels of sentences be judged against the right answers of their whole document. */
public final class Sentences {
  private Sentences() {}

  /**
   * Returns the sentence with the best label, bearing the labels of all the sentences, and each
   * label's best score in any. There must be a sentence.
   */
  public static Sentence merge(List<Sentence> sentences) {
    List<Sentence> ranked =
        sentences.stream().sorted(Comparator.comparingDouble(Sentences::score).reversed()).toList();
    Map<String, Double> highest = new LinkedHashMap<>();
    for (Sentence sentence : ranked) {
      sentence.prediction().scores().forEach((label, s) -> highest.merge(label, s, Math::max));
    }
    Map<String, Double> scores = new LinkedHashMap<>();
    highest.entrySet().stream()
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .forEach(score -> scores.put(score.getKey(), score.getValue()));
    // One sentence that fits a label is enough to keep the document from being "other".
    boolean isOther = ranked.get(0).prediction().isOther();
    List<Prediction> labelled =
        ranked.stream().map(Sentence::prediction).filter(one -> one.isOther() == isOther).toList();
    List<String> labels =
        labelled.stream().flatMap(one -> one.labels().stream()).distinct().toList();
    List<List<String>> paths =
        labelled.stream().flatMap(one -> one.paths().stream()).distinct().toList();
    Sentence best = ranked.get(0);
    Prediction own = best.prediction();
    return new Sentence(
        best.start(),
        best.end(),
        new Prediction(
            labels,
            scores,
            paths,
            own.confidence(),
            own.fit(),
            isOther,
            own.explanations(),
            own.events(),
            own.language(),
            own.reason()));
  }

  private static double score(Sentence sentence) {
    Prediction prediction = sentence.prediction();
    if (prediction.isOther()) {
      return -Double.MAX_VALUE;
    }
    Double score = prediction.score();
    return score == null ? Double.NEGATIVE_INFINITY : score;
  }
}

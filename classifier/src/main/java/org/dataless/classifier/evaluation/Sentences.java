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
    List<String> labels =
        ranked.stream().flatMap(one -> one.prediction().labels().stream()).distinct().toList();
    List<List<String>> paths =
        ranked.stream().flatMap(one -> one.prediction().paths().stream()).distinct().toList();
    Sentence best = ranked.get(0);
    Prediction own = best.prediction();
    return new Sentence(
        best.start(),
        best.end(),
        new Prediction(own.label(), labels, scores, paths, own.explanation(), own.reason()));
  }

  private static double score(Sentence sentence) {
    Double score = sentence.prediction().score();
    return score == null ? Double.NEGATIVE_INFINITY : score;
  }
}

package org.dataless.pipeline.output;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Explanation.ConceptShare;
import org.dataless.classifier.Explanation.WordShare;
import org.dataless.classifier.Prediction;

/** Scores and explanations as short lists, for people. */
public final class Reasons {
  private static final int SHOWN = 5;
  private static final int SHOWN_AGAINST = 3;

  private Reasons() {}

  /** Returns names with their scores, such as "space 0.412, autos 0.020". */
  public static String scores(Map<String, Double> scores) {
    return scores.entrySet().stream()
        .map(score -> score.getKey() + " " + Numbers.brief(score.getValue()))
        .collect(joining(", "));
  }

  /** Returns the words that count most for a label and against it, and what the others add. */
  public static String words(Explanation explanation) {
    List<WordShare> words = explanation.words();
    List<WordShare> shown =
        Stream.concat(
                words.stream().filter(word -> word.share() >= 0).limit(SHOWN),
                words.stream().filter(word -> word.share() < 0).limit(SHOWN_AGAINST))
            .toList();
    return withRest(
        shown.stream()
            .map(word -> word.word() + " " + Numbers.brief(word.share()))
            .collect(joining(", ")),
        explanation.otherWords()
            + words.stream()
                .filter(word -> !shown.contains(word))
                .mapToDouble(WordShare::share)
                .sum());
  }

  /** Returns the words behind each label after the first. */
  static String furtherLabels(Prediction prediction) {
    return prediction.explanations().stream()
        .skip(1)
        .map(e -> e.label() + ": " + words(e))
        .collect(joining("; "));
  }

  /** Returns each event with its trigger and that word's place, such as "Conflict: shot [7-11]". */
  static String events(Result result) {
    return result.prediction().events().stream()
        .map(
            e ->
                e.label()
                    + ": "
                    + e.text()
                    + " ["
                    + (result.start() + e.start())
                    + "-"
                    + (result.start() + e.end())
                    + "]")
        .collect(joining("; "));
  }

  /** Returns the concepts with the largest shares, and what the others add; empty if none. */
  public static String concepts(Explanation explanation) {
    var pairs = explanation.concepts();
    return withRest(
        pairs.stream().limit(SHOWN).map(Reasons::pair).collect(joining(", ")),
        explanation.otherConcepts()
            + pairs.stream().skip(SHOWN).mapToDouble(ConceptShare::share).sum());
  }

  private static String pair(ConceptShare pair) {
    boolean same = pair.textConcept().equals(pair.labelConcept());
    return pair.textConcept()
        + (same ? " " : " ~ " + pair.labelConcept() + " ")
        + Numbers.brief(pair.share());
  }

  private static String withRest(String list, double rest) {
    return list.isEmpty() || rest == 0 ? list : list + ", others " + Numbers.brief(rest);
  }
}

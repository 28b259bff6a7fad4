package org.dataless.pipeline.output;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Explanation.ConceptShare;

/** Scores and explanations as short lists, for people. */
public final class Reasons {
  private static final int SHOWN = 5;

  private Reasons() {}

  /** Returns names with their scores, such as "space 0.412, autos 0.020". */
  public static String scores(Map<String, Double> scores) {
    return scores.entrySet().stream()
        .map(score -> score.getKey() + " " + Numbers.brief(score.getValue()))
        .collect(joining(", "));
  }

  /** Returns the words with the largest shares, and what the others add. */
  public static String words(Explanation explanation) {
    var words = explanation.words();
    return withRest(
        words.stream()
            .limit(SHOWN)
            .map(word -> word.word() + " " + Numbers.brief(word.share()))
            .collect(joining(", ")),
        explanation.otherWords() + words.stream().skip(SHOWN).mapToDouble(w -> w.share()).sum());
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

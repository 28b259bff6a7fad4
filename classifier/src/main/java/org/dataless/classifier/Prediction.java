package org.dataless.classifier;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dataless.classifier.events.Event;
import org.jspecify.annotations.Nullable;

/**
 * A classifier's answer for one text.
 *
 * @param labels every label assigned, best first; none if there is no evidence or nothing passes
 * @param scores the best labels' scores, best first; empty without evidence. In a hierarchy these
 *     are the leaves and the described parents, followed by the label if that is another parent.
 * @param paths for each of {@code labels}, from the top of the hierarchy down to it; empty without
 *     a hierarchy
 * @param confidence the chance, from 0 to 1, that {@link #label} is right; null without a label
 * @param fit the chance that the text is on any of the labels' topics; 0 without evidence
 * @param isOther whether the label is the one for texts that fit no other
 * @param explanations if asked for, what made the score of each label or, if none was assigned, the
 *     best score
 * @param events what an event tagger found, in the order of the text
 * @param language the code of the text's language, if that is not the model's
 * @param reason why there is no label, or null if there is one
 */
public record Prediction(
    List<String> labels,
    Map<String, Double> scores,
    List<List<String>> paths,
    @Nullable Double confidence,
    double fit,
    boolean isOther,
    List<Explanation> explanations,
    List<Event> events,
    @Nullable String language,
    @Nullable String reason) {

  /** Returns the answer for a text that could not be scored. */
  public static Prediction none(String reason) {
    return none(reason, null);
  }

  static Prediction none(String reason, @Nullable String language) {
    return new Prediction(
        List.of(), Map.of(), List.of(), null, 0, false, List.of(), List.of(), language, reason);
  }

  /**
   * Makes an answer without a confidence, such as another program's. Its best label leads {@code
   * labels}.
   */
  public Prediction(
      @Nullable String label,
      List<String> labels,
      Map<String, Double> scores,
      List<List<String>> paths,
      @Nullable Explanation explanation,
      @Nullable String reason) {
    this(
        Stream.concat(Stream.ofNullable(label), labels.stream()).distinct().toList(),
        scores,
        paths,
        null,
        label == null ? 0 : 1,
        false,
        Stream.ofNullable(explanation).toList(),
        List.of(),
        null,
        reason);
  }

  /** Returns the best label, or null if none was assigned. */
  public @Nullable String label() {
    return labels.isEmpty() ? null : labels.get(0);
  }

  /** Returns the labels from the top of the hierarchy down to {@link #label}, or none. */
  public List<String> path() {
    return paths.isEmpty() ? List.of() : paths.get(0);
  }

  /** Returns the score of {@link #label}. It is null without a label, and for "other". */
  public @Nullable Double score() {
    return labels.isEmpty() ? null : scores.get(labels.get(0));
  }

  /** Returns the first of {@link #explanations}, or null. */
  public @Nullable Explanation explanation() {
    return explanations.isEmpty() ? null : explanations.get(0);
  }

  /**
   * Returns whether {@link #label} is one of the right labels or under one. If none is right,
   * "other" and no label are.
   */
  public boolean isCorrect(Collection<String> right) {
    if (right.isEmpty() || labels.isEmpty()) {
      return right.isEmpty() && (labels.isEmpty() || isOther);
    }
    return right.contains(labels.get(0)) || path().stream().anyMatch(right::contains);
  }
}

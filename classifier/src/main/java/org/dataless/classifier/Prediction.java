package org.dataless.classifier;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A classifier's answer for one text.
 *
 * @param label the best label, or null if there is no evidence or nothing passes its threshold
 * @param labels every label assigned, best first
 * @param scores the best labels' scores, best first; empty without evidence. In a hierarchy these
 *     are the leaves, followed by {@code label} if that is a parent.
 * @param paths for each of {@code labels}, from the top of the hierarchy down to it; empty without
 *     a hierarchy
 * @param explanation what made the score of {@code label}, or else the best score, if asked for
 * @param reason why there is no label, or null if there is one
 */
public record Prediction(
    @Nullable String label,
    List<String> labels,
    Map<String, Double> scores,
    List<List<String>> paths,
    @Nullable Explanation explanation,
    @Nullable String reason) {

  /** Returns the answer for a text that could not be scored. */
  public static Prediction none(String reason) {
    return new Prediction(null, List.of(), Map.of(), List.of(), null, reason);
  }

  /** Returns the labels from the top of the hierarchy down to {@link #label}, or none. */
  public List<String> path() {
    return paths.isEmpty() ? List.of() : paths.get(0);
  }

  /** Returns the score of {@link #label}, or null if there is no label. */
  public @Nullable Double score() {
    return label == null ? null : scores.get(label);
  }
}

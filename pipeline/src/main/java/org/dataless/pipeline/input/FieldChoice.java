package org.dataless.pipeline.input;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields that the user named. What is left out is chosen if the choice is obvious.
 *
 * @param text fields to join into the text
 * @param label the field with the right answers
 * @param wantsAnswers whether right answers are read at all
 */
public record FieldChoice(
    List<String> text, @Nullable String id, @Nullable String label, boolean wantsAnswers) {
  /** Reads texts, ids and right answers from the obvious fields. */
  public static final FieldChoice OBVIOUS = new FieldChoice(List.of(), null, null, true);

  /** Returns the named fields that are to be read. */
  List<String> named() {
    return Stream.concat(text.stream(), Stream.of(id, wantsAnswers ? label : null))
        .filter(Objects::nonNull)
        .toList();
  }
}

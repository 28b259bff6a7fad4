package org.dataless.classifier;

import java.util.ArrayList;
import java.util.List;
import org.dataless.index.analysis.Tokens;
import org.jspecify.annotations.Nullable;

/** A text with its labels' scores so far, as a {@link Stage} sees it. */
public final class ScoredText {
  private final String text;
  private final Tokens tokens;
  private final float[] scores;

  /** What the scores were before each stage. It is kept only for explanations. */
  private final List<float[]> history = new ArrayList<>(0);

  private float strangerLead = Float.NEGATIVE_INFINITY;

  ScoredText(String text, Tokens tokens, float[] scores) {
    this.text = text;
    this.tokens = tokens;
    this.scores = scores;
  }

  /** Returns the text as it was given. */
  public String text() {
    return text;
  }

  /** Returns the text without its links, markup, quotations and signature, unless it is raw. */
  public String message() {
    return tokens.message();
  }

  /** Returns the code of the text's language, or null if that is the model's. */
  public @Nullable String language() {
    return tokens.language();
  }

  /** Returns one score for each label, in an array that a stage changes. They must stay finite. */
  public float[] scores() {
    return scores;
  }

  Tokens tokens() {
    return tokens;
  }

  /** Returns by how much the texts that were learnt to fit no label outscore the best label. */
  float strangerLead() {
    return strangerLead;
  }

  void raiseStrangerLead(float lead) {
    strangerLead = Math.max(strangerLead, lead);
  }

  void keepScores() {
    history.add(scores.clone());
  }

  /** Returns the scores that a stage was given or, past the last stage, the final ones. */
  float[] scoresBefore(int stage) {
    return stage < history.size() ? history.get(stage) : scores;
  }
}

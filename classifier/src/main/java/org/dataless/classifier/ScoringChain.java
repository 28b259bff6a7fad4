package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dataless.classifier.decision.Reliability;
import org.dataless.classifier.learn.LinearScorer;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.Scorer;
import org.dataless.classifier.measure.WordRescorer;
import org.dataless.index.BadInputException;
import org.dataless.index.analysis.Tokens;
import org.jspecify.annotations.Nullable;

/** The method and then each stage: the way from texts to the labels' scores. Immutable. */
final class ScoringChain {
  private record Step(String name, Stage.Rescorer rescorer) {}

  private final Scorer method;
  private final int columns;
  private final List<Step> steps;

  ScoringChain(Scorer method, int columns) {
    this(method, columns, List.of());
  }

  private ScoringChain(Scorer method, int columns, List<Step> steps) {
    this.method = method;
    this.columns = columns;
    this.steps = steps;
  }

  /** Returns this chain with one more stage at its end. */
  ScoringChain then(String name, Stage.Rescorer rescorer) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(new Step(name, rescorer));
    return new ScoringChain(method, columns, List.copyOf(longer));
  }

  /** Returns this chain with one of the library's stages at its end, unless that is null. */
  ScoringChain then(String name, @Nullable WordRescorer rescorer) {
    return rescorer == null ? this : then(name, new WordStage(rescorer));
  }

  /** Returns whether the model or a stage knows a word of a text. */
  boolean hasEvidence(Tokens text) {
    return text.hasEvidence()
        || steps.stream()
            .anyMatch(
                step -> step.rescorer() instanceof WordStage own && own.words().hasEvidence(text));
  }

  /** Returns what the last stage that learnt something found out about the labels. */
  Reliability reliability() {
    Reliability last = Reliability.USUAL;
    for (Step step : steps) {
      if (step.rescorer() instanceof WordStage own && own.words() instanceof LinearScorer learnt) {
        last = learnt.reliability();
      }
    }
    return last;
  }

  /** Returns the final scores of texts that have been analysed. */
  List<float[]> score(List<String> texts, List<Tokens> tokens) {
    return score(texts, tokens, false).stream().map(ScoredText::scores).toList();
  }

  /**
   * Runs the method and the stages. Only texts that were made {@code explainable} can be explained.
   */
  List<ScoredText> score(List<String> texts, List<Tokens> tokens, boolean explainable) {
    List<ScoredText> batch = new ArrayList<>(texts.size());
    for (float[] scores : method.scoreAll(tokens)) {
      int i = batch.size();
      batch.add(new ScoredText(texts.get(i), tokens.get(i), Arrays.copyOf(scores, columns)));
    }
    for (Step step : steps) {
      if (explainable) {
        batch.forEach(ScoredText::keepScores);
      }
      step.rescorer().rescore(batch);
      if (!(step.rescorer() instanceof WordStage)) {
        batch.forEach(text -> checkFinite(step, text));
      }
    }
    return batch;
  }

  private static void checkFinite(Step step, ScoredText text) {
    for (float score : text.scores()) {
      if (!Float.isFinite(score)) {
        throw new BadInputException("The stage '" + step.name() + "' gave a score of " + score);
      }
    }
  }

  /** Adds the parts of one column's final score, each times {@code factor}, to {@code shares}. */
  void explain(ScoredText text, int column, float factor, Attribution shares) {
    explain(steps.size() - 1, text, column, factor, shares);
  }

  private void explain(int stage, ScoredText text, int column, float factor, Attribution shares) {
    if (stage < 0) {
      method.explain(text.tokens(), column, factor, shares);
      return;
    }
    Step step = steps.get(stage);
    float[] before = text.scoresBefore(stage);
    if (step.rescorer() instanceof WordStage own) {
      float carried = own.words().carried(text.tokens(), before, column);
      if (carried != 0) {
        explain(stage - 1, text, column, factor * carried, shares);
      }
      own.words().explain(text.tokens(), before, column, factor, shares);
    } else {
      explain(stage - 1, text, column, factor, shares);
      float change = text.scoresBefore(stage + 1)[column] - before[column];
      shares.addWithoutWords(step.name(), factor * change);
    }
  }
}

package org.dataless.classifier;

import java.util.List;
import org.dataless.classifier.learn.LinearScorer;
import org.dataless.classifier.measure.WordRescorer;

/** Runs one of the library's own stages, such as the examples', on batches. */
record WordStage(WordRescorer words) implements Stage.Rescorer {
  @Override
  public void rescore(List<ScoredText> batch) {
    for (ScoredText text : batch) {
      if (words instanceof LinearScorer learnt) {
        text.raiseStrangerLead(learnt.rescoreAndGetStrangerLead(text.tokens(), text.scores()));
      } else {
        words.rescore(text.tokens(), text.scores());
      }
    }
  }
}

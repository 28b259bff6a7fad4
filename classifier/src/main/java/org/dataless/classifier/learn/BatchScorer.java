package org.dataless.classifier.learn;

import java.util.List;
import org.dataless.index.analysis.Tokens;

/** The scores that self-training starts from: those of the method and the stages before it. */
@FunctionalInterface
public interface BatchScorer {
  /** Returns each text's score for each label. The two lists hold the same texts. */
  List<float[]> score(List<String> texts, List<Tokens> tokens);
}

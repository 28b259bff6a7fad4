package org.dataless.pipeline.run;

import java.io.IOException;
import java.util.List;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.Sample;
import org.dataless.pipeline.output.Numbers;

/** Self-trains classifiers on one sample of a corpus, and says what each label learnt. */
public final class SelfTrainingRun {
  /** Why a classifier is not self-trained, although that was asked for. */
  public static final String NOTHING_LEARNT =
      "Nothing was learnt: it takes two labels or more, and at least 100 different texts and five a label.";

  private static final int WORDS_SHOWN = 8;

  private final Sample sample;
  private final RunListener listener;

  /** Reads the corpus once, to draw the sample. */
  public SelfTrainingRun(CorpusPass pass) throws IOException {
    sample = pass.sample();
    listener = pass.listener();
  }

  /** Returns a classifier that has learnt from the sample. */
  public Classifier train(Classifier classifier) {
    List<String> texts = sample.texts();
    listener.message(
        "Self-training on %s of %s."
            .formatted(texts.size(), Numbers.count(sample.offered(), "text")));
    Classifier trained = classifier.selfTrain(texts);
    if (!trained.isSelfTrained()) {
      listener.message(NOTHING_LEARNT);
    }
    for (Label label : trained.labels()) {
      List<String> words = trained.learntWords(label.name(), WORDS_SHOWN);
      if (!words.isEmpty()) {
        listener.message("  " + label.name() + " learnt: " + String.join(", ", words));
      }
    }
    return trained;
  }
}

package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterators;
import java.util.function.Consumer;

/** Classifies a stream a few thousand texts at a time. It keeps their order, in parallel too. */
final class PredictionSpliterator extends Spliterators.AbstractSpliterator<Prediction> {
  private static final int TEXTS_AHEAD = 4096;
  private static final int CHARACTERS_AHEAD = 8 << 20;

  private final Iterator<String> texts;
  private final Classifier classifier;
  private Iterator<Prediction> ready = Collections.emptyIterator();

  PredictionSpliterator(Iterator<String> texts, Classifier classifier) {
    super(Long.MAX_VALUE, ORDERED | NONNULL);
    this.texts = texts;
    this.classifier = classifier;
  }

  @Override
  public boolean tryAdvance(Consumer<? super Prediction> action) {
    if (!ready.hasNext()) {
      ready = classifier.classify(readAhead()).iterator();
    }
    if (!ready.hasNext()) {
      return false;
    }
    action.accept(ready.next());
    return true;
  }

  private List<String> readAhead() {
    List<String> batch = new ArrayList<>();
    long characters = 0;
    while (batch.size() < TEXTS_AHEAD && characters < CHARACTERS_AHEAD && texts.hasNext()) {
      batch.add(texts.next());
      characters += batch.get(batch.size() - 1).length();
    }
    return batch;
  }
}

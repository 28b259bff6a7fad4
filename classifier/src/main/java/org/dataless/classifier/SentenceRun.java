package org.dataless.classifier;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.dataless.classifier.Explanation.Span;
import org.dataless.index.analysis.TextAnalyzer;

/** Gives each sentence of a document its own prediction. */
final class SentenceRun {
  private static final Prediction DROPPED =
      Prediction.none("no evidence: the sentence is in a signature, a notice or markup");

  private SentenceRun() {}

  /** Splits a document, and has {@code classifier} answer for its sentences, in order. */
  static List<Sentence> classify(
      String document,
      String language,
      TextAnalyzer analyzer,
      Function<List<String>, List<Prediction>> classifier) {
    List<Span> spans = SentenceSplitter.split(document, language);
    List<Prediction> predictions =
        classifier.apply(spans.stream().map(s -> document.substring(s.start(), s.end())).toList());
    // Only the whole document shows where its signature begins.
    BitSet kept = spans.size() > 1 ? analyzer.keptWords(document) : null;
    List<Sentence> sentences = new ArrayList<>(spans.size());
    for (int i = 0; i < spans.size(); i++) {
      Span span = spans.get(i);
      Prediction alone = predictions.get(i);
      boolean dropped =
          kept != null && !alone.scores().isEmpty() && kept.get(span.start(), span.end()).isEmpty();
      sentences.add(new Sentence(span.start(), span.end(), dropped ? DROPPED : alone));
    }
    return List.copyOf(sentences);
  }
}

package org.dataless.pipeline.output;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.Sentence;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.Document;

/**
 * The answer for a document, or for its sentence from {@code start} up to {@code end}.
 *
 * @param first whether this is the document's first result
 */
public record Result(Document document, Prediction prediction, int start, int end, boolean first) {
  /**
   * Classifies documents, in one batch where that is possible. Each has at least one result,
   * whatever is wrong with it.
   */
  public static List<Result> of(
      Classifier classifier, List<Document> documents, boolean sentences) {
    List<Result> results = new ArrayList<>(documents.size());
    try {
      List<String> texts =
          documents.stream()
              .filter(d -> !sentences && d.failure() == null)
              .map(Document::text)
              .toList();
      Iterator<Prediction> predictions = classifier.classify(texts).iterator();
      for (Document document : documents) {
        if (document.failure() != null) {
          results.add(whole(document, Prediction.none(document.failure())));
        } else if (sentences) {
          addSentences(classifier, document, results);
        } else {
          results.add(whole(document, predictions.next()));
        }
      }
      return results;
    } catch (BadInputException e) {
      // A text that is refused fails alone.
      return documents.size() == 1
          ? of(
              classifier,
              List.of(documents.get(0).failing(String.valueOf(e.getMessage()))),
              sentences)
          : documents.stream()
              .flatMap(d -> of(classifier, List.of(d), sentences).stream())
              .toList();
    }
  }

  /** Returns the text that was classified. */
  public String text() {
    return document.text().substring(start, end);
  }

  private static void addSentences(Classifier classifier, Document document, List<Result> results) {
    boolean first = true;
    for (Sentence one : classifier.classifySentences(document.text())) {
      results.add(new Result(document, one.prediction(), one.start(), one.end(), first));
      first = false;
    }
    if (first) {
      results.add(whole(document, classifier.classify(document.text())));
    }
  }

  private static Result whole(Document document, Prediction prediction) {
    return new Result(document, prediction, 0, document.text().length(), true);
  }
}

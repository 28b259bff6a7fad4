package org.dataless.cli;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Sentence;
import org.dataless.classifier.evaluation.Sentences;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.AnswerKey;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Printable;
import org.dataless.pipeline.output.Result;

/** One pass that classifies a corpus and pairs each result with its right labels. */
final class Marking {
  private static final int NAMES_SHOWN = 5;

  private final Classifier classifier;
  private final AnswerKey key;
  private final Failures failures;
  private final boolean sentences;
  private final boolean answersOptional;
  private final Set<String> unknownNames = new TreeSet<>();
  private long answered;
  private long unanswered;
  private long matched;
  private long unmatched;

  /** With {@code answersOptional}, a corpus may have no right answers at all. */
  Marking(Classifier classifier, Failures failures, boolean sentences, boolean answersOptional) {
    this.sentences = sentences;
    this.classifier = classifier;
    this.failures = failures;
    this.answersOptional = answersOptional;
    key = new AnswerKey(classifier.labels());
  }

  void run(Pass pass, BiConsumer<List<String>, Result> marker) {
    run(pass, marker, result -> {});
  }

  /** Gives {@code marker} the results that have right answers, and {@code observer} all. */
  void run(Pass pass, BiConsumer<List<String>, Result> marker, Consumer<Result> observer) {
    pass.run(
        "Evaluating " + classifier.method().id(),
        documents -> {
          List<Result> results = documents.stream().map(this::resolve).map(this::classify).toList();
          return () -> {
            results.forEach(result -> mark(result, marker));
            results.forEach(observer);
          };
        });
    String examples = Printable.excerpt("'" + String.join("', '", unknownNames) + "'", 200);
    if (answered == 0 && !(answersOptional && unanswered > 0)) {
      if (unanswered == 0 && failures.any()) {
        failures.report(pass.terminal());
      }
      throw new BadInputException(
          unanswered == 0
              ? "the input has no texts to evaluate"
              : "the input has no right answers. Name their field with --label-field, or give"
                  + " folders that are named for the labels");
    } else if (matched == 0 && unmatched > 0) {
      throw new BadInputException(
          "no right answer is the name of a label: the input has " + examples);
    } else if (unmatched > 0) {
      pass.terminal()
          .message(
              "%s cannot be given, as no label has the name: %s"
                  .formatted(Numbers.count(unmatched, "right answer"), examples));
    }
  }

  private Result classify(Document document) {
    List<Result> parts = Result.of(classifier, List.of(document), sentences);
    if (parts.size() == 1) {
      return parts.get(0);
    }
    Sentence all =
        Sentences.merge(
            parts.stream().map(r -> new Sentence(r.start(), r.end(), r.prediction())).toList());
    return new Result(document, all.prediction(), all.start(), all.end(), true);
  }

  private Document resolve(Document document) {
    List<String> answers = document.labels();
    return answers == null ? document : document.labelled(key.resolve(answers));
  }

  private void mark(Result result, BiConsumer<List<String>, Result> marker) {
    Document document = result.document();
    List<String> right = document.labels();
    if (document.failure() != null) {
      failures.count(document.failure());
    } else if (right == null) {
      unanswered++;
      failures.count(
          answersOptional && answered == 0 ? null : document.place() + ": has no right answer");
    } else {
      answered++;
      failures.count(null);
      right.forEach(this::note);
      marker.accept(right, result);
    }
  }

  private void note(String answer) {
    if (key.knows(answer)) {
      matched++;
    } else {
      unmatched++;
      if (unknownNames.size() < NAMES_SHOWN) {
        unknownNames.add(answer);
      }
    }
  }
}

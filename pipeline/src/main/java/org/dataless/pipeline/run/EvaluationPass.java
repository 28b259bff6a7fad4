package org.dataless.pipeline.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.Sentence;
import org.dataless.classifier.evaluation.Sentences;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.AnswerKey;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Printable;
import org.dataless.pipeline.output.Result;

/** One pass that classifies a corpus and pairs each result with its right labels. */
final class EvaluationPass {
  private static final int NAMES_SHOWN = 5;

  private final Classifier classifier;
  private final AnswerKey key;
  private final BadRecords bad;
  private final boolean sentences;
  private final boolean answersOptional;
  private final Set<String> unknownNames = new TreeSet<>();
  private long answered;
  private long unanswered;
  private long matched;
  private long unmatched;

  /** With {@code answersOptional}, a corpus may have no right answers at all. */
  EvaluationPass(
      Classifier classifier, BadRecords bad, boolean sentences, boolean answersOptional) {
    this.sentences = sentences;
    this.classifier = classifier;
    this.bad = bad;
    this.answersOptional = answersOptional;
    key =
        new AnswerKey(
            Stream.concat(
                    classifier.labels().stream(),
                    Stream.ofNullable(classifier.other()).map(Label::of))
                .toList());
  }

  /** Gives {@code judge} the results that have right answers, and {@code observer} all. */
  void run(CorpusPass pass, BiConsumer<List<String>, Result> judge, Consumer<Result> observer) {
    pass.classify(
        "Evaluating " + classifier.method().id(),
        classifier,
        sentences,
        parts -> {
          List<Result> results = byDocument(parts);
          return () -> {
            results.forEach(result -> count(result, judge));
            results.forEach(observer);
          };
        });
    String examples = Printable.excerpt("'" + String.join("', '", unknownNames) + "'", 200);
    if (answered == 0 && !(answersOptional && unanswered > 0)) {
      if (unanswered == 0) {
        bad.list(pass.listener());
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
      pass.listener()
          .message(
              "%s cannot be given, as no label has the name: %s"
                  .formatted(Numbers.count(unmatched, "right answer"), examples));
    }
  }

  /** Returns a result for each document, with its right answers spelt as the labels are. */
  private List<Result> byDocument(List<Result> parts) {
    List<Result> results = new ArrayList<>();
    List<Sentence> sofar = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Result part = parts.get(i);
      sofar.add(new Sentence(part.start(), part.end(), part.prediction()));
      if (i + 1 == parts.size() || parts.get(i + 1).first()) {
        Sentence all = sofar.size() == 1 ? sofar.get(0) : Sentences.merge(sofar);
        results.add(
            new Result(resolve(part.document()), all.prediction(), all.start(), all.end(), true));
        sofar.clear();
      }
    }
    return results;
  }

  private Document resolve(Document document) {
    List<String> answers = document.labels();
    return answers == null ? document : document.labelled(key.resolve(answers));
  }

  private void count(Result result, BiConsumer<List<String>, Result> judge) {
    Document document = result.document();
    List<String> right = document.labels();
    if (document.failure() != null) {
      bad.count(document.failure());
    } else if (right == null) {
      unanswered++;
      bad.count(
          answersOptional && answered == 0 ? null : document.place() + ": has no right answer");
    } else {
      answered++;
      bad.count(null);
      right.forEach(this::note);
      judge.accept(right, result);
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

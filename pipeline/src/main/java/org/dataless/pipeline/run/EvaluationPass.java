package org.dataless.pipeline.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Sentence;
import org.dataless.classifier.evaluation.Sentences;
import org.dataless.classifier.events.Event;
import org.dataless.classifier.events.TriggerEvaluation;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.AnswerKey;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.MarkedTriggers;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Printable;
import org.dataless.pipeline.output.Result;
import org.jspecify.annotations.Nullable;

/** One pass that classifies a corpus and pairs each result with its right labels. */
final class EvaluationPass {
  private static final int NAMES_SHOWN = 5;

  private final Classifier classifier;
  private final AnswerKey key;
  private final BadRecords bad;
  private final boolean sentences;
  private final boolean answersOptional;
  private final Set<String> unknownNames = new TreeSet<>();
  private final TriggerEvaluation triggers = new TriggerEvaluation();
  private long answered;
  private long unanswered;
  private long matched;
  private long unmatched;

  /**
   * A document's result.
   *
   * @param marked the triggers that its answers mark, if it has that field
   * @param found the triggers in all its sentences, with offsets in the document
   */
  private record Judged(Result result, @Nullable List<Event> marked, List<Event> found) {}

  /** With {@code answersOptional}, a corpus may have no right answers at all. */
  EvaluationPass(
      Classifier classifier, BadRecords bad, boolean sentences, boolean answersOptional) {
    this.sentences = sentences;
    this.classifier = classifier;
    this.bad = bad;
    this.answersOptional = answersOptional;
    key = AnswerKey.of(classifier);
  }

  /** Gives {@code judge} the results that have right answers, and {@code observer} all. */
  void run(CorpusPass pass, BiConsumer<List<String>, Result> judge, Consumer<Result> observer) {
    pass.classify(
        "Evaluating " + classifier.method().id(),
        classifier,
        sentences,
        parts -> {
          List<Judged> documents = byDocument(parts);
          return () -> {
            for (Judged one : documents) {
              count(one.result(), judge);
              observer.accept(one.result());
              if (one.marked() != null) {
                triggers.add(one.marked(), one.found());
              }
            }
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

  /** Returns how the triggers fared, or null if the answers mark none. */
  @Nullable TriggerEvaluation triggers() {
    return triggers.marked() == 0 ? null : triggers;
  }

  private List<Judged> byDocument(List<Result> parts) {
    List<Judged> documents = new ArrayList<>();
    for (int start = 0, end = 1; end <= parts.size(); end++) {
      if (end == parts.size() || parts.get(end).first()) {
        documents.add(merge(parts.subList(start, end)));
        start = end;
      }
    }
    return documents;
  }

  /** Joins the results of one document, and spells its right answers as the labels are. */
  private Judged merge(List<Result> parts) {
    List<Sentence> all =
        parts.stream().map(r -> new Sentence(r.start(), r.end(), r.prediction())).toList();
    Sentence best = all.size() == 1 ? all.get(0) : Sentences.merge(all);
    Document document = resolve(parts.get(0).document());
    List<Event> marked = classifier.isEventTagger() ? MarkedTriggers.of(document, key) : null;
    List<Event> found = new ArrayList<>();
    if (marked != null) {
      for (Sentence sentence : all) {
        int at = sentence.start();
        sentence
            .prediction()
            .events()
            .forEach(
                e ->
                    found.add(
                        new Event(e.label(), at + e.start(), at + e.end(), e.text(), e.score())));
      }
    }
    return new Judged(
        new Result(document, best.prediction(), best.start(), best.end(), true), marked, found);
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

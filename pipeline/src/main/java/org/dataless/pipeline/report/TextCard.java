package org.dataless.pipeline.report;

import java.util.Comparator;
import java.util.List;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Explanation.Span;
import org.dataless.classifier.Explanation.WordShare;
import org.dataless.classifier.Prediction;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Printable;
import org.dataless.pipeline.output.Reasons;
import org.dataless.pipeline.output.Result;
import org.jsoup.nodes.Element;

/** One text of the report, with each word marked by its share of the score. */
final class TextCard {
  private static final int CHARACTERS = 600;

  /** A word is marked from this part of the strongest word's share. */
  private static final double FAINTEST = 0.15;

  /** A word's place, with its share, and the size of that beside the strongest word's. */
  private record Mark(Span span, double share, double strength) {}

  private TextCard() {}

  static void add(Element parent, Result result, Classifier classifier) {
    Prediction prediction = result.prediction();
    Element card = parent.appendElement("article");
    Element title = card.appendElement("header");
    title.appendElement("b").text(names(prediction.labels()));
    Double confidence = prediction.confidence();
    if (confidence != null) {
      title.appendText(" (" + Math.round(100 * confidence) + "% sure)");
    }
    List<String> right = result.document().labels();
    if (right != null) {
      title.appendText(", but should be ");
      title.appendElement("b").text(names(right));
    }
    title.appendElement("span").addClass("note").text(Printable.line(result.document().id()));
    Explanation explanation = prediction.explanation();
    quote(
        card.appendElement("blockquote"),
        result.text(),
        explanation == null ? List.of() : marks(explanation.words()));
    Element notes = card.appendElement("dl");
    note(notes, "Scores", Reasons.scores(prediction.scores()));
    if (explanation != null) {
      note(notes, "Words", Reasons.words(explanation));
      note(notes, "Concepts", Reasons.concepts(explanation));
    }
    if (right != null) {
      classifier.labels().stream()
          .filter(label -> right.contains(label.name()))
          .findFirst()
          .map(label -> classifier.explain(result.text(), label.name()))
          .ifPresent(
              lost ->
                  note(
                      notes,
                      "Right label",
                      "%s scored %s: %s"
                          .formatted(
                              lost.label(), Numbers.brief(lost.score()), Reasons.words(lost))));
    }
  }

  private static String names(List<String> labels) {
    return labels.isEmpty() ? EvaluationWriter.NO_LABEL : Printable.line(String.join(", ", labels));
  }

  /** Returns the marks, those of the word with the largest share first. */
  private static List<Mark> marks(List<WordShare> words) {
    double strongest = words.stream().mapToDouble(word -> Math.abs(word.share())).max().orElse(0);
    return words.stream()
        .flatMap(
            word ->
                word.spans().stream()
                    .map(span -> new Mark(span, word.share(), Math.abs(word.share()) / strongest)))
        .filter(mark -> mark.strength() >= FAINTEST)
        .toList();
  }

  /** Quotes the start of a text, or the part with its strongest word if that comes later. */
  private static void quote(Element quote, String text, List<Mark> marks) {
    boolean late = !marks.isEmpty() && marks.get(0).span().end() > CHARACTERS;
    int position = late ? Math.max(0, marks.get(0).span().start() - CHARACTERS / 2) : 0;
    int end = Math.min(text.length(), position + CHARACTERS);
    quote.appendText(position > 0 ? "… " : "");
    for (Mark mark : marks.stream().sorted(Comparator.comparing(m -> m.span().start())).toList()) {
      Span span = mark.span();
      if (span.start() >= position && span.end() <= end) {
        quote.appendText(Printable.line(text.substring(position, span.start())));
        quote
            .appendElement("mark")
            .addClass(mark.share() > 0 ? "for" : "against")
            .attr("style", "--strength:" + Numbers.percent(mark.strength()))
            .attr("title", Numbers.brief(mark.share()))
            .text(Printable.line(text.substring(span.start(), span.end())));
        position = span.end();
      }
    }
    quote.appendText(
        Printable.line(text.substring(position, end)) + (end < text.length() ? " …" : ""));
  }

  private static void note(Element list, String name, String value) {
    if (!value.isEmpty()) {
      list.appendElement("dt").text(name);
      list.appendElement("dd").text(Printable.line(value));
    }
  }
}

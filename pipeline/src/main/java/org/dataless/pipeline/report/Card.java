package org.dataless.pipeline.report;

import java.util.Comparator;
import java.util.List;
import org.dataless.classifier.Explanation;
import org.dataless.classifier.Explanation.Span;
import org.dataless.classifier.Prediction;
import org.dataless.pipeline.output.Printable;
import org.dataless.pipeline.output.Reasons;
import org.dataless.pipeline.output.Result;
import org.jsoup.nodes.Element;

/** One text of the report, with the words that decided its label marked. */
final class Card {
  private static final int CHARACTERS = 600;
  private static final int WORDS_MARKED = 5;

  private Card() {}

  static void add(Element parent, Result result) {
    String text = result.text();
    Prediction prediction = result.prediction();
    Element card = parent.appendElement("article");
    Element title = card.appendElement("header");
    title.appendElement("b").text(Summary.name(prediction.label()));
    List<String> right = result.document().labels();
    if (right != null) {
      title.appendText(", but should be ");
      title.appendElement("b").text(right.isEmpty() ? Summary.NO_LABEL : String.join(", ", right));
    }
    title.appendElement("span").addClass("note").text(Printable.line(result.document().id()));
    Explanation explanation = prediction.explanation();
    quote(
        card.appendElement("blockquote"),
        text,
        explanation == null ? List.of() : spans(explanation));
    Element notes = card.appendElement("dl");
    note(notes, "Scores", Reasons.scores(prediction.scores()));
    if (explanation != null) {
      note(notes, "Words", Reasons.words(explanation));
      note(notes, "Concepts", Reasons.concepts(explanation));
    }
  }

  /** Returns where the deciding words are, the strongest word's places first. */
  private static List<Span> spans(Explanation explanation) {
    return explanation.words().stream()
        .filter(word -> word.share() > 0)
        .limit(WORDS_MARKED)
        .flatMap(word -> word.spans().stream())
        .toList();
  }

  /** Quotes the start of a text, or the part with its strongest word if that comes later. */
  private static void quote(Element quote, String text, List<Span> spans) {
    boolean late = !spans.isEmpty() && spans.get(0).end() > CHARACTERS;
    int position = late ? Math.max(0, spans.get(0).start() - CHARACTERS / 2) : 0;
    int end = Math.min(text.length(), position + CHARACTERS);
    quote.appendText(position > 0 ? "… " : "");
    for (Span span : spans.stream().sorted(Comparator.comparingInt(Span::start)).toList()) {
      if (span.start() >= position && span.end() <= end) {
        quote.appendText(Printable.line(text.substring(position, span.start())));
        quote.appendElement("mark").text(Printable.line(text.substring(span.start(), span.end())));
        position = span.end();
      }
    }
    quote.appendText(
        Printable.line(text.substring(position, end)) + (end < text.length() ? " …" : ""));
  }

  private static void note(Element list, String name, String value) {
    if (!value.isEmpty()) {
      list.appendElement("dt").text(name);
      list.appendElement("dd").text(value);
    }
  }
}

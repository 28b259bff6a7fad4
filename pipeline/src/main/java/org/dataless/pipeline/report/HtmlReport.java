package org.dataless.pipeline.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Printable;
import org.dataless.pipeline.output.Result;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;

/** The HTML report: one file with no scripts. It is built as a tree, so users' text stays text. */
public final class HtmlReport {
  private static final int MOST_LABELS_WITH_TEXTS = 200;
  private static final int MOST_LABELS_UNFOLDED = 10;
  private static final int INPUTS_NAMED = 20;

  private HtmlReport() {}

  /**
   * Writes and publishes the page.
   *
   * @param inputs the names of the files that the texts and labels came from
   * @param outcomes one for each of the {@code findings}, or none if there are no right answers
   */
  public static void write(
      List<String> inputs,
      List<EvaluationResult> outcomes,
      List<ReportContents> findings,
      AtomicFile file)
      throws IOException {
    file.write(build(inputs, outcomes, findings).outerHtml().getBytes(UTF_8));
    file.publish();
  }

  static Document build(
      List<String> inputs, List<EvaluationResult> outcomes, List<ReportContents> findings)
      throws IOException {
    Document page = shell();
    Element main = page.body().appendElement("main");
    String title = outcomes.isEmpty() ? "Classification report" : "Evaluation report";
    main.appendElement("h1").text(title);
    page.title(inputs.isEmpty() ? title : title + ": " + Printable.line(inputs.get(0)));
    if (!inputs.isEmpty()) {
      int named = Math.min(inputs.size(), INPUTS_NAMED);
      String more = named < inputs.size() ? " and " + (inputs.size() - named) + " more" : "";
      Html.note(main, Printable.line("From " + String.join(", ", inputs.subList(0, named)) + more))
          .id("inputs");
    }
    if (!outcomes.isEmpty()) {
      Html.figures(main, EvaluationWriter.methods(outcomes));
    }
    for (int i = 0; i < findings.size(); i++) {
      ReportContents found = findings.get(i);
      Element section = main;
      if (findings.size() > 1) {
        section = main.appendElement("details").attr("open", i == 0);
        section.appendElement("summary").text("Method " + found.classifier.method().id());
      }
      if (outcomes.isEmpty()) {
        unanswered(section, found);
      } else {
        answered(section, outcomes.get(i), found);
      }
    }
    return page;
  }

  private static Document shell() throws IOException {
    Document page = Document.createShell("");
    page.outputSettings().prettyPrint(false);
    page.prependChild(new DocumentType("html", "", ""));
    page.child(0).attr("lang", "en");
    Element head = page.head();
    head.appendElement("meta").attr("charset", "utf-8");
    head.appendElement("meta")
        .attr("http-equiv", "Content-Security-Policy")
        .attr("content", "default-src 'none'; style-src 'unsafe-inline'");
    head.appendElement("meta").attr("name", "viewport").attr("content", "width=device-width");
    try (InputStream style =
        Objects.requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
      head.appendElement("style")
          .appendChild(new DataNode(new String(style.readAllBytes(), UTF_8)));
    }
    return page;
  }

  private static void answered(Element section, EvaluationResult outcome, ReportContents found) {
    new WeakLabels(outcome.classifier().labels(), outcome.evaluation()).addTo(section);
    ConfusionMatrix.add(section, outcome.evaluation(), outcome.classifier().isMultiLabel());
    ConfidencePlots.add(section, outcome.evaluation().confidence());
    String fitted = outcome.crossValidation() == null ? "" : " Thresholds here fit all the texts.";
    Html.heading(section, "Scores", "Each text's best score." + fitted);
    Charts.histogram(
        section, found.scores.build().toArray(), found.mistakeScores.build().toArray());
    List<Result> mistakes = found.explainedMistakes();
    if (!mistakes.isEmpty()) {
      Html.heading(
          section,
          "Most confident mistakes",
          "Wrong labels that had the highest confidence." + fitted);
      mistakes.forEach(result -> TextCard.add(section, result, found.classifier));
    }
    Html.heading(section, "All labels", "Each label's texts, and how often it was assigned.");
    Html.figures(section, EvaluationWriter.labels(outcome));
  }

  private static void unanswered(Element section, ReportContents found) {
    List<Map.Entry<String, Long>> counts = found.counts();
    Html.heading(
        section,
        "Labels",
        "The share of the %s that %s gave each label.%s"
            .formatted(
                Numbers.count(found.texts(), "text"),
                found.classifier.method().id(),
                found.classifier.isMultiLabel() ? " A text can have several." : ""));
    Charts.bars(section, counts, found.texts());
    Html.heading(section, "Scores", "Each text's best score.");
    Charts.histogram(section, found.scores.build().toArray(), new double[0]);

    Html.heading(section, "Typical texts", "For each label, those where it is surest.");
    for (Map.Entry<String, Long> count : counts.stream().limit(MOST_LABELS_WITH_TEXTS).toList()) {
      ReportContents.TopResults typical = found.typical.get(count.getKey());
      if (typical != null) {
        Element group =
            section.appendElement("details").attr("open", counts.size() <= MOST_LABELS_UNFOLDED);
        group
            .appendElement("summary")
            .text(count.getKey() + " (" + Numbers.count(count.getValue(), "text") + ")");
        found.explained(typical).forEach(result -> TextCard.add(group, result, found.classifier));
      }
    }
    Html.heading(section, "Doubtful texts", "Their labels have the lowest confidence.");
    found
        .explained(found.doubtful)
        .forEach(result -> TextCard.add(section, result, found.classifier));
  }
}

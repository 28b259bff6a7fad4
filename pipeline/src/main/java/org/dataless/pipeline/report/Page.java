package org.dataless.pipeline.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dataless.pipeline.output.AtomicFile;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Result;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;

/** The HTML report: one file with no scripts. It is built as a tree, so users' text stays text. */
public final class Page {
  private static final int MOST_LABELS_WITH_TEXTS = 200;

  private Page() {}

  /**
   * Writes and publishes the page.
   *
   * @param outcomes one for each of the {@code findings}, or none if there are no right answers
   */
  public static void write(List<Outcome> outcomes, List<Findings> findings, AtomicFile file)
      throws IOException {
    Document page = shell();
    Element main = page.body().appendElement("main");
    main.appendElement("h1")
        .text(outcomes.isEmpty() ? "Classification report" : "Evaluation report");
    if (!outcomes.isEmpty()) {
      table(main, Summary.methods(outcomes), 1);
    }
    for (int i = 0; i < findings.size(); i++) {
      Findings found = findings.get(i);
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
    file.write(page.outerHtml().getBytes(UTF_8));
    file.publish();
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
    page.title("dataless report");
    try (InputStream style = Objects.requireNonNull(Page.class.getResourceAsStream("report.css"))) {
      head.appendElement("style")
          .appendChild(new DataNode(new String(style.readAllBytes(), UTF_8)));
    }
    return page;
  }

  private static void answered(Element section, Outcome outcome, Findings found) {
    heading(
        section, "Confusion matrix", "Rows are right labels, and columns the best label given.");
    Charts.matrix(section, outcome.evaluation());
    heading(section, "Labels", "Each label's texts, and how often it was assigned.");
    table(section, Summary.labels(outcome), 1);
    if (!outcome.evaluation().confusions().isEmpty()) {
      heading(section, "Commonest confusions", "Sharper descriptions of these labels gain most.");
      table(section, Summary.confusions(outcome), 2);
    }
    String fitted = outcome.crossValidation() == null ? "" : " Thresholds here fit all the texts.";
    heading(section, "Scores", "Each text's best score." + fitted);
    Charts.histogram(
        section, found.scores.build().toArray(), found.mistakeScores.build().toArray());
    List<Result> mistakes = found.explainedMistakes();
    if (!mistakes.isEmpty()) {
      heading(section, "Most confident mistakes", "The wrong label led the next by most." + fitted);
      mistakes.forEach(result -> Card.add(section, result));
    }
  }

  private static void unanswered(Element section, Findings found) {
    List<Map.Entry<String, Long>> counts = found.counts();
    long texts = counts.stream().mapToLong(Map.Entry::getValue).sum();
    heading(
        section,
        "Labels",
        "How often each was assigned, by " + found.classifier.method().id() + ".");
    Charts.bars(section, counts, texts);
    heading(section, "Scores", "Each text's best score.");
    Charts.histogram(section, found.scores.build().toArray(), new double[0]);

    heading(section, "Typical texts", "For each label, those where it led the next by most.");
    for (Map.Entry<String, Long> count : counts.stream().limit(MOST_LABELS_WITH_TEXTS).toList()) {
      Findings.Leaders typical = found.typical.get(count.getKey());
      if (typical != null) {
        Element group = section.appendElement("details").attr("open", counts.size() <= 10);
        group
            .appendElement("summary")
            .text(count.getKey() + " (" + Numbers.count(count.getValue(), "text") + ")");
        found.explained(typical).forEach(result -> Card.add(group, result));
      }
    }
    heading(section, "Doubtful texts", "The best label led the next by least.");
    found.explained(found.doubtful).forEach(result -> Card.add(section, result));
  }

  private static void heading(Element parent, String title, String note) {
    parent.appendElement("h2").text(title);
    parent.appendElement("p").addClass("note").text(note);
  }

  /** Adds a table whose first row is its header, and whose first columns are {@code names}. */
  private static void table(Element parent, List<List<String>> rows, int names) {
    Element table = parent.appendElement("div").addClass("scroll").appendElement("table");
    for (int r = 0; r < rows.size(); r++) {
      Element row = table.appendElement("tr");
      for (int c = 0; c < rows.get(r).size(); c++) {
        Element cell = row.appendElement(r == 0 ? "th" : "td").text(rows.get(r).get(c));
        if (c >= names) {
          cell.addClass("number");
        }
      }
    }
  }
}

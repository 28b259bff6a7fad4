package org.dataless.pipeline.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.output.Result;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class HtmlReportTest {
  private static final Classifier TAGGER =
      Classifier.builder(EsaModel.starter()).label("space").label("food").multiLabel(true).build();

  private static Prediction sure(double confidence, String... labels) {
    return new Prediction(
        List.of(labels),
        Map.of(labels[0], 0.5),
        List.of(),
        confidence,
        1,
        false,
        List.of(),
        List.of(),
        null,
        null);
  }

  private static Element report(String text, Prediction... predictions) throws IOException {
    ReportContents found = new ReportContents(TAGGER);
    for (Prediction prediction : predictions) {
      found.add(new Result(Document.of("1", text, "a.txt"), prediction, 0, text.length(), true));
    }
    return HtmlReport.build(List.of("a.txt", "<b>.tsv"), List.of(), List.of(found));
  }

  @Test
  void itNamesItsInputsAndGivesSharesOfTextsUnderSeveralLabels() throws IOException {
    Element page = report("moon", sure(0.9, "space", "food"), sure(0.9, "space"));
    assertThat(page.select("#inputs").text()).isEqualTo("From a.txt, <b>.tsv");
    assertThat(page.select(".bars tr").eachText())
        .containsExactly("space 2 100.00%", "food 1 50.00%");
  }

  @Test
  void wordsAreMarkedInProportionToTheirShares() throws IOException {
    Element card =
        report("An astronaut saw a distant planet", sure(0.9, "space")).selectFirst("article");
    double strongest =
        card.select("mark").stream()
            .mapToDouble(m -> Double.parseDouble(m.attr("title")))
            .max()
            .orElseThrow();
    assertThat(card.select("mark"))
        .hasSizeGreaterThan(1)
        .allSatisfy(
            mark ->
                assertThat(Double.parseDouble(mark.attr("style").replaceAll("[^\\d.]", "")))
                    .isCloseTo(
                        100 * Math.abs(Double.parseDouble(mark.attr("title"))) / strongest,
                        within(2.0)));
  }

  @Test
  void confidenceIsPlottedAndTabulatedAsCountedOnPaper() {
    // Ten texts at 0.875, all right, and ten at 0.625, none right.
    Evaluation.Builder tally = Evaluation.builder();
    for (int i = 0; i < 10; i++) {
      tally.add(List.of("space"), sure(0.875, "space")).add(List.of("food"), sure(0.625, "space"));
    }
    Element page = new Element("main");
    ConfidencePlots.add(page, tally.build().confidence());
    assertThat(page.select("circle").stream().map(c -> c.attr("cx") + " " + c.attr("cy")))
        .containsOnly("150.0 240.0", "210.0 0.0");
    assertThat(page.select(".curve").last().attr("points")).isEqualTo("120.0,0.0 240.0,120.0");
    assertThat(page.select("tr").eachText()).contains("0.5 100.00% 50.00%", "0.7 50.00% 100.00%");
  }
}

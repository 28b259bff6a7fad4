package org.dataless.pipeline.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import org.dataless.classifier.evaluation.ConfidenceCurve;
import org.dataless.pipeline.output.Numbers;
import org.jsoup.nodes.Element;

/** How far confidence can be trusted, and what rejecting by it buys, as two plots in SVG. */
final class ConfidencePlots {
  /** The side of a plot's square, in the units of its view box. */
  private static final int SIDE = 240;

  private static final int TICKS = 4;

  /** A point whose coordinates are shares, from 0 to 1. */
  private record Spot(double x, double y) {}

  private ConfidencePlots() {}

  static void add(Element parent, ConfidenceCurve curve) {
    if (curve.bins().isEmpty()) {
      return;
    }
    Html.heading(
        parent,
        "Confidence",
        "On the dashed line, labels are right as often as their confidence says. The mean gap is "
            + Numbers.percent(curve.calibrationError())
            + ". A higher --min-confidence labels fewer texts.");
    Element plots = parent.appendElement("div").addClass("plots");

    Element calibration = plot(plots, "confidence", "Accuracy against confidence");
    line(calibration, List.of(new Spot(0, 0), new Spot(1, 1)), "ideal");
    List<Spot> bins =
        curve.bins().stream().map(bin -> new Spot(bin.confidence(), bin.accuracy())).toList();
    line(calibration, bins, "curve");
    for (Spot bin : bins) {
      calibration
          .appendElement("circle")
          .attr("cx", position(bin.x()))
          .attr("cy", position(1 - bin.y()))
          .attr("r", "3");
    }

    line(
        plot(plots, "texts labelled", "Accuracy against coverage"),
        curve.accuracyByCoverage().stream()
            .map(point -> new Spot(point.coverage(), point.accuracy()))
            .toList(),
        "curve");
    Html.figures(plots, EvaluationWriter.rejections(curve));
  }

  /** Adds a square with a grid, and returns it. */
  private static Element plot(Element parent, String across, String title) {
    Element svg =
        parent
            .appendElement("svg")
            .attr("viewBox", "-56 -10 %s %s".formatted(SIDE + 76, SIDE + 52))
            .attr("role", "img")
            .attr("aria-label", title);
    for (int tick = 0; tick <= TICKS; tick++) {
      double share = (double) tick / TICKS;
      String caption = 100 * tick / TICKS + "%";
      line(svg, List.of(new Spot(share, 0), new Spot(share, 1)), "grid");
      line(svg, List.of(new Spot(0, share), new Spot(1, share)), "grid");
      text(svg, new Spot(share, -0.07), caption);
      text(svg, new Spot(-0.085, share - 0.015), caption);
    }
    text(svg, new Spot(0.5, -0.15), across);
    text(svg, new Spot(-0.5, 1.185), "accuracy").attr("transform", "rotate(-90)");
    return svg;
  }

  private static void line(Element svg, List<Spot> spots, String kind) {
    String points =
        spots.stream()
            .map(spot -> position(spot.x()) + "," + position(1 - spot.y()))
            .collect(joining(" "));
    svg.appendElement("polyline").addClass(kind).attr("points", points);
  }

  private static Element text(Element svg, Spot spot, String text) {
    return svg.appendElement("text")
        .attr("x", position(spot.x()))
        .attr("y", position(1 - spot.y()))
        .text(text);
  }

  private static String position(double share) {
    return String.format(Locale.ROOT, "%.1f", share * SIDE);
  }
}

package org.dataless.pipeline.report;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.dataless.pipeline.output.Numbers;
import org.jsoup.nodes.Element;

/** The report's figures, drawn with plain elements and styles. */
final class Charts {
  private static final int BINS = 40;
  private static final int TICKS = 4;

  private Charts() {}

  /** Stacks the scores of mistakes on the others. */
  static void histogram(Element parent, double[] scores, double[] mistakes) {
    DoubleSummaryStatistics range =
        DoubleStream.concat(Arrays.stream(scores), Arrays.stream(mistakes)).summaryStatistics();
    if (range.getCount() == 0) {
      return;
    }
    double step = Math.max(range.getMax() - range.getMin(), 1e-30) / BINS;
    int[] good = bins(scores, range.getMin(), step);
    int[] bad = bins(mistakes, range.getMin(), step);
    double tallest = IntStream.range(0, BINS).map(bin -> good[bin] + bad[bin]).max().orElse(1);
    Element legend = parent.appendElement("p").addClass("note");
    if (mistakes.length > 0) {
      legend.appendElement("span").addClass("key right").text("correct");
      legend.appendElement("span").addClass("key wrong").text("wrong");
    }
    legend.appendText("The tallest bar is " + Numbers.count((long) tallest, "text") + ".");
    Element chart = parent.appendElement("div").addClass("histogram");
    for (int bin = 0; bin < BINS; bin++) {
      String from = "from " + Numbers.brief(range.getMin() + bin * step) + ": ";
      String wrong = bad[bin] > 0 ? ", " + bad[bin] + " wrong" : "";
      Element bar =
          chart
              .appendElement("div")
              .attr("title", from + Numbers.count(good[bin] + bad[bin], "text") + wrong);
      bar.appendElement("div")
          .addClass("wrong")
          .attr("style", "height:" + Numbers.percent(bad[bin] / tallest));
      bar.appendElement("div")
          .addClass("right")
          .attr("style", "height:" + Numbers.percent(good[bin] / tallest));
    }
    Element axis = parent.appendElement("div").addClass("axis note");
    for (int tick = 0; tick <= TICKS; tick++) {
      axis.appendElement("span").text(Numbers.brief(range.getMin() + step * tick * BINS / TICKS));
    }
  }

  /** Draws counts that are sorted, largest first. */
  static void bars(Element parent, List<Map.Entry<String, Long>> counts, long total) {
    Element table = parent.appendElement("table").addClass("bars");
    double largest = Math.max(1, counts.get(0).getValue());
    for (Map.Entry<String, Long> count : counts) {
      Element row = table.appendElement("tr");
      row.appendElement("td").text(count.getKey());
      row.appendElement("td").addClass("number").text(count.getValue().toString());
      row.appendElement("td")
          .addClass("number")
          .text(Numbers.percent((double) count.getValue() / Math.max(1, total)));
      row.appendElement("td")
          .appendElement("div")
          .addClass("right")
          .attr("style", "width:" + Numbers.percent(count.getValue() / largest));
    }
  }

  private static int[] bins(double[] scores, double least, double step) {
    int[] counts = new int[BINS];
    for (double score : scores) {
      counts[Math.min(BINS - 1, (int) ((score - least) / step))]++;
    }
    return counts;
  }
}

package org.dataless.pipeline.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.dataless.classifier.evaluation.Confusion;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.classifier.evaluation.LabelCounts;
import org.dataless.pipeline.output.Numbers;
import org.jsoup.nodes.Element;

/** The report's figures, drawn with plain elements and styles. */
final class Charts {
  private static final int MATRIX_LABELS = 30;
  private static final int BINS = 40;
  private static final int TICKS = 4;

  private Charts() {}

  static void matrix(Element parent, Evaluation evaluation) {
    Map<List<String>, Long> cells = new HashMap<>();
    Map<String, Long> rowTotals = new HashMap<>();
    for (Confusion cell : evaluation.matrix()) {
      cells.put(List.of(Summary.name(cell.right()), Summary.name(cell.assigned())), cell.count());
      rowTotals.merge(Summary.name(cell.right()), cell.count(), Long::sum);
    }
    List<String> names = new ArrayList<>(mostMistaken(evaluation));
    if (names.size() < evaluation.labels().size()) {
      parent
          .appendElement("p")
          .addClass("note")
          .text("Only the " + names.size() + " labels with most mistakes are shown.");
    }
    if (evaluation.coverage() < 1 || evaluation.outOfScope() > 0) {
      names.add(Summary.NO_LABEL);
    }
    Element table =
        parent.appendElement("div").addClass("scroll").appendElement("table").addClass("matrix");
    Element header = table.appendElement("tr");
    header.appendElement("td");
    names.forEach(
        name -> header.appendElement("th").attr("scope", "col").appendElement("span").text(name));
    for (String right : names) {
      Long total = rowTotals.get(right);
      if (total != null) {
        Element row = table.appendElement("tr");
        row.appendElement("th").attr("scope", "row").text(right);
        for (String assigned : names) {
          cell(row, right, assigned, cells.getOrDefault(List.of(right, assigned), 0L), total);
        }
      }
    }
  }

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

  private static List<String> mostMistaken(Evaluation evaluation) {
    return evaluation.labels().stream()
        .sorted(Comparator.comparingLong(l -> 2 * l.correct() - l.support() - l.assigned()))
        .limit(MATRIX_LABELS)
        .map(LabelCounts::label)
        .sorted()
        .toList();
  }

  private static void cell(Element row, String right, String assigned, long count, long total) {
    Element cell = row.appendElement("td");
    if (count > 0) {
      // The root keeps small confusions visible beside the diagonal.
      String strength = Numbers.percent(0.65 * Math.sqrt((double) count / total));
      cell.text(String.valueOf(count))
          .addClass(right.equals(assigned) ? "hit" : "miss")
          .attr("style", "--strength:" + strength)
          .attr("title", right + " → " + assigned);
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

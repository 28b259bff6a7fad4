package org.dataless.pipeline.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.dataless.classifier.evaluation.Confusion;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.classifier.evaluation.LabelCounts;
import org.dataless.pipeline.output.Numbers;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * The confusion matrix. Of many labels it shows those that most need work, and one more column for
 * the rest, so that every row adds up.
 */
final class ConfusionMatrix {
  private static final int MOST_LABELS = 40;
  private static final String OTHER_LABELS = "(any other)";

  private ConfusionMatrix() {}

  static void add(Element parent, Evaluation evaluation, boolean multiLabel) {
    List<@Nullable String> names = new ArrayList<>(shown(evaluation));
    boolean cut = names.size() < evaluation.labels().size();
    Html.heading(
        parent,
        "Confusion matrix",
        "Rows are right labels, and columns the best label given."
            + (multiLabel ? " A text with several right labels is in one row." : "")
            + (cut ? " Only the commonest confusions' labels and the weakest are shown." : ""));
    if (evaluation.matrix().stream().anyMatch(c -> c.right() == null || c.assigned() == null)) {
      names.add(null);
    }
    Element table = Html.table(parent).addClass("matrix");
    Element header = table.appendElement("tr");
    header.appendElement("td");
    Stream.concat(
            names.stream().map(EvaluationWriter::name),
            cut ? Stream.of(OTHER_LABELS, "texts") : Stream.of("texts"))
        .forEach(
            name ->
                header.appendElement("th").attr("scope", "col").appendElement("span").text(name));
    for (String right : names) {
      List<Confusion> cells =
          evaluation.matrix().stream().filter(c -> Objects.equals(c.right(), right)).toList();
      if (!cells.isEmpty()) {
        addRow(table.appendElement("tr"), right, cells, names, cut);
      }
    }
  }

  private static List<String> shown(Evaluation evaluation) {
    Stream<String> paired =
        evaluation.confusions().stream()
            .limit(WeakLabels.PAIRS)
            .flatMap(
                c -> Stream.concat(Stream.ofNullable(c.right()), Stream.ofNullable(c.assigned())));
    return Stream.concat(paired, WeakLabels.worstFirst(evaluation).stream().map(LabelCounts::label))
        .distinct()
        .limit(MOST_LABELS)
        .sorted()
        .toList();
  }

  private static void addRow(
      Element row,
      @Nullable String right,
      List<Confusion> cells,
      List<@Nullable String> columns,
      boolean cut) {
    // The last count is that of the labels which have no column.
    long[] counts = new long[columns.size() + 1];
    for (Confusion cell : cells) {
      int column = columns.indexOf(cell.assigned());
      counts[column < 0 ? columns.size() : column] += cell.count();
    }
    long total = cells.stream().mapToLong(Confusion::count).sum();
    row.appendElement("th").attr("scope", "row").text(EvaluationWriter.name(right));
    for (int column = 0; column < columns.size() + (cut ? 1 : 0); column++) {
      Element cell = row.appendElement("td");
      if (counts[column] > 0) {
        String given =
            column < columns.size() ? EvaluationWriter.name(columns.get(column)) : OTHER_LABELS;
        // The root keeps small confusions visible beside the diagonal.
        String strength = Numbers.percent(0.65 * Math.sqrt((double) counts[column] / total));
        cell.text(String.valueOf(counts[column]))
            .addClass(column == columns.indexOf(right) ? "hit" : "miss")
            .attr("style", "--strength:" + strength)
            .attr("title", EvaluationWriter.name(right) + " → " + given);
      }
    }
    row.appendElement("td").addClass("total").text(String.valueOf(total));
  }
}

package org.dataless.pipeline.report;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dataless.classifier.Label;
import org.dataless.classifier.evaluation.Confusion;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.classifier.evaluation.LabelCounts;
import org.dataless.pipeline.output.Numbers;
import org.dataless.pipeline.output.Printable;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** What a report leads with: the worst labels and pairs of labels, with their descriptions. */
final class WeakLabels {
  static final int PAIRS = 12;

  private static final int USUAL_LABELS = 12;
  private static final int MOST_LABELS = 40;
  private static final int NAMES_LISTED = 3;
  private static final int DESCRIPTION_CHARACTERS = 160;

  private final Map<String, Label> labels = new HashMap<>();
  private final Evaluation evaluation;
  private final List<Confusion> confusions;

  WeakLabels(List<Label> labels, Evaluation evaluation) {
    labels.forEach(label -> this.labels.put(label.name(), label));
    this.evaluation = evaluation;
    confusions = evaluation.confusions();
  }

  /** Returns the labels from the lowest F1 up; of equals, the one with most texts first. */
  static List<LabelCounts> worstFirst(Evaluation evaluation) {
    return evaluation.labels().stream()
        .sorted(
            Comparator.comparingDouble(LabelCounts::f1)
                .thenComparingLong(label -> -label.support() - label.assigned()))
        .toList();
  }

  void addTo(Element parent) {
    List<LabelCounts> weak = worstFirst(evaluation).stream().filter(l -> l.f1() < 1).toList();
    long neverRight = weak.stream().filter(label -> label.correct() == 0).count();
    if (!weak.isEmpty()) {
      Html.heading(parent, "Weakest labels", "Better descriptions or examples gain most here.");
      Element table = Html.table(parent).addClass("weak");
      header(table, "label", "F1", "found", "its texts were taken for", "it took texts of");
      weak.stream()
          .limit(Math.min(MOST_LABELS, Math.max(USUAL_LABELS, neverRight)))
          .forEach(label -> addRow(table.appendElement("tr"), label));
    }
    if (!confusions.isEmpty()) {
      Html.heading(
          parent,
          "Commonest confusions",
          "Say what sets each of these pairs apart."
              + (evaluation.outOfScope() > 0
                  ? " Texts of (none) fit no label: --other or --min-confidence turns them away."
                  : ""));
      Element table = Html.table(parent).addClass("pairs");
      header(table, "right label", "taken for", "texts");
      for (Confusion confusion : confusions.stream().limit(PAIRS).toList()) {
        Element row = table.appendElement("tr");
        addLabel(row, confusion.right());
        addLabel(row, confusion.assigned());
        row.appendElement("td").text(String.valueOf(confusion.count()));
      }
    }
  }

  private static void header(Element table, String... titles) {
    Element row = table.appendElement("tr");
    List.of(titles).forEach(title -> row.appendElement("th").text(title));
  }

  private void addRow(Element row, LabelCounts label) {
    addLabel(row, label.label());
    row.appendElement("td").addClass("figure").text(Numbers.brief(label.f1()));
    row.appendElement("td").addClass("figure").text(label.correct() + " of " + label.support());
    row.appendElement("td").text(partners(label.label(), Confusion::right, Confusion::assigned));
    row.appendElement("td").text(partners(label.label(), Confusion::assigned, Confusion::right));
  }

  private void addLabel(Element row, @Nullable String name) {
    Element cell = row.appendElement("td");
    cell.appendElement("b").text(EvaluationWriter.name(name));
    if (name != null) {
      Html.note(cell, describe(labels.get(name)));
    }
  }

  private static String describe(@Nullable Label label) {
    if (label == null) {
      return "not among the labels";
    }
    String descriptions =
        label.descriptions().isEmpty()
            ? "no description"
            : Printable.excerpt(String.join("; ", label.descriptions()), DESCRIPTION_CHARACTERS);
    int examples = label.examples().size();
    return examples == 0
        ? descriptions
        : descriptions + " (" + Numbers.count(examples, "example") + ")";
  }

  /** Lists the commonest names on the {@code other} side of a label's confusions. */
  private String partners(
      String label,
      Function<Confusion, @Nullable String> own,
      Function<Confusion, @Nullable String> other) {
    List<Confusion> found = confusions.stream().filter(c -> label.equals(own.apply(c))).toList();
    long rest = found.stream().skip(NAMES_LISTED).mapToLong(Confusion::count).sum();
    return found.stream()
            .limit(NAMES_LISTED)
            .map(c -> EvaluationWriter.name(other.apply(c)) + " (" + c.count() + ")")
            .collect(joining(", "))
        + (rest > 0 ? ", " + rest + " more" : "");
  }
}

package org.dataless.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.index.EsaModel;
import picocli.CommandLine.Command;

/** How much links, markup, signatures and quotations move the labels, cleaned and raw. */
@Command(name = "cleaning", description = "Texts with links, HTML, signatures and quotations.")
final class CleaningSuite extends Suite {
  private static final String CONTACT = "Dana Okafor\nSenior Counsel, Example Holdings\n";
  private static final String DISCLAIMER =
      "This email and any attachments are confidential and intended solely for the addressee. If"
          + " you have received it in error, notify the sender and delete it. Any disclosure is"
          + " prohibited, and the company accepts no liability for its contents.";

  private record Clutter(String name, UnaryOperator<String> addedTo) {}

  private static final List<Clutter> CLUTTER =
      List.of(
          new Clutter(
              "A link", text -> text + " https://www.example.com/index.php?utm_source=feed"),
          new Clutter(
              "A handle and an address", text -> "@tech_desk " + text + " news@example.com"),
          new Clutter(
              "An HTML wrapper",
              text -> "<div class=\"post\"><p style=\"font-family:Arial\">" + text + "</p></div>"),
          new Clutter(
              "`-- `, a name and a disclaimer", text -> text + "\n-- \n" + CONTACT + DISCLAIMER),
          new Clutter(
              "A sign-off, a name and a disclaimer",
              text -> text + "\n\nKind regards,\n" + CONTACT + "\n" + DISCLAIMER),
          new Clutter(
              "A quoted mail about an invoice",
              text ->
                  text
                      + "\n\nOn 3 May, Accounts wrote:\n> Your invoice for April is attached, and"
                      + " payment is overdue.\n> Please pay by card or bank transfer this week."),
          new Clutter(
              "Itself quoted, under \"Thanks, I agree.\"",
              text -> "Thanks, I agree.\n\n> " + text.replace("\n", "\n> ")));

  @Override
  public Integer call() throws Exception {
    Data data = new Data(folder);
    try (EsaModel model = EsaModel.starter()) {
      section("clutter", () -> clutter(data, model));
      section("raw", () -> accuracy(data, model));
      return fill("cleaning.md", "");
    }
  }

  private static MarkdownTable clutter(Data data, EsaModel model) {
    List<String> header = new ArrayList<>();
    List<List<String>> columns = new ArrayList<>();
    for (Task task : data.topics()) {
      if (List.of("AG News", "Yahoo").contains(task.name())) {
        for (boolean raw : List.of(false, true)) {
          header.add(task.name() + (raw ? ", `--raw`" : ""));
          columns.add(changes(task.classifier(model).raw(raw).build(), task.texts()));
        }
      }
    }
    MarkdownTable table = new MarkdownTable("Added to each text", header);
    for (int i = 0; i < CLUTTER.size(); i++) {
      int row = i;
      table.row(CLUTTER.get(i).name(), columns.stream().map(column -> column.get(row)).toList());
    }
    return table;
  }

  /** Returns, for each kind of clutter, the percentage of texts whose label it changes. */
  private static List<String> changes(Classifier classifier, List<String> texts) {
    List<Prediction> before = classifier.classify(texts);
    List<String> cells = new ArrayList<>();
    for (Clutter clutter : CLUTTER) {
      List<Prediction> after = classifier.classify(texts.stream().map(clutter.addedTo()).toList());
      long changed =
          IntStream.range(0, texts.size())
              .filter(i -> !Objects.equals(before.get(i).label(), after.get(i).label()))
              .count();
      cells.add(MarkdownTable.number(100.0 * changed / texts.size(), 1));
    }
    return cells;
  }

  private static MarkdownTable accuracy(Data data, EsaModel model) {
    MarkdownTable table = new MarkdownTable("Set", "Points that cleaning adds");
    for (Task task : data.topicsAndIntents()) {
      double cleaned = task.accuracy(task.predict(task.classifier(model)));
      double raw = task.accuracy(task.predict(task.classifier(model).raw(true)));
      table.row(task.name(), MarkdownTable.change(cleaned - raw, 1));
    }
    return table;
  }
}

package org.dataless.benchmarks;

import static org.dataless.benchmarks.MarkdownTable.number;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.Prediction;
import org.dataless.classifier.evaluation.Evaluation;
import org.dataless.classifier.events.Event;
import org.dataless.classifier.events.TriggerEvaluation;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.AnswerKey;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.input.MarkedTriggers;
import org.dataless.pipeline.labels.LabelSet;
import picocli.CommandLine.Command;

/** Event tagging, beside two sentence encoders. */
@Command(name = "events", description = "Event tagging: sentences, triggers, learning and speed.")
final class EventSuite extends Suite {
  @Override
  public Integer call() throws Exception {
    try (EsaModel model = EsaModel.starter()) {
      Measurements events = new Measurements(new Data(folder), model);
      section("sentences", events::sentences);
      section("details", events::details);
      section("learning", events::learning);
      section("encoders", events::encoders);
      section("speed", events::speed);
      return fill("events.md", "");
    }
  }

  private static final class Measurements {
    private static final int EXAMPLES = 5;
    private static final int DRAWS = 3;

    /** The encoders are slow, so their table has this many sentences of each set. */
    private static final int SAMPLE = 1100;

    private final EsaModel model;
    private final Task m2e2;
    private final Task noEvent;
    private final Task maven;
    private final List<Task> sets;

    /** MAVEN's marked triggers, by sentence. */
    private final Map<String, List<Event>> marked = new HashMap<>();

    Measurements(Data data, EsaModel model) {
      this.model = model;
      m2e2 = data.m2e2();
      noEvent = data.noEvent();
      List<Label> types = LabelSet.read(data.file("events-maven", "labels.tsv"));
      AnswerKey key = new AnswerKey(types);
      List<Task.Text> items = new ArrayList<>();
      for (Document row :
          Corpus.readAll(data.file("events-maven", "docs.jsonl.bz2"), FieldChoice.OBVIOUS)) {
        marked.put(row.text(), Objects.requireNonNullElse(MarkedTriggers.of(row, key), List.of()));
        items.add(new Task.Text(row.text(), Objects.requireNonNullElse(row.labels(), List.of())));
      }
      maven = new Task("MAVEN", types, items);
      Task both = new Task("M2E2, both files", m2e2.labels(), m2e2.plus(noEvent).items());
      sets = List.of(m2e2, both, data.events().get(1), maven);
    }

    private Classifier.Builder tagger(Task task) {
      return task.classifier(model).events(true);
    }

    private List<Prediction> predict(Task task) {
      return task.predict(tagger(task));
    }

    private static String percent(double share) {
      return number(100 * share, 1);
    }

    MarkdownTable sentences() {
      MarkdownTable table =
          new MarkdownTable("Set", "Precision", "Recall", "Micro-F1", "With fitted thresholds");
      for (Task task : sets) {
        List<Prediction> predictions = predict(task);
        Evaluation result = task.evaluate(predictions);
        table.row(
            task.name(),
            percent(result.micro().precision()),
            percent(result.micro().recall()),
            percent(result.microF1()),
            percent(task.crossValidate(predictions).meanF1()));
      }
      return table;
    }

    MarkdownTable details() {
      long tagged = predict(noEvent).stream().filter(one -> one.label() != null).count();
      List<Prediction> moving = predict(m2e2.where(item -> item.right().contains("Movement")));
      long moved = moving.stream().filter(one -> one.labels().contains("Movement")).count();
      TriggerEvaluation triggers = new TriggerEvaluation();
      List<Prediction> predictions = predict(maven);
      for (int i = 0; i < predictions.size(); i++) {
        triggers.add(triggersOf(maven.items().get(i)), predictions.get(i).events());
      }
      return new MarkdownTable("Figure", "%")
          .row(
              "M2E2: no-event sentences that get a tag",
              percent((double) tagged / noEvent.items().size()))
          .row("M2E2: Movement's recall", percent((double) moved / moving.size()))
          .row(
              "MAVEN: right tags whose best trigger is a marked one", percent(triggers.onTrigger()))
          .row("MAVEN: triggers' precision", percent(triggers.precision()))
          .row("MAVEN: triggers' recall", percent(triggers.recall()))
          .row("MAVEN: triggers' F1", percent(triggers.f1()));
    }

    private List<Event> triggersOf(Task.Text item) {
      return marked.getOrDefault(item.text(), List.of());
    }

    MarkdownTable learning() {
      MarkdownTable table =
          new MarkdownTable("Set", "Self-trained", "Five examples: before", "Unmarked", "Marked");
      for (Task task : sets) {
        Classifier trained = tagger(task).build().selfTrain(task.texts());
        double before = 0;
        double unmarked = 0;
        double withMarks = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
          List<Task.Text> shuffled = new ArrayList<>(task.items());
          Collections.shuffle(shuffled, new Random(draw));
          List<Task.Text> pool = shuffled.subList(0, shuffled.size() / 2);
          Task rest = task.with(shuffled.subList(pool.size(), shuffled.size()));
          before += f1(rest) / DRAWS;
          unmarked += f1(taught(rest, pool, false)) / DRAWS;
          withMarks += task.equals(maven) ? f1(taught(rest, pool, true)) / DRAWS : 0;
        }
        table.row(
            task.name(),
            percent(task.evaluate(trained.classify(task.texts())).microF1()),
            percent(before),
            percent(unmarked),
            task.equals(maven) ? percent(withMarks) : "");
      }
      return table;
    }

    private double f1(Task task) {
      return task.evaluate(tagger(task).build().classify(task.texts())).microF1();
    }

    private Task taught(Task task, List<Task.Text> pool, boolean marks) {
      UnaryOperator<Label> teach =
          label ->
              label.withExamples(
                  pool.stream()
                      .filter(item -> item.right().contains(label.name()))
                      .limit(EXAMPLES)
                      .map(item -> marks ? withMark(item, label.name()) : item.text())
                      .toList());
      return task.withLabels(task.labels().stream().map(teach).toList());
    }

    private String withMark(Task.Text item, String label) {
      String text = item.text();
      return triggersOf(item).stream()
          .filter(event -> event.label().equals(label))
          .map(
              event ->
                  text.substring(0, event.start())
                      + "[["
                      + event.text()
                      + "]]"
                      + text.substring(event.end()))
          .findFirst()
          .orElse(text);
    }

    MarkdownTable encoders() {
      List<Task> samples =
          sets.stream().map(task -> task.with(Texts.spread(task.items(), SAMPLE))).toList();
      MarkdownTable table =
          new MarkdownTable("Tagger", "Thresholds", samples.stream().map(Task::name).toList());
      table.row("dataless", "default", samples.stream().map(task -> percent(f1(task))).toList());
      addRows(table, "dataless", samples, this::predict);
      for (Encoder encoder : List.of(Encoder.MINILM, Encoder.E5)) {
        addRows(table, encoder.name, samples, encoder::predict);
      }
      return table;
    }

    private static void addRows(
        MarkdownTable table,
        String name,
        List<Task> tasks,
        Function<Task, List<Prediction>> tagger) {
      List<String> single = new ArrayList<>();
      List<String> fitted = new ArrayList<>();
      for (Task task : tasks) {
        List<Prediction> predictions = tagger.apply(task);
        single.add(
            percent(
                IntStream.range(0, 200)
                    .mapToDouble(
                        step -> task.countPairs(predictions, step / 200.0).positives().f1())
                    .max()
                    .orElse(0)));
        fitted.add(percent(task.crossValidate(predictions).meanF1()));
      }
      table.row(name, "the best single one", single).row(name, "fitted for each type", fitted);
    }

    MarkdownTable speed() {
      MarkdownTable table =
          new MarkdownTable(
              "Sentences", "Types", "`classify`, a second", "`--events`, a second", "Ratio");
      for (Task task : List.of(sets.get(1), maven)) {
        double topics = rate(task, false);
        double events = rate(task, true);
        table.row(
            task.name(),
            task.labels().size(),
            number(topics, 0),
            number(events, 0),
            number(events / topics, 2));
      }
      return table;
    }

    /** The caches of words are warmed on the set's own sentences, as a long corpus warms them. */
    private static double rate(Task task, boolean events) {
      return 1
          / new Timing(1)
              .perText(
                  starter -> task.classifier(starter).events(events).build()::classify,
                  task.texts(),
                  task.texts());
    }
  }
}

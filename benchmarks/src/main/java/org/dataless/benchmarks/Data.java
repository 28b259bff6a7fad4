package org.dataless.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.dataless.classifier.Label;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.input.PairFile;
import org.dataless.pipeline.labels.LabelSet;

/** Loads the data sets, each file once, through the command's own readers. */
final class Data {
  static final String NEWSGROUPS = "20newsgroups";
  static final String CLINC = "clinc150";
  static final String M2E2 = "events-m2e2";

  final Path folder;
  private final Map<Path, List<Task.Text>> read = new HashMap<>();

  Data(Path folder) {
    this.folder = folder;
  }

  Path file(String set, String name) {
    return folder.resolve("eval").resolve(set).resolve(name);
  }

  Path keywords() {
    return file(NEWSGROUPS, "labels-keywords.tsv");
  }

  /** Returns the 7,532 test messages, with Song and Roth's keywords. */
  Task newsgroups() {
    return task("20NG keywords", NEWSGROUPS, "labels-keywords.tsv", "docs.jsonl.bz2");
  }

  /** Returns the same messages, with the names of Chang et al. */
  Task newsgroupsByName() {
    return task("20NG names", NEWSGROUPS, "labels-names.tsv", "docs.jsonl.bz2");
  }

  /** Returns the other 11,314 messages, with the keywords. */
  Task moreNewsgroups() {
    return task("20NG keywords", NEWSGROUPS, "labels-keywords.tsv", "more-docs.jsonl.bz2");
  }

  /** Returns Song and Roth's four two-way tasks, on all messages, in the order of their Table 2. */
  List<Task> twoWay() {
    List<Task> tasks = new ArrayList<>();
    for (String rival : List.of("sci.electronics", "rec.motorcycles")) {
      Task pair = newsgroupsByName().plus(moreNewsgroups()).among("rec.autos", rival);
      String name = "autos / " + rival.substring(rival.indexOf('.') + 1);
      tasks.add(new Task(name, pair.labels(), pair.items()));
      tasks.add(new Task(name + ", 1/16", pair.labels(), pair.split(16).items()));
    }
    return tasks;
  }

  List<Task> topics() {
    return List.of(
        newsgroups(),
        newsgroupsByName(),
        agNews(),
        task("DBpedia", "dbpedia14"),
        task("Yahoo", "yahoo"),
        task("R8", "r8"));
  }

  /** Returns the sets of topics and intents, each once and without the texts out of scope. */
  List<Task> topicsAndIntents() {
    List<Task> tasks = new ArrayList<>(topics());
    tasks.remove(1);
    tasks.addAll(List.of(snips(), clinc().inScope()));
    return tasks;
  }

  Task agNews() {
    return task("AG News", "agnews");
  }

  Task m2e2() {
    return task("M2E2", M2E2);
  }

  Task noEvent() {
    return task("M2E2", M2E2, "labels.tsv", "no-event.jsonl");
  }

  List<Task> events() {
    return List.of(m2e2(), task("RAMS", "events-rams"));
  }

  Task sst2() {
    return task("SST-2", "sst2");
  }

  Task snips() {
    return task("SNIPS", "snips");
  }

  /** Returns the test queries, of which 1,000 are out of scope. */
  Task clinc() {
    return task("CLINC", CLINC);
  }

  Task clincValidation() {
    return task("CLINC", CLINC, "labels.tsv", "val.jsonl");
  }

  Task shashavali() {
    return task("Shashavali", "shashavali");
  }

  /** Returns a set's labels, each with its five examples. */
  List<Label> taught(String set) {
    return labels(set, "labels.tsv").addExamples(file(set, "train.jsonl")).labels();
  }

  /** Returns a set's labels, and their parents. */
  List<Label> hierarchy(String set, String labels) {
    return labels(set, labels).addHierarchy(file(set, "hierarchy.tsv")).labels();
  }

  /** Returns the 20 newsgroups' labels and then some of the starter's titles, 1,000 in all. */
  List<Label> thousandLabels() {
    try (EsaModel model = EsaModel.starter()) {
      List<String> titles =
          IntStream.range(0, model.conceptCount())
              .mapToObj(model::title)
              .filter(title -> title.matches("[A-Za-z ]+"))
              .filter(title -> ModelFiles.of(model).lexicon().analyze(title).termBag().size() > 0)
              .toList();
      List<Label> labels = new ArrayList<>(newsgroups().labels());
      Texts.spread(titles, 1000 - labels.size())
          .forEach(title -> labels.add(Label.of("topic-" + labels.size(), title)));
      return labels;
    }
  }

  Judgements judgements(String set) {
    return new Judgements(PairFile.readAll(file(set, "pairs.tsv")));
  }

  Task task(String name, String set) {
    return task(name, set, "labels.tsv", "docs.jsonl");
  }

  Task task(String name, String set, String labels, String texts) {
    return new Task(
        name, labels(set, labels).labels(), read.computeIfAbsent(file(set, texts), Data::texts));
  }

  private LabelSet labels(String set, String name) {
    return new LabelSet().addFile(file(set, name));
  }

  private static List<Task.Text> texts(Path file) {
    return Corpus.readAll(file, new FieldChoice(List.of("text"), null, "labels", true)).stream()
        .map(row -> new Task.Text(row.text(), Objects.requireNonNullElse(row.labels(), List.of())))
        .toList();
  }
}

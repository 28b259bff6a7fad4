package org.dataless.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.dataless.benchmarks.MarkdownTable.number;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.model.ModelFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Measures the language packs and the language check. */
@Command(name = "languages", description = "Other languages: languages.md.")
final class LanguageSuite extends Suite {
  private static final List<String> CODES =
      List.of("en", "de", "fr", "es", "it", "pt", "nl", "ru", "zh");
  private static final Path LABELS = PAGES.resolve("languages-labels.tsv");

  @Option(names = "--python", description = "A Python that has sentence-transformers.")
  String python = "python3";

  @Override
  public Integer call() throws Exception {
    Data data = new Data(folder);
    try (EsaModel model = EsaModel.starter()) {
      Lexicon lexicon = ModelFiles.of(model).lexicon();
      section("accuracy", () -> accuracy(data, model));
      section("peer", () -> peerAccuracy(data));
      section("english", () -> english(data, lexicon));
      section("no-pack", () -> withoutPack(lexicon));
      section("speed", () -> speed(data));
      return fill("languages.md", "");
    }
  }

  /** Returns SIB-200 in one language, with its labels in another. */
  private static Task task(Data data, String code, String labelCode) {
    List<String[]> rows;
    try (Stream<String> lines = Files.lines(LABELS)) {
      rows = lines.map(line -> line.split("\t", -1)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int column = List.of(rows.get(0)).indexOf(labelCode);
    return data.task(code, "sib200", "labels.tsv", code + ".jsonl")
        .withLabels(rows.stream().skip(1).map(row -> Label.of(row[0], row[column])).toList());
  }

  private static MarkdownTable byLanguage() {
    return new MarkdownTable("", CODES, "Mean of the eight");
  }

  private static List<String> cells(int decimals, ToDoubleFunction<String> figure) {
    double[] figures = CODES.stream().mapToDouble(figure).toArray();
    List<String> cells = new ArrayList<>();
    Arrays.stream(figures).forEach(value -> cells.add(number(value, decimals)));
    cells.add(number(Arrays.stream(figures).skip(1).average().orElseThrow(), decimals));
    return cells;
  }

  private static MarkdownTable accuracy(Data data, EsaModel model) {
    ToDoubleFunction<Task> accuracy = task -> task.accuracy(task.predict(task.classifier(model)));
    Lexicon lexicon = ModelFiles.of(model).lexicon();
    ToDoubleFunction<String> found =
        code ->
            task(data, code, "en").texts().stream()
                .map(text -> Objects.requireNonNullElse(lexicon.analyze(text).language(), "en"))
                .mapToDouble(language -> language.equals(code) ? 100 : 0)
                .average()
                .orElseThrow();
    return byLanguage()
        .row("English labels", cells(1, code -> accuracy.applyAsDouble(task(data, code, "en"))))
        .row("Translated labels", cells(1, code -> accuracy.applyAsDouble(task(data, code, code))))
        .row("Language found", cells(1, found));
  }

  private MarkdownTable peerAccuracy(Data data) throws IOException, InterruptedException {
    List<double[]> peer = peer(data, "accuracy");
    return byLanguage()
        .row("English labels", cells(1, code -> peer.get(CODES.indexOf(code))[0]))
        .row("Translated labels", cells(1, code -> peer.get(CODES.indexOf(code))[1]));
  }

  /** Returns the peer's figures for each language. */
  private List<double[]> peer(Data data, String measure) throws IOException, InterruptedException {
    Path script = PAGES.resolve("python/language_peer.py");
    List<String> command =
        MarkdownTable.flatten(
            List.of(python, script, measure, data.file("sib200", ""), LABELS, CODES));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new BadInputException(script + " failed. --python names another interpreter.");
    }
    return output
        .lines()
        .map(
            line ->
                Stream.of(line.strip().split(" ", -1)).mapToDouble(Double::parseDouble).toArray())
        .toList();
  }

  private static MarkdownTable english(Data data, Lexicon lexicon) {
    MarkdownTable table = new MarkdownTable("Set", "Texts", "Translated", "Left without a label");
    List<Task> tasks = new ArrayList<>(data.topics());
    tasks.removeIf(task -> task.name().equals(data.newsgroupsByName().name()));
    tasks.addAll(List.of(data.snips(), data.clinc(), data.m2e2().plus(data.noEvent())));
    for (Task task : tasks) {
      List<Tokens> other =
          task.texts().stream().map(lexicon::analyze).filter(t -> t.language() != null).toList();
      long refused = other.stream().filter(Tokens::isForeign).count();
      table.row(task.name(), number(task.items().size(), 0), other.size() - refused, refused);
    }
    return table;
  }

  private MarkdownTable withoutPack(Lexicon lexicon) throws IOException {
    MarkdownTable table = new MarkdownTable("Language", "Sentences", "Left without a label, %");
    int all = 0;
    long allRefused = 0;
    try (Stream<Path> listed = Files.list(folder.resolve("languages"))) {
      List<Path> files = listed.sorted().toList();
      for (Path file : files) {
        List<String> texts = Files.readAllLines(file);
        long refused = texts.stream().map(lexicon::analyze).filter(Tokens::isForeign).count();
        all += texts.size();
        allRefused += refused;
        if (refused < 0.95 * texts.size()) {
          String name = file.getFileName().toString().replace(".txt", "");
          table.row(name, texts.size(), number(100.0 * refused / texts.size(), 1));
        }
      }
      return table.row("All " + files.size(), number(all, 0), number(100.0 * allRefused / all, 1));
    }
  }

  private MarkdownTable speed(Data data) throws IOException, InterruptedException {
    List<double[]> peer = peer(data, "speed");
    return byLanguage()
        .row("dataless", cells(0, code -> rate(task(data, code, "en"))))
        .row("Multilingual MiniLM", cells(0, code -> peer.get(CODES.indexOf(code))[0]));
  }

  /** Returns the warm sentences a second, with every word met before, as in a long corpus. */
  private static double rate(Task task) {
    List<String> repeated = Stream.generate(task::texts).limit(50).flatMap(List::stream).toList();
    return 1
        / new Timing(1)
            .perText(
                model -> {
                  Classifier classifier = task.classifier(model).build();
                  return classifier::classify;
                },
                task.texts(),
                repeated);
  }
}

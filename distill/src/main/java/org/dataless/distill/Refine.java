package org.dataless.distill;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.dataless.builder.clean.Articles;
import org.dataless.builder.events.WordNet;
import org.dataless.encoder.TextEncoder;
import org.dataless.formats.InputFile;
import org.dataless.index.BadInputException;
import org.dataless.index.model.ModelFiles;
import org.dataless.index.model.ModelWriter;
import org.dataless.index.store.Subwords;
import org.dataless.index.store.WordTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Teaches a model's fitted word table more, so that classifiers saved with it still work. */
@Command(
    name = "distill/run refine",
    description = "Refines a model's word table, keeping its rows and axes, and adds rows.",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    sortOptions = false)
final class Refine implements Callable<Integer> {
  /** The rows have been fitted before, so their first steps are shorter than a new table's. */
  private static final float FIRST_SQUARES = 5;

  @Option(names = "--model", required = true, description = "The model to refine.")
  private Path model;

  @Option(names = "--output", required = true, description = "The new model's folder.")
  private Path output;

  @Option(
      names = "--text",
      required = true,
      arity = "1..*",
      description = "Texts to fit, one a line; a file for each kind.")
  private List<Path> texts;

  @Option(
      names = "--vocabulary",
      arity = "1..*",
      description = "Edited text, which only suggests new words.")
  private List<Path> vocabularies = List.of();

  @Option(names = "--wordnet", required = true, description = "The folder of WordNet's database.")
  private Path wordNet;

  @Option(
      names = "--articles",
      required = true,
      arity = "1..*",
      description = "English articles, as for build.")
  private List<Path> articles;

  @Option(names = "--words", description = "Rows to add for words.")
  private int words = 5800;

  @Option(names = "--pairs", description = "Rows to add for word pairs.")
  private int pairs = 2000;

  @Option(names = "--epochs", description = "Passes over the texts.")
  private int epochs = 3;

  @Mixin private final TeacherOptions teachers = new TeacherOptions();

  @Override
  public Integer call() throws IOException {
    if (words < 0 || pairs < 0 || epochs < 1 || teachers.threads < 1) {
      throw new BadInputException("--words and --pairs must be at least 0, and the others 1");
    } else if (Files.exists(output)) {
      throw new BadInputException(output + ": exists already. Name a new folder.");
    }
    ModelFiles base = ModelFiles.open(model);
    if (!base.words().fitted()) {
      throw new BadInputException(model + ": its word table was not fitted by distill/run");
    }
    // Made first, so that a folder that cannot be written is found before the encoding.
    Path part = Files.createDirectory(Path.of(output + "." + ProcessHandle.current().pid()));
    try {
      write(part, base, refine(base));
      Files.move(part, output, ATOMIC_MOVE);
    } finally {
      FileUtils.deleteDirectory(part.toFile());
    }
    return 0;
  }

  private Student refine(ModelFiles base) throws IOException {
    WordNet senses = new WordNet(wordNet);
    NewWords unknown = new NewWords(base.lexicon());
    List<List<String>> kinds = new ArrayList<>();
    for (Path file : texts) {
      kinds.add(lines(file));
      unknown.add(kinds.get(kinds.size() - 1), false);
    }
    for (Path file : vocabularies) {
      unknown.add(lines(file), true);
    }
    List<String> added = unknown.commonest(words);

    Student table = new Student(base.words());
    List<TextEncoder> encoders = teachers.open();
    List<String> anchors = Axes.anchors(table.words());
    Axes axes =
        new Axes(
            encode(anchors, encoders), anchors.stream().map(w -> table.row(table.id(w))).toList());
    // New words are centred together with the anchors, as the table's words were.
    List<String> single = new ArrayList<>(added);
    single.addAll(anchors);
    List<float[]> starts = axes.project(encode(single, encoders));
    IntStream.range(0, added.size()).forEach(i -> table.add(added.get(i), starts.get(i)));

    Contexts contexts = new Contexts(table);
    Articles.forEach(articles, teachers.threads, article -> contexts.add(article.text()));
    List<float[]> targets = new ArrayList<>();
    kinds.forEach(kind -> targets.addAll(axes.project(encode(kind, encoders))));
    List<String> all = kinds.stream().flatMap(List::stream).toList();
    table.addPairs(all, pairs);
    double cosine = table.fit(all, targets, epochs, FIRST_SQUARES);
    System.err.printf("Mean cosine with the teachers on the training texts: %.3f%n", cosine);
    Hyponyms.apply(senses, table);
    contexts.apply();
    return table;
  }

  private List<float[]> encode(List<String> kind, List<TextEncoder> encoders) {
    System.err.printf("Encoding %,d texts%n", kind.size());
    return Targets.encode(kind, encoders, teachers.threads);
  }

  private static List<String> lines(Path file) throws IOException {
    try (InputFile in = InputFile.open(file)) {
      List<String> lines =
          new BufferedReader(in.reader()).lines().filter(line -> !line.isBlank()).toList();
      if (lines.isEmpty()) {
        throw new BadInputException(file + ": holds no text");
      }
      return lines;
    }
  }

  private void write(Path folder, ModelFiles base, Student table) throws IOException {
    try (WordTable.Writer out =
        new WordTable.Writer(folder, base.words().dimension(), true, Subwords.NONE)) {
      for (int row = 0; row < table.size(); row++) {
        out.add(table.name(row), table.row(row));
      }
    }
    Map<String, String> sources = new LinkedHashMap<>();
    addChecksums(sources, "refined.text.", texts);
    addChecksums(sources, "refined.vocabulary.", vocabularies);
    addChecksums(
        sources,
        "refined.wordnet.",
        List.of(wordNet.resolve("data.noun"), wordNet.resolve("data.verb")));
    sources.put(
        "refined.settings",
        "%s words and %s pairs added, %s epochs".formatted(words, pairs, epochs));
    ModelWriter.finishSuccessor(folder, base, sources, teachers.threads);
  }

  private static void addChecksums(Map<String, String> entries, String key, List<Path> files)
      throws IOException {
    for (int i = 0; i < files.size(); i++) {
      try (InputStream in = Files.newInputStream(files.get(i))) {
        entries.put(
            key + (i + 1), files.get(i).getFileName() + " sha256 " + DigestUtils.sha256Hex(in));
      }
    }
  }
}

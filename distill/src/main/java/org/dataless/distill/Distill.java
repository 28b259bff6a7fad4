package org.dataless.distill;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.dataless.builder.clean.Articles;
import org.dataless.encoder.TextEncoder;
import org.dataless.index.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code distill/run}. */
@Command(
    name = "distill/run",
    description = "Fits word vectors to sentence encoders, for 'dataless build --vectors FILE'.",
    footer = "'distill/run refine' teaches the table of an existing model more.",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    sortOptions = false)
public final class Distill implements Callable<Integer> {
  private static final float FIRST_SQUARES = 0.5f;

  @Parameters(
      arity = "1..*",
      paramLabel = "SOURCE",
      description = "English articles, as for build.")
  private List<Path> sources;

  @Option(names = "--output", required = true, description = "The vector file to write.")
  private Path output;

  @Option(names = "--words", description = "Rows for the commonest words.")
  private int words = 70_000;

  @Option(names = "--pairs", description = "Rows for the commonest word pairs.")
  private int pairs = 20_000;

  @Option(names = "--dimension", description = "The length of a row.")
  private int dimension = 256;

  @Option(names = "--sentences", description = "Sentences to encode; other texts go in proportion.")
  private int sentences = 160_000;

  @Option(names = "--epochs", description = "Passes over the texts.")
  private int epochs = 4;

  @Mixin private final TeacherOptions teachers = new TeacherOptions();

  /** Runs the command. */
  public static void main(String[] arguments) {
    System.exit(run(arguments));
  }

  static int run(String... arguments) {
    // Not a subcommand of picocli's, which would ask for this command's required options too.
    boolean refine = arguments.length > 0 && arguments[0].equals("refine");
    return new CommandLine(refine ? new Refine() : new Distill())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              boolean input = failure instanceof BadInputException;
              command.getErr().println("distill: " + (input ? failure.getMessage() : failure));
              return input ? 2 : 1;
            })
        .execute(Arrays.copyOfRange(arguments, refine ? 1 : 0, arguments.length));
  }

  @Override
  public Integer call() throws IOException {
    if (words < 1
        || pairs < 0
        || dimension < 1
        || sentences < 1
        || epochs < 1
        || teachers.threads < 1) {
      throw new BadInputException("--pairs must be at least 0, and the other numbers at least 1");
    }
    // Made first, so that a folder that cannot be written is found before the encoding.
    Path part = Files.createTempFile(output.toAbsolutePath().getParent(), "vectors", ".part");
    try {
      Student student = teach(read());
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(part))) {
        student.write(out);
      }
      Files.move(part, output, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(part);
    }
    return 0;
  }

  private Map<String, List<String>> read() {
    Curriculum curriculum = new Curriculum(sentences);
    Articles.forEach(
        sources, teachers.threads, article -> curriculum.add(article.title(), article.text()));
    Map<String, List<String>> sets = curriculum.sets(words);
    if (!sets.containsKey(Curriculum.WORDS)) {
      throw new BadInputException("The sources hold no article with words in it: " + sources);
    }
    return sets;
  }

  private Student teach(Map<String, List<String>> sets) {
    List<List<float[]>> targets = new ArrayList<>();
    List<TextEncoder> encoders = teachers.open();
    sets.forEach(
        (name, texts) -> {
          System.err.printf("Encoding %,d %s%n", texts.size(), name);
          targets.add(Targets.encode(texts, encoders, teachers.threads));
        });
    Targets.reduce(targets, dimension);
    List<String> texts = sets.values().stream().flatMap(List::stream).toList();
    // The vocabulary is the first set.
    Student student = new Student(sets.values().iterator().next(), targets.get(0));
    student.addPairs(texts, pairs);
    double cosine =
        student.fit(texts, targets.stream().flatMap(List::stream).toList(), epochs, FIRST_SQUARES);
    System.err.printf("Mean cosine with the teachers on the training texts: %.3f%n", cosine);
    return student;
  }
}

package org.dataless.spark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.options.OptionType;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import scala.jdk.javaapi.OptionConverters;

/** The job for spark-submit. It exits with 2 on wrong usage or bad input, as the command does. */
@Command(
    name = "spark-submit dataless-spark.jar",
    description = "Label Parquet, CSV or JSON Lines files, and write their rows with the answers.",
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100)
public final class ClassifyJob implements Callable<Integer> {
  private final DatalessTransformer transformer = new DatalessTransformer();
  private final Map<ClassifierOption<?>, OptionSpec> declared = new LinkedHashMap<>();

  @Parameters(paramLabel = "INPUT", arity = "1..*", description = "Files, folders or globs.")
  List<String> inputs = new ArrayList<>();

  @Option(names = "--output", paramLabel = "DIR", required = true, description = "A new folder.")
  String output;

  @Option(names = "--labels", paramLabel = "FILE", description = "A label file.")
  @Nullable String labelFile;

  @Option(names = "--label", paramLabel = "NAME[=DESCRIPTION]", description = "Repeat for more.")
  List<String> labels = new ArrayList<>();

  @Option(
      names = "--examples",
      paramLabel = "FILE",
      description = "Example texts, with their labels.")
  @Nullable String examples;

  @Option(
      names = "--hierarchy",
      paramLabel = "FILE",
      description = "A parent and a child on each line.")
  @Nullable String hierarchy;

  @Option(
      names = "--classifier",
      paramLabel = "FILE",
      description = "What 'dataless classify --labels LABELS --save FILE' wrote.")
  @Nullable String classifier;

  @Option(names = "--model", paramLabel = "DIR", description = "Default: the starter model.")
  @Nullable String model;

  @Option(names = "--text-field", paramLabel = "F", description = "Default: text.")
  String textField = "text";

  @Option(
      names = "--input-format",
      paramLabel = "F",
      description = "parquet, csv or json. Default: by the inputs' ending, or else parquet.")
  @Nullable FrameFormat inputFormat;

  @Option(names = "--format", paramLabel = "F", description = "The same for the output.")
  @Nullable FrameFormat outputFormat;

  @Option(
      names = "--schema",
      paramLabel = "DDL",
      description = "The columns to read, as in 'id STRING, text STRING'.")
  @Nullable String schema;

  @Option(names = "--read-option", paramLabel = "KEY=VALUE", description = "For Spark's reader.")
  Map<String, String> readOptions = new HashMap<>();

  @Option(names = "--write-option", paramLabel = "KEY=VALUE", description = "For Spark's writer.")
  Map<String, String> writeOptions = new HashMap<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private ClassifyJob() {}

  /** Gives each of a classifier's options a flag. */
  @Spec
  void addOptions(CommandSpec command) {
    for (ClassifierOption<?> option : ClassifierOption.all()) {
      OptionSpec spec =
          OptionSpec.builder(option.flag())
              .type(option.type().given() == Path.class ? String.class : option.type().given())
              .paramLabel(option.placeholder())
              .description(option.description())
              .build();
      command.addOption(spec);
      declared.put(option, spec);
    }
  }

  /** Runs the job. */
  public static void main(String[] args) {
    int code = commandLine().execute(args);
    OptionConverters.toJava(SparkSession.getDefaultSession()).ifPresent(SparkSession::stop);
    // YARN takes any call of exit for a failure.
    if (code != ExitCode.OK) {
      System.exit(code);
    }
  }

  static CommandLine commandLine() {
    return new CommandLine(new ClassifyJob())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler(
            (e, line, parsed) -> {
              line.getErr().println("dataless: " + complaint(e).orElseThrow(() -> e));
              return ExitCode.USAGE;
            });
  }

  @Override
  public Integer call() throws IOException {
    boolean hasLabels =
        !labels.isEmpty() || Stream.of(labelFile, examples, hierarchy).anyMatch(Objects::nonNull);
    if (hasLabels == (classifier != null)) {
      throw new BadInputException(
          "give either labels, as with --labels FILE, or a saved --classifier");
    }
    FrameFormat format = inputFormat();
    SparkSession spark = SparkSession.builder().getOrCreate();
    if (new StoredFile(spark, output).exists()) {
      throw new BadInputException(output + ": already exists. Name a new folder");
    }
    setLabels();
    transformer.setInputCol(textField);
    write(spark, format, new JobClassifier(spark, transformer, setOptions(), classifier != null));
    return ExitCode.OK;
  }

  private void write(SparkSession spark, FrameFormat format, JobClassifier labeller) {
    FrameFormat written = outputFormat != null ? outputFormat : formatOf(output);
    String[] paths = inputs.toArray(String[]::new);
    SaveMode mode = SaveMode.ErrorIfExists;
    if (format == FrameFormat.JSON && written == FrameFormat.JSON && isPlainJson()) {
      Dataset<Row> lines = spark.read().text(paths);
      StructType keys = LineAppender.firstKeys(lines, textField);
      if (keys != null) {
        if (labeller.appender(keys, textField).write(spread(lines), writeOptions, output)) {
          return;
        }
        // What is in the folder now is that attempt's.
        mode = SaveMode.Overwrite;
      }
    }
    Dataset<Row> rows = spread(format.read(spark, readOptions, schema, paths));
    written.writer(labeller.label(rows)).options(writeOptions).mode(mode).save(output);
  }

  /** Returns whether no option asks for Spark's own JSON reader or writer. */
  private boolean isPlainJson() {
    return schema == null
        && readOptions.isEmpty()
        && Set.of("compression").containsAll(writeOptions.keySet());
  }

  /** One compressed or CSV file is one partition, and would keep one core busy. */
  private static Dataset<Row> spread(Dataset<Row> rows) {
    int cores = rows.sparkSession().sparkContext().defaultParallelism();
    int partitions = rows.queryExecution().toRdd().getNumPartitions();
    return 2 * partitions <= cores ? rows.repartition(cores) : rows;
  }

  private FrameFormat inputFormat() {
    if (inputFormat != null) {
      return inputFormat;
    } else if (inputs.stream().map(ClassifyJob::formatOf).distinct().count() > 1) {
      throw new BadInputException("the inputs' endings name different formats. Give one a run");
    }
    return formatOf(inputs.get(0));
  }

  private static FrameFormat formatOf(String path) {
    return FrameFormat.of(path).orElse(FrameFormat.PARQUET);
  }

  private void setLabels() {
    List<String[]> parts = labels.stream().map(label -> label.split("=", 2)).toList();
    transformer
        .setLabels(parts.stream().map(p -> p[0].strip()).toArray(String[]::new))
        .setDescriptions(parts.stream().map(p -> p.length > 1 ? p[1] : "").toArray(String[]::new));
    Optional.ofNullable(labelFile).ifPresent(transformer::setLabelFile);
    Optional.ofNullable(examples).ifPresent(transformer::setExamples);
    Optional.ofNullable(hierarchy).ifPresent(transformer::setHierarchy);
    Optional.ofNullable(classifier).ifPresent(transformer::setClassifier);
    Optional.ofNullable(model).ifPresent(transformer::setModelPath);
  }

  /** Passes the classifier's options on as parameters, and returns them. */
  private ClassifierOptions setOptions() {
    ClassifierOptions options = ClassifierOptions.NONE;
    for (ClassifierOption<?> option : declared.keySet()) {
      Object value = declared.get(option).getValue();
      if (option == ClassifierOption.GLOSSARY) {
        Optional.ofNullable((String) value).ifPresent(transformer::setGlossary);
        continue;
      }
      options = options.read(option, option.flag(), value);
      if (value != null && DatalessParams.offered().contains(option)) {
        // Spark's parameter is a number, where the flag may also be "all".
        transformer.with(
            DatalessParams.nameOf(option),
            option == ClassifierOption.TOP
                ? OptionType.COUNT_OR_ALL.read(option.flag(), value)
                : value);
      }
    }
    return options;
  }

  /** Returns what is wrong with the input, if that is why the job failed. */
  private static Optional<String> complaint(Exception e) {
    if (e instanceof BadInputException || e instanceof AnalysisException) {
      return Optional.ofNullable(e.getMessage());
    }
    // Spark's outer failure names the file, and the innermost the cause.
    return ExceptionUtils.stream(e)
        .filter(
            cause ->
                cause instanceof SparkThrowable failure
                    && String.valueOf(failure.getCondition())
                        .matches(".*(MALFORMED|READ_FILE|INVALID_JSON).*"))
        .findFirst()
        .map(cause -> firstLine(cause) + "\n" + firstLine(ExceptionUtils.getRootCause(cause)));
  }

  private static String firstLine(Throwable e) {
    return String.valueOf(e.getMessage()).lines().findFirst().orElse("");
  }
}

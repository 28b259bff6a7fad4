package org.dataless.spark;

import static org.apache.spark.sql.functions.regexp_replace;
import static org.apache.spark.sql.functions.to_json;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.dataless.formats.Formulas;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** The job's file formats, with the options that keep Spark from dropping or changing data. */
enum FrameFormat {
  PARQUET("parquet"),
  CSV("csv"),
  JSON("json|jsonl|ndjson");

  private final Pattern fileName;

  FrameFormat(String extensions) {
    fileName = Pattern.compile("(?i)\\.(" + extensions + ")(\\.(gz|bz2|zst))?/*$");
  }

  /** Returns the format that a path's ending names. */
  static Optional<FrameFormat> of(String path) {
    return Arrays.stream(values()).filter(f -> f.fileName.matcher(path).find()).findFirst();
  }

  /** Reads files. {@code options} override ours, and a null {@code schema} is taken from them. */
  Dataset<Row> read(
      SparkSession spark, Map<String, String> options, @Nullable String schema, String... paths) {
    if (this == JSON && !namesAny(options, "multiLine", "encoding", "mode")) {
      LineChecks.json(spark.read().options(options).text(paths));
    }
    DataFrameReader reader = spark.read().format(id()).options(strictOptions()).options(options);
    if (schema != null) {
      reader.schema(schema);
    } else if (this == JSON) {
      // A bad line is left for the reading itself, which names its file. Inference does not.
      StructType found =
          spark.read().option("mode", "DROPMALFORMED").options(options).json(paths).schema();
      if (found.isEmpty()) {
        throw new BadInputException(
            String.join(", ", paths)
                + ": no line is a JSON object. For an array over many lines, add --read-option"
                + " multiLine=true");
      }
      reader.schema(found);
    }
    if (this == CSV && !namesAny(options, "quote", "escape", "encoding")) {
      LineChecks.csv(spark.read().options(options).text(paths));
    }
    Dataset<Row> rows = reader.load(paths);
    if (this == CSV && rows.columns().length == 1 && rows.columns()[0].matches(".*[;|\\t].*")) {
      throw new BadInputException(
          "%s: the header '%s' has no comma. Name the separator, as in --read-option sep=';'"
              .formatted(String.join(", ", paths), rows.columns()[0]));
    }
    return rows;
  }

  /** Spark takes its options' names in any case. */
  private static boolean namesAny(Map<String, String> options, String... names) {
    return Stream.of(names)
        .anyMatch(name -> options.keySet().stream().anyMatch(name::equalsIgnoreCase));
  }

  private Map<String, String> strictOptions() {
    return switch (this) {
      case PARQUET -> Map.of("mergeSchema", "true");
      case JSON -> Map.of("mode", "FAILFAST");
      case CSV ->
          Map.of(
              "mode", "FAILFAST",
              "header", "true",
              "enforceSchema", "false",
              "multiLine", "true",
              "escape", "\"",
              "unescapedQuoteHandling", "RAISE_ERROR");
    };
  }

  DataFrameWriter<Row> writer(Dataset<Row> rows) {
    return switch (this) {
      case PARQUET -> rows.write().format(id());
      case JSON -> rows.write().format(id()).option("ignoreNullFields", false);
      case CSV ->
          rows.select(
                  Arrays.stream(rows.schema().fields())
                      .map(FrameFormat::cell)
                      .toArray(Column[]::new))
              .write()
              .format(id())
              .option("header", true)
              .option("escape", "\"")
              .option("ignoreLeadingWhiteSpace", false)
              .option("ignoreTrailingWhiteSpace", false);
    };
  }

  private static Column cell(StructField field) {
    Column cell = FrameColumns.named(field.name());
    DataType type = field.dataType();
    if (type instanceof StringType) {
      cell = regexp_replace(cell, Formulas.START.pattern(), Formulas.GUARD);
    } else if (type instanceof ArrayType || type instanceof MapType || type instanceof StructType) {
      cell = to_json(cell);
    }
    return cell.as(Formulas.guard(field.name()));
  }

  private String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}

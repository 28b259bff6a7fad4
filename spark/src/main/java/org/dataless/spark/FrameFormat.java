package org.dataless.spark;

import static org.apache.spark.sql.functions.bool_and;
import static org.apache.spark.sql.functions.bool_or;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.is_valid_utf8;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.regexp_count;
import static org.apache.spark.sql.functions.regexp_replace;
import static org.apache.spark.sql.functions.sum;
import static org.apache.spark.sql.functions.to_json;

import java.util.Arrays;
import java.util.List;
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

  /** Matches a line that ends inside a quoted cell, which an inch mark in mid-cell does not. */
  private static final String OPENS_A_CELL = "(^|[,;|\\t])\"([^\"]++|\"\")*+$";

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
    if (this == CSV && Stream.of("quote", "escape", "encoding").noneMatch(options::containsKey)) {
      requireWellFormed(spark.read().options(options).text(paths));
    }
    Dataset<Row> rows = reader.load(paths);
    if (this == CSV && rows.columns().length == 1 && rows.columns()[0].matches(".*[;|\\t].*")) {
      throw new BadInputException(
          "%s: the header '%s' has no comma. Name the separator, as in --read-option sep=';'"
              .formatted(String.join(", ", paths), rows.columns()[0]));
    }
    return rows;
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

  /**
   * Refuses what Spark's CSV reader passes in silence: it replaces bytes that are not UTF-8, and
   * takes all the rows after a last, unclosed quote for one cell.
   */
  private static void requireWellFormed(Dataset<Row> lines) {
    Column line = col("value");
    List<Row> faulty =
        lines
            .groupBy(col("_metadata.file_path"))
            .agg(
                bool_and(is_valid_utf8(line)).as("utf8"),
                sum(regexp_count(line, lit("\""))).as("quotes"),
                bool_or(line.rlike(OPENS_A_CELL)).as("opens"))
            .where("NOT utf8 OR (quotes % 2 = 1 AND opens)")
            .takeAsList(1);
    if (!faulty.isEmpty()) {
      String cause =
          faulty.get(0).getBoolean(1)
              ? "a quote is never closed"
              : "not UTF-8. Name its encoding, as in --read-option encoding=ISO-8859-1";
      throw new BadInputException(faulty.get(0).getString(0) + ": " + cause);
    }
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

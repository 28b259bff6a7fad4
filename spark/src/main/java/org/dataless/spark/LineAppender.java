package org.dataless.spark;

import static org.apache.spark.sql.functions.col;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.dataless.classifier.Prediction;
import org.dataless.pipeline.output.Json;
import org.dataless.pipeline.output.PredictionJson;
import org.dataless.pipeline.output.ResultField;
import org.jspecify.annotations.Nullable;

/**
 * The job's short way from JSON Lines to JSON Lines: it adds the answers to each line as it stands.
 * Spark's own way reads the input twice, first to find its columns, and encodes every value again.
 */
final class LineAppender implements MapPartitionsFunction<byte[], byte[]> {
  private static final long serialVersionUID = 1L;

  /** The lines whose keys decide the names of the answers. */
  private static final int SAMPLE = 1000;

  private static final int LINES_PER_BATCH = 32;

  private final ClassifyFunction classifier;
  private final String textKey;
  private final EnumMap<ResultField, String> outputs;

  /** A line that only Spark's own reader can judge, or that has a key of the answers. */
  private static final class UnusualLineException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnusualLineException() {
      super("A line is unlike the first ones, so the job starts again with Spark's JSON reader");
    }
  }

  LineAppender(ClassifyFunction classifier, String textKey, Map<ResultField, String> outputs) {
    this.classifier = classifier;
    this.textKey = textKey;
    this.outputs = new EnumMap<>(outputs);
  }

  /** Returns the keys of the first lines as columns, or null if those lines need Spark's reader. */
  static @Nullable StructType firstKeys(Dataset<Row> lines, String textKey) {
    // Folders such as year=2020 add columns, which are in no line.
    if (lines.columns().length > 1) {
      return null;
    }
    Set<String> keys = new HashSet<>();
    for (byte[] bytes : bytesOf(lines).takeAsList(SAMPLE)) {
      JsonLine line = JsonLine.parse(bytes, textKey);
      if (line != null) {
        keys.addAll(line.keys());
      } else if (!JsonLine.isBlank(bytes)) {
        return null;
      }
    }
    StructType columns = new StructType();
    for (String key : keys) {
      columns = columns.add(key, DataTypes.StringType);
    }
    return keys.contains(textKey) ? columns : null;
  }

  /** Writes the lines with their answers, or returns false if one of them needs Spark's reader. */
  boolean write(Dataset<Row> lines, Map<String, String> options, String folder) {
    try {
      bytesOf(lines)
          .mapPartitions(this, Encoders.BINARY())
          .select(col("value").cast(DataTypes.StringType))
          .write()
          .options(options)
          .text(folder);
      return true;
    } catch (Exception e) {
      // Scala throws Spark's checked exception undeclared.
      if (ExceptionUtils.indexOfType(e, UnusualLineException.class) < 0) {
        throw e;
      }
      return false;
    }
  }

  private static Dataset<byte[]> bytesOf(Dataset<Row> lines) {
    return lines.select(col("value").cast(DataTypes.BinaryType)).as(Encoders.BINARY());
  }

  @Override
  public Iterator<byte[]> call(Iterator<byte[]> lines) {
    return Stream.generate(() -> nextBatch(lines))
        .takeWhile(batch -> !batch.isEmpty())
        .flatMap(batch -> label(batch).stream())
        .iterator();
  }

  private List<JsonLine> nextBatch(Iterator<byte[]> lines) {
    List<JsonLine> batch = new ArrayList<>();
    while (batch.size() < LINES_PER_BATCH && lines.hasNext()) {
      byte[] line = lines.next();
      if (!JsonLine.isBlank(line)) {
        batch.add(parse(line));
      }
    }
    return batch;
  }

  private List<byte[]> label(List<JsonLine> lines) {
    Iterator<Prediction> predictions =
        classifier.predict(lines.stream().map(JsonLine::text).toList()).iterator();
    List<byte[]> labelled = new ArrayList<>();
    for (JsonLine line : lines) {
      labelled.add(line.plus(Json.lines(List.of(predictions.next()), this::writeAnswers)));
    }
    return labelled;
  }

  private JsonLine parse(byte[] bytes) {
    JsonLine line = JsonLine.parse(bytes, textKey);
    if (line == null || line.keys().stream().anyMatch(this::clashes)) {
      throw new UnusualLineException();
    }
    return line;
  }

  /** Spark's readers take names that differ only in case for one. */
  private boolean clashes(String key) {
    return key.equalsIgnoreCase(textKey)
        ? !key.equals(textKey)
        : outputs.values().stream().anyMatch(key::equalsIgnoreCase);
  }

  private void writeAnswers(JsonGenerator json, Prediction prediction) throws IOException {
    for (Map.Entry<ResultField, String> output : outputs.entrySet()) {
      ResultField field = output.getKey();
      json.writeFieldName(output.getValue());
      PredictionJson.write(json, field.type(), field.of(prediction), IntUnaryOperator.identity());
    }
  }
}

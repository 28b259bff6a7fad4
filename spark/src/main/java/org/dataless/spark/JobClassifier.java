package org.dataless.spark;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.dataless.classifier.Classifier;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.ResultField;

/** The job's classifier, built once, with the columns that it adds to an input. */
final class JobClassifier {
  private final SparkSession spark;
  private final DatalessTransformer transformer;
  private final ShippedModel model;
  private final Classifier classifier;
  private final List<ResultField> fields;

  /** Asks for the columns of the command's tables, the labels, and a saved classifier's path. */
  JobClassifier(
      SparkSession spark,
      DatalessTransformer transformer,
      ClassifierOptions options,
      boolean isSaved) {
    this.spark = spark;
    this.transformer = transformer;
    model = transformer.model(spark);
    classifier = transformer.classifier(model);
    fields =
        Arrays.stream(ResultField.values())
            .filter(
                field ->
                    field.isInTables(classifier, options)
                        || field == ResultField.LABELS
                        || (field == ResultField.PATH && isSaved))
            .toList();
  }

  Dataset<Row> label(Dataset<Row> rows) {
    names(rows.schema())
        .forEach((field, name) -> transformer.with(ResultColumns.parameter(field), name));
    transformer.transformSchema(rows.schema());
    return transformer.transform(rows, model, classifier);
  }

  /** Returns what labels JSON lines that have some keys. */
  LineAppender appender(StructType keys, String textKey) {
    ClassifyFunction classify =
        new ClassifyFunction(spark, model, classifier, transformer.options(), fields);
    return new LineAppender(classify, textKey, names(keys));
  }

  private Map<ResultField, String> names(StructType input) {
    return fields.stream()
        .collect(Collectors.toMap(field -> field, field -> ResultColumns.freeName(field, input)));
  }
}

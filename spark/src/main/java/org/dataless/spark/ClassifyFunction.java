package org.dataless.spark;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Prediction;
import org.dataless.pipeline.input.Document;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.Result;
import org.dataless.pipeline.output.ResultField;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What runs on the executors. Each task has a copy, and those of a JVM share one classifier. */
final class ClassifyFunction implements UDF1<@Nullable String, Row> {
  private static final long serialVersionUID = 1L;

  /** Few, because each keeps caches that may take an eighth of the heap. */
  private static final Cache<String, Classifier> PREPARED =
      Caffeine.newBuilder().maximumSize(4).executor(Runnable::run).build();

  private final ShippedModel model;
  private final Broadcast<byte[]> saved;
  private final int top;
  private final @Nullable String encoder;
  private final ResultField[] fields;
  private final boolean explain;
  private final String key;
  private transient @Nullable Classifier classifier;

  /** On the driver: broadcasts a classifier of {@code model}. */
  ClassifyFunction(
      SparkSession spark,
      ShippedModel model,
      Classifier built,
      ClassifierOptions options,
      List<ResultField> fields) {
    byte[] bytes = bytesOf(built);
    this.model = model;
    top = Objects.requireNonNull(options.get(ClassifierOption.TOP));
    encoder = options.get(ClassifierOption.ENCODER);
    this.fields = fields.toArray(ResultField[]::new);
    saved = JavaSparkContext.fromSparkContext(spark.sparkContext()).broadcast(bytes);
    explain = fields.contains(ResultField.EXPLANATION) || fields.contains(ResultField.EXPLANATIONS);
    // The bytes hold the model's id.
    key = UUID.nameUUIDFromBytes(bytes) + " top=" + top + " explain=" + explain;
    if (spark.sparkContext().isLocal()) {
      // The tasks run in this JVM, so they need not prepare the labels again.
      PREPARED.asMap().computeIfAbsent(key, absent -> forTasks(built.toBuilder()));
    }
  }

  static byte[] bytesOf(Classifier classifier) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      classifier.save(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  @Override
  public Row call(@Nullable String text) {
    Prediction prediction = predict(Collections.singletonList(text)).get(0);
    @Nullable Object[] values = new Object[fields.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = ResultColumns.value(fields[i].type(), fields[i].of(prediction));
    }
    return RowFactory.create(values);
  }

  /**
   * A text that is null or too long gets a reason, as one such row must not cost a job of hours.
   */
  List<Prediction> predict(List<@Nullable String> texts) {
    if (classifier == null) {
      classifier = PREPARED.get(key, absent -> prepare());
    }
    List<Document> documents =
        texts.stream()
            .filter(Objects::nonNull)
            .map(text -> Document.of("", text, "the text"))
            .toList();
    Iterator<Result> results = Result.of(classifier, documents, false).iterator();
    return texts.stream()
        .map(
            text ->
                text == null ? Prediction.none("the text is null") : results.next().prediction())
        .toList();
  }

  private Classifier prepare() {
    LoggerFactory.getLogger(ClassifyFunction.class).info("Preparing classifier {}", key);
    Classifier.Builder builder = Classifier.load(model.open(), saved.value(), key);
    if (encoder != null) {
      // Named again, it is fetched by an executor that lacks it.
      builder.encoder(encoder);
    }
    return forTasks(builder);
  }

  private Classifier forTasks(Classifier.Builder builder) {
    // Spark gives a task one core.
    return builder.top(top).explain(explain).threads(1).build();
  }
}

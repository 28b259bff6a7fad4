package org.dataless.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWriter;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.formats.table.TableOptions;
import org.dataless.index.BadInputException;
import org.dataless.pipeline.input.FieldChoice;
import org.dataless.pipeline.labels.GlossaryFile;
import org.dataless.pipeline.labels.LabelSet;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.output.ResultField;
import org.dataless.spark.HeldFile.Role;

/**
 * Adds a {@link Classifier}'s answers to a DataFrame. Every row is kept: a text that is null, too
 * long or without evidence gets a null label and a reason. Faults in the labels, the model or the
 * columns are a {@link BadInputException} from {@link #transform}, before any task runs.
 *
 * <pre>{@code
 * Dataset<Row> labelled = new DatalessTransformer().setLabels("space", "cars").transform(texts);
 * }</pre>
 */
public final class DatalessTransformer extends DatalessParams implements MLWritable {
  private static final long serialVersionUID = 1L;
  private final EnumMap<Role, HeldFile> files = new EnumMap<>(Role.class);

  /** Creates a transformer, which needs labels or a classifier. */
  public DatalessTransformer() {
    this(Identifiable.randomUID("dataless"));
  }

  /** Creates a transformer with a given id, as Spark does to copy or load one. */
  public DatalessTransformer(String uid) {
    super(uid);
  }

  /** Reads a label file, now. */
  public DatalessTransformer setLabelFile(String path) {
    return hold(Role.LABELS, path);
  }

  /** Reads a file of example texts with their labels, now. */
  public DatalessTransformer setExamples(String path) {
    return hold(Role.EXAMPLES, path);
  }

  /** Reads a file with a parent and a child on each line, now. */
  public DatalessTransformer setHierarchy(String path) {
    return hold(Role.HIERARCHY, path);
  }

  /** Reads a file of your own terms with their meanings, now. */
  public DatalessTransformer setGlossary(String path) {
    return hold(Role.GLOSSARY, path);
  }

  /** Reads what {@code dataless classify --save} wrote, now, and uses it in place of labels. */
  public DatalessTransformer setClassifier(String path) {
    return hold(Role.CLASSIFIER, path);
  }

  /** Uses a classifier in place of labels. Its model must be the one at {@code modelPath}. */
  public DatalessTransformer setClassifier(Classifier classifier) {
    files.put(
        Role.CLASSIFIER, new HeldFile("the classifier", ClassifyFunction.bytesOf(classifier)));
    return this;
  }

  private DatalessTransformer hold(Role role, String path) {
    files.put(role, HeldFile.read(new StoredFile(SparkSession.active(), path)));
    return this;
  }

  @Override
  public StructType transformSchema(StructType schema) {
    FrameColumns.requireText(schema, input());
    StructType result = schema;
    for (Map.Entry<ResultField, String> output : outputs(schema).entrySet()) {
      if (FrameColumns.find(result, output.getValue()).isPresent()) {
        throw new BadInputException(
            "There is already a column '%s'. Choose another name with %s."
                .formatted(output.getValue(), ResultColumns.parameter(output.getKey())));
      }
      result = result.add(output.getValue(), ResultColumns.type(output.getKey().type()));
    }
    return result;
  }

  @Override
  public Dataset<Row> transform(Dataset<?> dataset) {
    transformSchema(dataset.schema());
    ShippedModel model = model(dataset.sparkSession());
    return transform(dataset, model, classifier(model));
  }

  /** Adds the answers of a classifier that {@link #classifier} has built. */
  Dataset<Row> transform(Dataset<?> dataset, ShippedModel model, Classifier classifier) {
    Map<ResultField, String> outputs = outputs(dataset.schema());
    List<ResultField> fields = List.copyOf(outputs.keySet());
    ClassifyFunction classify =
        new ClassifyFunction(dataset.sparkSession(), model, classifier, options(), fields);
    StructType type = new StructType();
    for (ResultField field : fields) {
      type = type.add(field.id(), ResultColumns.type(field.type()));
    }
    // Going through one struct column classifies each text once, whatever the number of outputs.
    String struct = Identifiable.randomUID("prediction");
    Column text = FrameColumns.named(input());
    List<Column> columns = new ArrayList<>(List.of(col("*")));
    outputs.forEach((field, name) -> columns.add(col(struct).getField(field.id()).as(name)));
    return dataset
        .withColumn(struct, udf(classify, type).withName("dataless").apply(text))
        .select(columns.toArray(Column[]::new))
        .drop(struct);
  }

  private String input() {
    return given("inputCol", String.class).orElseThrow();
  }

  /** Returns the columns to add. Those that come unasked give way to a name that is taken. */
  private Map<ResultField, String> outputs(StructType input) {
    Map<ResultField, String> outputs = new EnumMap<>(ResultField.class);
    for (ResultField field : ResultField.values()) {
      boolean usual =
          field == ResultField.CONFIDENCE
              || (field == ResultField.EVENTS && options().has(ClassifierOption.EVENTS));
      given(ResultColumns.parameter(field), String.class)
          .or(() -> Optional.ofNullable(usual ? ResultColumns.freeName(field, input) : null))
          .filter(name -> !name.isEmpty())
          .ifPresent(name -> outputs.put(field, name));
    }
    return outputs;
  }

  ShippedModel model(SparkSession spark) {
    return given("modelPath", String.class)
        .map(path -> ShippedModel.of(spark, path))
        .orElse(ShippedModel.STARTER);
  }

  /** Builds the classifier on the driver. */
  Classifier classifier(ShippedModel model) {
    ClassifierOptions options = options();
    HeldFile glossary = files.get(Role.GLOSSARY);
    if (glossary != null) {
      options =
          options.with(
              ClassifierOption.GLOSSARY, GlossaryFile.read(glossary.name(), glossary.bytes()));
    }
    LabelSet labels = readLabels(options.newLabelSet(TableOptions.NONE));
    HeldFile saved = files.get(Role.CLASSIFIER);
    if (labels.labels().isEmpty() == (saved == null)) {
      throw new BadInputException("Give either labels or a saved classifier");
    }
    Classifier classifier =
        saved == null
            ? options.classifier(Classifier.builder(model.open()), labels)
            : options.applyTo(Classifier.load(model.open(), saved.bytes(), saved.name())).build();
    classifier.notices().forEach(log()::warn);
    return classifier;
  }

  private LabelSet readLabels(LabelSet labels) {
    String[] names = given("labels", String[].class).orElse(new String[0]);
    String[] texts = given("descriptions", String[].class).orElse(null);
    if (texts != null && (texts.length != names.length || Arrays.asList(texts).contains(null))) {
      throw new BadInputException(
          "Give one description, which may be empty, for each of the " + names.length + " labels");
    }

    read(Role.LABELS, labels::addContent);
    for (int i = 0; i < names.length; i++) {
      labels.addLabel(Label.of(names[i], texts == null ? "" : texts[i]), "labels");
    }
    read(Role.EXAMPLES, (bytes, name) -> labels.addExamples(bytes, name, FieldChoice.OBVIOUS));
    read(Role.HIERARCHY, labels::addHierarchy);
    labels.summaries().forEach(log()::info);
    return labels;
  }

  private void read(Role role, BiConsumer<byte[], String> reader) {
    Optional.ofNullable(files.get(role))
        .ifPresent(file -> reader.accept(file.bytes(), file.name()));
  }

  @Override
  public DatalessTransformer copy(ParamMap extra) {
    DatalessTransformer copy = defaultCopy(extra);
    copy.files.putAll(files);
    return copy;
  }

  /**
   * Returns a writer of the parameters and the files that were read. Of a model it saves only the
   * path.
   */
  @Override
  public MLWriter write() {
    return new DefaultParamsWriter(this) {
      @Override
      public void saveImpl(String path) {
        super.saveImpl(path);
        try {
          for (Map.Entry<Role, HeldFile> file : files.entrySet()) {
            file.getValue().save(new StoredFile(sparkSession(), path), file.getKey());
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }

  /** Returns a reader of what {@link #write} saved. A Pipeline finds it by this name. */
  public static MLReader<DatalessTransformer> read() {
    return new DefaultParamsReader<>() {
      @Override
      public DatalessTransformer load(String path) {
        DatalessTransformer loaded = super.load(path);
        StoredFile folder = new StoredFile(sparkSession(), path);
        for (Role role : Role.values()) {
          loaded.files.computeIfAbsent(role, absent -> HeldFile.load(folder, role));
        }
        return loaded;
      }
    };
  }

  /** Loads a transformer that was saved alone. */
  public static DatalessTransformer load(String path) {
    return read().load(path);
  }
}

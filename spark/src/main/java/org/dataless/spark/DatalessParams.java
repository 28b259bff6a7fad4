package org.dataless.spark;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.spark.ml.Transformer;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.StringArrayParam;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.options.OptionType;
import org.dataless.pipeline.output.ResultField;

/**
 * The parameters of {@link DatalessTransformer}, which {@link #explainParams} describes: one for
 * each {@link ClassifierOption}, and one that names the column of each {@link ResultField}. An
 * output column with an empty name is left out. An option that is not set is the saved
 * classifier's, or else the library's default.
 */
public abstract sealed class DatalessParams extends Transformer permits DatalessTransformer {
  private static final long serialVersionUID = 1L;

  private final String uid;
  private final ArrayList<Param<?>> params = new ArrayList<>();

  DatalessParams(String uid) {
    this.uid = uid;
    params.add(new Param<>(uid, "inputCol", "The column of texts."));
    params.add(new StringArrayParam(this, "labels", "The names of the labels."));
    params.add(
        new StringArrayParam(
            this,
            "descriptions",
            "A description for each label; an empty one leaves the name to describe it."));
    params.add(
        new Param<>(
            uid,
            "modelPath",
            "A model's folder that the driver can read. Default: the starter model."));
    offered().forEach(option -> params.add(parameter(option)));
    for (ResultField field : ResultField.values()) {
      params.add(
          new Param<>(
              uid, ResultColumns.parameter(field), "The column for " + field.description() + "."));
    }
    params.sort(Comparator.comparing(Param::name));
    setDefault(getParam("inputCol"), "text");
    setDefault(getParam("top"), 3);
    for (ResultField field : List.of(ResultField.LABEL, ResultField.SCORE, ResultField.REASON)) {
      setDefault(getParam(ResultColumns.parameter(field)), field.id());
    }
  }

  @Override
  public String uid() {
    return uid;
  }

  @Override
  public Param<?>[] params() {
    return params.toArray(Param<?>[]::new);
  }

  public DatalessTransformer setInputCol(String value) {
    return with("inputCol", value);
  }

  public DatalessTransformer setLabels(String... value) {
    return with("labels", value);
  }

  public DatalessTransformer setDescriptions(String... value) {
    return with("descriptions", value);
  }

  public DatalessTransformer setModelPath(String value) {
    return with("modelPath", value);
  }

  public DatalessTransformer setMethod(String value) {
    return with("method", value);
  }

  public DatalessTransformer setConcepts(int value) {
    return with("concepts", value);
  }

  public DatalessTransformer setGamma(double value) {
    return with("gamma", value);
  }

  public DatalessTransformer setMinScore(double value) {
    return with("minScore", value);
  }

  public DatalessTransformer setMultiLabel(boolean value) {
    return with("multiLabel", value);
  }

  public DatalessTransformer setTopDown(boolean value) {
    return with("topDown", value);
  }

  public DatalessTransformer setEncoder(String value) {
    return with("encoder", value);
  }

  public DatalessTransformer setEncoderEffort(double value) {
    return with("encoderEffort", value);
  }

  public DatalessTransformer setLanguage(String value) {
    return with("language", value);
  }

  public DatalessTransformer setRaw(boolean value) {
    return with("raw", value);
  }

  public DatalessTransformer setEvents(boolean value) {
    return with("events", value);
  }

  public DatalessTransformer setMinConfidence(double value) {
    return with("minConfidence", value);
  }

  public DatalessTransformer setOther(String value) {
    return with("other", value);
  }

  public DatalessTransformer setTop(int value) {
    return with("top", value);
  }

  public DatalessTransformer setOutputCol(String value) {
    return with("outputCol", value);
  }

  public DatalessTransformer setScoreCol(String value) {
    return with("scoreCol", value);
  }

  public DatalessTransformer setLabelsCol(String value) {
    return with("labelsCol", value);
  }

  public DatalessTransformer setScoresCol(String value) {
    return with("scoresCol", value);
  }

  public DatalessTransformer setPathCol(String value) {
    return with("pathCol", value);
  }

  public DatalessTransformer setExplanationCol(String value) {
    return with("explanationCol", value);
  }

  public DatalessTransformer setConfidenceCol(String value) {
    return with("confidenceCol", value);
  }

  public DatalessTransformer setEventsCol(String value) {
    return with("eventsCol", value);
  }

  public DatalessTransformer setExplanationsCol(String value) {
    return with("explanationsCol", value);
  }

  public DatalessTransformer setLanguageCol(String value) {
    return with("languageCol", value);
  }

  public DatalessTransformer setReasonCol(String value) {
    return with("reasonCol", value);
  }

  /**
   * Returns the options that are parameters. Explaining follows from asking for its column, and the
   * glossary is a file that the transformer holds.
   */
  static List<ClassifierOption<?>> offered() {
    return ClassifierOption.all().stream()
        .filter(o -> o != ClassifierOption.EXPLAIN && o != ClassifierOption.GLOSSARY)
        .toList();
  }

  /** Returns the name of an option's parameter, such as "minScore". */
  static String nameOf(ClassifierOption<?> option) {
    return Pattern.compile("_(.)")
        .matcher(option.name())
        .replaceAll(m -> m.group(1).toUpperCase(Locale.ROOT));
  }

  /** Returns the options that are set. */
  ClassifierOptions options() {
    ClassifierOptions options = ClassifierOptions.NONE;
    for (ClassifierOption<?> option : offered()) {
      options =
          options.read(option, nameOf(option), given(nameOf(option), Object.class).orElse(null));
    }
    return options;
  }

  /** Returns a parameter's value, or else its default. */
  <T> Optional<T> given(String name, Class<T> type) {
    Param<Object> parameter = getParam(name);
    return isDefined(parameter)
        ? Optional.ofNullable(type.cast(getOrDefault(parameter)))
        : Optional.empty();
  }

  DatalessTransformer with(String name, Object value) {
    return (DatalessTransformer) set(getParam(name), value);
  }

  private Param<?> parameter(ClassifierOption<?> option) {
    String name = nameOf(option);
    OptionType<?> type = option.type();
    if (type.equals(OptionType.FLAG)) {
      return new BooleanParam(uid, name, option.description());
    } else if (type.equals(OptionType.NUMBER)) {
      return new DoubleParam(uid, name, option.description());
    } else if (type.equals(OptionType.COUNT) || type.equals(OptionType.COUNT_OR_ALL)) {
      return new IntParam(uid, name, option.description());
    }
    return new Param<>(uid, name, option.description());
  }
}

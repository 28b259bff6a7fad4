package org.dataless.pipeline.options;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.classifier.Traversal;
import org.dataless.index.BadInputException;

/**
 * One option of a classifier. A constant here becomes an option of the command, a field of an HTTP
 * request, a parameter in Spark and a keyword in Python.
 */
public final class ClassifierOption<T> {
  private static final List<ClassifierOption<?>> ALL = new ArrayList<>();

  /** How a text is compared with a label. */
  public static final ClassifierOption<Method> METHOD =
      declare(
          "method M",
          OptionType.METHOD,
          Classifier.Builder::method,
          "How texts are compared with labels. Default: blend.");

  /** The number of concepts kept for a text. */
  public static final ClassifierOption<Integer> CONCEPTS =
      declare(
          "concepts N",
          OptionType.COUNT,
          Classifier.Builder::concepts,
          "The concepts kept for a text.");

  /** The least similarity at which two concepts match. */
  public static final ClassifierOption<Double> GAMMA =
      declare(
          "gamma G",
          OptionType.NUMBER,
          Classifier.Builder::gamma,
          "The least similarity at which two concepts match. Default: the model's.");

  /** The sentence encoder that gives a second opinion. */
  public static final ClassifierOption<String> ENCODER =
      declare(
          "encoder DIR|NAME",
          OptionType.TEXT,
          Classifier.Builder::encoder,
          "Also ask a sentence encoder: a folder, or a name on Hugging Face's hub.");

  /** How readily the encoder is asked. */
  public static final ClassifierOption<Double> ENCODER_EFFORT =
      declare(
          "encoder_effort E",
          OptionType.NUMBER,
          Classifier.Builder::encoderEffort,
          "How readily to ask it, from 0 (never) to 1 (always). Default: 0.5.");

  /** Whether cleaning is turned off. */
  public static final ClassifierOption<Boolean> RAW =
      declare(
          "raw",
          OptionType.FLAG,
          Classifier.Builder::raw,
          "Read links, markup, quotations and signatures as ordinary words.");

  /** The user's own terms. */
  public static final ClassifierOption<Map<String, String>> GLOSSARY =
      declare(
          "glossary FILE",
          OptionType.GLOSSARY,
          Classifier.Builder::glossary,
          "Your own terms, each with its meaning.");

  /** The texts' language. */
  public static final ClassifierOption<String> LANGUAGE =
      declare(
          "language CODE",
          OptionType.TEXT,
          Classifier.Builder::language,
          "The texts' language, such as de. Default: told from each text.");

  /** Whether labels are types of events. */
  public static final ClassifierOption<Boolean> EVENTS =
      declare(
          "events",
          OptionType.FLAG,
          Classifier.Builder::events,
          "Tag the events that a text reports, and point at their words.");

  /** Whether a text may get several labels. */
  public static final ClassifierOption<Boolean> MULTI_LABEL =
      declare(
          "multi_label",
          OptionType.FLAG,
          Classifier.Builder::multiLabel,
          "Assign every label that fits a text.");

  /** The threshold on scores. */
  public static final ClassifierOption<Double> MIN_SCORE =
      declare(
          "min_score S",
          OptionType.NUMBER,
          Classifier.Builder::minScore,
          "The threshold of the labels that have none of their own.");

  /** The threshold on confidence. */
  public static final ClassifierOption<Double> MIN_CONFIDENCE =
      declare(
          "min_confidence P",
          OptionType.NUMBER,
          Classifier.Builder::minConfidence,
          "Give no label whose chance of being right, from 0 to 1, is lower.");

  /** The label for texts that fit no other. */
  public static final ClassifierOption<String> OTHER =
      declare(
          "other NAME",
          OptionType.TEXT,
          Classifier.Builder::other,
          "The label for texts that fit no other.");

  /** Whether a hierarchy is decided level by level. */
  public static final ClassifierOption<Boolean> TOP_DOWN =
      declare(
          "top_down",
          OptionType.FLAG,
          (builder, on) -> builder.traversal(on ? Traversal.TOP_DOWN : Traversal.BOTTOM_UP),
          "Decide a hierarchy level by level. By default the best leaf decides.");

  /** The number of scores that a result lists. */
  public static final ClassifierOption<Integer> TOP =
      declare(
          "top K|all",
          OptionType.COUNT_OR_ALL,
          Classifier.Builder::top,
          "The scores to list. Default: 3.");

  /** Whether results are explained. */
  public static final ClassifierOption<Boolean> EXPLAIN =
      declare(
          "explain",
          OptionType.FLAG,
          Classifier.Builder::explain,
          "Give the words and concepts behind each label.");

  private final String name;
  private final String placeholder;
  private final OptionType<T> type;
  private final BiConsumer<Classifier.Builder, T> setter;
  private final String description;

  private ClassifierOption(
      String usage,
      OptionType<T> type,
      BiConsumer<Classifier.Builder, T> setter,
      String description) {
    String[] words = usage.split(" ", 2);
    name = words[0];
    placeholder = words.length > 1 ? words[1] : "";
    this.type = type;
    this.setter = setter;
    this.description = description;
  }

  /** Registers an option. Its {@code usage} is its name, then what stands for its value in help. */
  private static <T> ClassifierOption<T> declare(
      String usage,
      OptionType<T> type,
      BiConsumer<Classifier.Builder, T> setter,
      String description) {
    ClassifierOption<T> option = new ClassifierOption<>(usage, type, setter, description);
    ALL.add(option);
    return option;
  }

  /** Returns every option, in the order in which help lists them. */
  public static List<ClassifierOption<?>> all() {
    return Collections.unmodifiableList(ALL);
  }

  /** Returns the option with a {@link #name}. */
  public static ClassifierOption<?> named(String name) {
    for (ClassifierOption<?> option : ALL) {
      if (option.name.equals(name)) {
        return option;
      }
    }
    throw new BadInputException("unknown option '" + name + "'. The options are " + ALL);
  }

  /** Returns the name in JSON and Python, such as "min_score". */
  public String name() {
    return name;
  }

  /** Returns the name on a command line, such as "--min-score". */
  public String flag() {
    return "--" + name.replace('_', '-');
  }

  /** Returns what stands for the value in help, such as "S"; empty for a flag. */
  public String placeholder() {
    return placeholder;
  }

  /** Returns the values that the option takes. */
  public OptionType<T> type() {
    return type;
  }

  /** Returns a sentence of help. */
  public String description() {
    return description;
  }

  /** Returns whether the option is about files or the network, so that no request may set it. */
  public boolean isLocal() {
    return this == ENCODER || this == ENCODER_EFFORT;
  }

  void apply(Classifier.Builder builder, T value) {
    setter.accept(builder, value);
  }

  @Override
  public String toString() {
    return name;
  }
}

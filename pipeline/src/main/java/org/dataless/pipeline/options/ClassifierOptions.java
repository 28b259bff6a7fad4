package org.dataless.pipeline.options;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.dataless.classifier.BadLabelException;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Similarity;
import org.dataless.formats.table.TableOptions;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.labels.LabelSet;
import org.jspecify.annotations.Nullable;

/**
 * The options that a user gave, and the one place where they become a classifier. What is not given
 * stays as a saved classifier has it, or else at the library's default. Immutable, and fit to be
 * the key of a cache.
 */
public final class ClassifierOptions {
  /** No option given. */
  public static final ClassifierOptions NONE = new ClassifierOptions(Map.of());

  private final Map<ClassifierOption<?>, Object> values;

  private ClassifierOptions(Map<ClassifierOption<?>, Object> values) {
    this.values = values;
  }

  /** Reads options by their names from the plain values of JSON. A null is not given. */
  public static ClassifierOptions of(Map<String, ?> given) {
    ClassifierOptions options = NONE;
    for (Map.Entry<String, ?> entry : given.entrySet()) {
      String name = entry.getKey();
      options = options.read(ClassifierOption.named(name), "'" + name + "'", entry.getValue());
    }
    return options;
  }

  /**
   * Returns these options and one more, from a front end's value. A null is not given.
   *
   * @param spelling the option as the user spelt it, for the message about a bad value
   */
  public <T> ClassifierOptions read(
      ClassifierOption<T> option, String spelling, @Nullable Object value) {
    return value == null ? this : with(option, option.type().read(spelling, value));
  }

  /** Returns these options with one set. */
  public <T> ClassifierOptions with(ClassifierOption<T> option, T value) {
    Map<ClassifierOption<?>, Object> more = new HashMap<>(values);
    more.put(option, value);
    return new ClassifierOptions(more);
  }

  /** Returns these options with some not given. */
  public ClassifierOptions without(ClassifierOption<?>... options) {
    Map<ClassifierOption<?>, Object> fewer = new HashMap<>(values);
    Arrays.stream(options).forEach(fewer::remove);
    return new ClassifierOptions(fewer);
  }

  /** Returns an option's value, or null if it was not given. */
  @SuppressWarnings("unchecked") // Only with() puts values, each of its option's type.
  public <T> @Nullable T get(ClassifierOption<T> option) {
    return (T) values.get(option);
  }

  /** Returns whether an option was given, and is not a flag that is off. */
  public boolean has(ClassifierOption<?> option) {
    return !values.getOrDefault(option, false).equals(false);
  }

  /** Sets the options on a builder, and returns it. */
  public Classifier.Builder applyTo(Classifier.Builder builder) {
    ClassifierOption.all().forEach(option -> apply(option, builder));
    return builder;
  }

  /** Returns an empty set of labels, which takes examples as these options mean them. */
  public LabelSet newLabelSet(TableOptions tables) {
    return new LabelSet(tables).other(get(ClassifierOption.OTHER));
  }

  /** Returns the classifier of some labels. The complaint about a label names its file and line. */
  public Classifier classifier(Classifier.Builder builder, LabelSet labels) {
    try {
      return applyTo(builder.labels(labels.labels()).outOfScope(labels.outOfScope())).build();
    } catch (BadLabelException e) {
      throw labels.locate(e);
    }
  }

  /** Returns the similarity that the method, concepts and gamma describe. */
  public Similarity similarity(EsaModel model) {
    Similarity.Builder builder = Similarity.builder(model);
    Optional.ofNullable(get(ClassifierOption.METHOD)).ifPresent(builder::method);
    Optional.ofNullable(get(ClassifierOption.CONCEPTS)).ifPresent(builder::concepts);
    Optional.ofNullable(get(ClassifierOption.GAMMA)).ifPresent(builder::gamma);
    return builder.build();
  }

  private <T> void apply(ClassifierOption<T> option, Classifier.Builder builder) {
    T value = get(option);
    if (value != null) {
      option.apply(builder, value);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ClassifierOptions options && values.equals(options.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }
}

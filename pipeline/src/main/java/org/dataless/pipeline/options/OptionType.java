package org.dataless.pipeline.options;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.dataless.classifier.Method;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The values that an option takes.
 *
 * @param given the class in which a front end with typed arguments collects the value
 * @param expected what a value must be, for the message about one that is not
 * @param reader turns a front end's value into the library's, or into null if it does not suit
 */
public record OptionType<T>(Class<?> given, String expected, Function<Object, @Nullable T> reader) {
  /** The value of {@link #COUNT_OR_ALL} that stands for "all". */
  public static final int ALL = Integer.MAX_VALUE;

  /** On or off. */
  public static final OptionType<Boolean> FLAG =
      new OptionType<>(Boolean.class, "true or false", v -> v instanceof Boolean b ? b : null);

  /** Any number. */
  public static final OptionType<Double> NUMBER =
      new OptionType<>(
          Double.class, "a number", v -> v instanceof Number n ? n.doubleValue() : null);

  /** A whole number from 1. */
  public static final OptionType<Integer> COUNT =
      new OptionType<>(Integer.class, "a whole number from 1", OptionType::count);

  /** A whole number from 1, or "all". */
  public static final OptionType<Integer> COUNT_OR_ALL =
      new OptionType<>(String.class, "a whole number from 1, or 'all'", OptionType::countOrAll);

  /** Any string. */
  public static final OptionType<String> TEXT =
      new OptionType<>(String.class, "a string", v -> v instanceof String s ? s : null);

  /** Terms with their meanings. A front end that takes a file for it reads that itself. */
  public static final OptionType<Map<String, String>> GLOSSARY =
      new OptionType<>(Path.class, "a map from terms to their meanings", OptionType::glossary);

  /** The name of a method. */
  public static final OptionType<Method> METHOD =
      new OptionType<>(
          String.class, "a string", v -> v instanceof String s ? Method.parse(s) : null);

  /**
   * Returns the library's form of a value.
   *
   * @param name the option as the user spelt it, for the message
   */
  public T read(String name, Object value) {
    T read = reader.apply(value);
    if (read == null) {
      throw new BadInputException(name + " must be " + expected);
    }
    return read;
  }

  private static @Nullable Map<String, String> glossary(Object value) {
    if (!(value instanceof Map<?, ?> given)) {
      return null;
    }
    Map<String, String> meanings = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : given.entrySet()) {
      if (!(entry.getValue() instanceof String meaning)) {
        return null;
      }
      meanings.put(entry.getKey().toString(), meaning);
    }
    return meanings;
  }

  private static @Nullable Integer count(Object value) {
    return value instanceof Number n && n.doubleValue() == n.intValue() && n.intValue() > 0
        ? n.intValue()
        : null;
  }

  private static @Nullable Integer countOrAll(Object value) {
    if (!(value instanceof String text)) {
      return count(value);
    } else if (text.equalsIgnoreCase("all")) {
      return ALL;
    }
    return text.matches("\\d{1,9}") ? count(Integer.valueOf(text)) : null;
  }
}

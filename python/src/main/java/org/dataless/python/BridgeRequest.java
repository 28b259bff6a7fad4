package org.dataless.python;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.dataless.index.kernel.Workers;
import org.dataless.pipeline.labels.GlossaryFile;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.dataless.pipeline.options.OptionType;
import org.jspecify.annotations.Nullable;

/** A request from Python: its fields, and its batches of texts, which can be read once. */
record BridgeRequest(Map<String, Object> fields, Iterator<byte[]> batches) {
  private static final JSON READER =
      new JSON(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
              .build());

  /** Reads a message's first frame. */
  static BridgeRequest of(Iterator<byte[]> message) throws IOException {
    return new BridgeRequest(READER.mapFrom(message.next()), message);
  }

  @Nullable String string(String name) {
    return (String) fields.get(name);
  }

  boolean flag(String name) {
    return Boolean.TRUE.equals(fields.get(name));
  }

  <T> T required(String name, Class<T> type) {
    return type.cast(Objects.requireNonNull(fields.get(name), name));
  }

  /** Returns a field that the user chose, and that must be a whole number from 1. */
  int count(String name) {
    return OptionType.COUNT.read("'" + name + "'", fields.getOrDefault(name, ""));
  }

  @SuppressWarnings("unchecked") // Our own Python code wrote it.
  <T> List<T> list(String name) {
    return (List<T>) fields.getOrDefault(name, List.of());
  }

  int threads() {
    return fields.get("threads") == null ? Workers.cores() : count("threads");
  }

  @SuppressWarnings("unchecked") // A JSON object.
  ClassifierOptions options() {
    Map<String, Object> given =
        new HashMap<>((Map<String, ?>) fields.getOrDefault("options", Map.of()));
    given.computeIfPresent(
        ClassifierOption.GLOSSARY.name(),
        (name, value) -> value instanceof String file ? GlossaryFile.read(Path.of(file)) : value);
    return ClassifierOptions.of(given);
  }

  /** Returns all the texts, with an empty one for each that is missing. */
  List<String> texts() {
    List<String> texts = new ArrayList<>();
    batches.forEachRemaining(batch -> texts.addAll(parse(batch)));
    return texts;
  }

  /** Parses and works on the batches on all threads, and returns the results in order. */
  <R> List<R> map(Function<List<String>, R> work) {
    List<R> results = new ArrayList<>();
    Workers.mapInOrder(batches, threads(), batch -> work.apply(parse(batch)), results::add);
    return results;
  }

  private static List<String> parse(byte[] batch) {
    try {
      return READER.listFrom(batch).stream().map(text -> Objects.toString(text, "")).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

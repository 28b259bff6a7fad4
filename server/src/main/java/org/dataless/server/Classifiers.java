package org.dataless.server;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.Method;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/** Prepares the classifiers that requests ask for, and keeps them up to a weight. Thread-safe. */
final class Classifiers {
  private static final long HEAP = Runtime.getRuntime().maxMemory();

  /** The usual budget, in bytes. */
  static final long BUDGET = Math.min(256L << 20, HEAP / 4);

  private static final long TABLES = 1 << 20;
  private static final long CACHED_WORDS = 1 << 17;
  private static final long LARGEST_WORD_CACHE = Math.min(96L << 20, HEAP / 8);
  private static final int BYTES_PER_CACHED_WORD = 64;
  private static final int BYTES_PER_LABEL_CONCEPT = 100;
  private static final int BYTES_PER_CHARACTER = 200;

  private static final Pattern PUNCTUATION = Pattern.compile("[\\p{Po}\\n]");

  private final EsaModel model;
  private final @Nullable Prepared started;
  private final LoadingCache<Setup, Prepared> cache;

  /**
   * A classifier that is ready.
   *
   * @param characters the length of its descriptions and examples
   * @param bytes an estimate of the memory that it can grow to
   */
  record Prepared(Classifier classifier, long characters, long bytes) {}

  Classifiers(EsaModel model, @Nullable Classifier started, long budget) {
    this.model = model;
    this.started = started == null ? null : new Prepared(started, characters(started.labels()), 0);
    cache =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(budget)
            // However heavy one is, a client that keeps asking for it must not wait each time.
            .<Setup, Prepared>weigher((setup, one) -> (int) Math.min(one.bytes(), budget / 2))
            .build(this::prepare);
  }

  Prepared get(Setup setup) {
    return started != null && setup.equals(Setup.AS_STARTED) ? started : cache.get(setup);
  }

  /** Returns the labels that the service was started with, if any. */
  List<Label> startLabels() {
    return started == null ? List.of() : started.classifier().labels();
  }

  long cached() {
    return cache.estimatedSize();
  }

  private Prepared prepare(Setup setup) {
    LabelSource source = setup.labels();
    if (source != null) {
      List<Label> labels = source.read();
      return prepare(setup, Classifier.builder(model).labels(labels), labels, Method.BLEND);
    } else if (started != null) {
      Classifier origin = started.classifier();
      return prepare(setup, origin.toBuilder(), origin.labels(), origin.method());
    }
    throw new BadInputException("'labels' is missing, and the service was started without labels");
  }

  private Prepared prepare(
      Setup setup, Classifier.Builder builder, List<Label> labels, Method usual) {
    Method method = Objects.requireNonNullElse(setup.measuring().method(), usual);
    long characters = characters(labels);
    long concepts =
        Objects.requireNonNullElse(setup.measuring().concepts(), EsaModel.DEFAULT_CONCEPTS);
    long length = setup.labels() == null ? characters : setup.labels().length();
    long bytes = TABLES + length * BYTES_PER_CHARACTER;
    if (method == Method.BLEND) {
      long cache =
          Math.min(LARGEST_WORD_CACHE, CACHED_WORDS * (labels.size() + BYTES_PER_CACHED_WORD));
      bytes += cache;
      if (Objects.requireNonNullElse(setup.multiLabel(), setup.labels() == null)) {
        long items = mostItems(labels);
        if (setup.labels() != null) {
          Limit.LABEL_ITEMS.check(items);
        }
        bytes += cache + items * Float.BYTES * ModelFiles.of(model).words().dimension();
      }
    } else if (!Measuring.pairsWords(method)) {
      concepts *= labels.stream().flatMap(LabelSource::texts).count();
      if (setup.labels() != null || !setup.measuring().equals(Measuring.DEFAULT)) {
        Limit.LABEL_CONCEPTS.check(concepts);
      }
      bytes += concepts * BYTES_PER_LABEL_CONCEPT;
    }
    return new Prepared(setup.build(builder), characters, bytes);
  }

  /** Returns a bound on the alternatives that tagging finds in the labels. */
  private static long mostItems(List<Label> labels) {
    return labels.stream()
        .flatMap(label -> label.descriptionsOrName().stream())
        .mapToLong(text -> 1 + PUNCTUATION.matcher(text).results().count())
        .sum();
  }

  private static long characters(List<Label> labels) {
    return labels.stream().flatMap(LabelSource::texts).mapToLong(String::length).sum();
  }
}

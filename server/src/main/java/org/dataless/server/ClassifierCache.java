package org.dataless.server;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.classifier.Method;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.jspecify.annotations.Nullable;

/** Builds the classifiers that requests ask for, and keeps them up to a weight. Thread-safe. */
final class ClassifierCache {
  /** The usual budget, in bytes. */
  static final long BUDGET = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 4);

  private final EsaModel model;
  private final @Nullable Classifier started;
  private final ClassifierOptions encoder;
  private final Cache<ClassifierRequest, Weighed> cache;

  /** No classifier counts for more, so that a client that keeps asking for it need not wait. */
  private final long heaviest;

  private record Weighed(Classifier classifier, long bytes) {}

  /** The options {@code encoder} hold for the requests that bring labels, wherever they can. */
  ClassifierCache(
      EsaModel model, @Nullable Classifier started, ClassifierOptions encoder, long budget) {
    this.model = model;
    this.encoder = encoder;
    if (!encoder.equals(ClassifierOptions.NONE)) {
      // It is fetched and checked now, so that no request waits for the network.
      encoder.applyTo(Classifier.builder(model).label("news")).build();
    }
    // Requests run side by side, each on its own thread.
    this.started = started == null ? null : started.toBuilder().threads(1).build();
    heaviest = budget / 2;
    cache =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(budget)
            .<ClassifierRequest, Weighed>weigher(
                (key, one) -> (int) Math.min(one.bytes(), heaviest))
            .build();
  }

  /**
   * Returns the classifier that a request describes.
   *
   * @param reserve waits until there is room for so many bytes, before anything is built
   */
  Classifier get(ClassifierRequest wanted, LongConsumer reserve) {
    if (started != null && wanted.equals(ClassifierRequest.AS_STARTED)) {
      return started;
    }
    ClassifierRequest key = wanted.withoutListing();
    Classifier prepared =
        started != null && key.equals(ClassifierRequest.AS_STARTED)
            ? started
            : prepared(key, reserve);
    Integer top = wanted.options().get(ClassifierOption.TOP);
    boolean explain = wanted.options().has(ClassifierOption.EXPLAIN);
    if (top == null && !explain) {
      return prepared;
    }
    Classifier.Builder builder = prepared.toBuilder().explain(explain);
    return (top == null ? builder : builder.top(top)).build();
  }

  /** Returns the labels that the service was started with, if any. */
  List<Label> startLabels() {
    return started == null ? List.of() : started.labels();
  }

  long size() {
    return cache.estimatedSize();
  }

  void clear() {
    cache.invalidateAll();
  }

  private Classifier prepared(ClassifierRequest key, LongConsumer reserve) {
    Weighed known = cache.getIfPresent(key);
    if (known != null) {
      return known.classifier();
    }
    Classifier.Builder builder = builder(key);
    long bytes = builder.estimatedBytes();
    reserve.accept(bytes);
    if (bytes > heaviest && cache.getIfPresent(key) == null) {
      // Each of these is larger than it counts for, so there is room for only one.
      cache.asMap().values().removeIf(other -> other.bytes() > heaviest);
    }
    return cache.get(key, unused -> new Weighed(builder.build(), bytes)).classifier();
  }

  /** Returns a builder with a request's labels and options. */
  Classifier.Builder builder(ClassifierRequest wanted) {
    return wanted.options().applyTo(withLabels(wanted));
  }

  private Classifier.Builder withLabels(ClassifierRequest key) {
    LabelSource source = key.labels();
    ClassifierOptions options = key.options();
    if (source != null) {
      List<Label> labels = source.read();
      checkConcepts(labels, options, Method.BLEND);
      Classifier.Builder builder = Classifier.builder(model).labels(labels).threads(1);
      Method method =
          Objects.requireNonNullElse(options.get(ClassifierOption.METHOD), Method.BLEND);
      boolean takesEncoder = method == Method.BLEND && !options.has(ClassifierOption.EVENTS);
      return takesEncoder ? encoder.applyTo(builder) : builder;
    } else if (started == null) {
      throw new BadInputException(
          "'labels' is missing, and the service was started without labels");
    } else if (options.has(ClassifierOption.METHOD) || options.has(ClassifierOption.CONCEPTS)) {
      checkConcepts(started.labels(), options, started.method());
    }
    return started.toBuilder();
  }

  private static void checkConcepts(List<Label> labels, ClassifierOptions options, Method usual) {
    Method method = Objects.requireNonNullElse(options.get(ClassifierOption.METHOD), usual);
    if (method != Method.BLEND && !Limit.pairsWords(method)) {
      long concepts =
          Objects.requireNonNullElse(
              options.get(ClassifierOption.CONCEPTS), EsaModel.DEFAULT_CONCEPTS);
      Limit.LABEL_CONCEPTS.check(concepts * labels.stream().flatMap(LabelSource::texts).count());
    }
  }
}

package org.dataless.server;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.options.ClassifierOption;
import org.dataless.pipeline.options.ClassifierOptions;
import org.jspecify.annotations.Nullable;

/**
 * All that a request says about its classifier. Without {@code labels}, it means those that the
 * service was started with, and an option that it does not give stays as it was started.
 */
record ClassifierRequest(@Nullable LabelSource labels, ClassifierOptions options) {
  static final ClassifierRequest AS_STARTED = new ClassifierRequest(null, ClassifierOptions.NONE);

  /** The options that a request may set. */
  static final List<ClassifierOption<?>> OPTIONS =
      ClassifierOption.all().stream().filter(option -> !option.isLocal()).toList();

  /** Returns an endpoint's {@code own} fields, followed by those that describe a classifier. */
  static List<String> fields(String... own) {
    return Stream.of(List.of(own), List.of("labels"), OPTIONS)
        .flatMap(Collection::stream)
        .map(Object::toString)
        .toList();
  }

  static ClassifierRequest of(JsonBody body, EsaModel model) {
    return new ClassifierRequest(LabelSource.of(body), options(body, model));
  }

  /** Returns a request's options, or refuses them if they are past a limit. */
  static ClassifierOptions options(JsonBody body, EsaModel model) {
    ClassifierOptions options = ClassifierOptions.NONE;
    for (ClassifierOption<?> option : OPTIONS) {
      if (body.has(option.name())) {
        options = options.read(option, "'" + option + "'", body.value(option.name()));
      }
    }
    Limit.CONCEPTS.check(Objects.requireNonNullElse(options.get(ClassifierOption.CONCEPTS), 0));
    Limit.checkGlossary(
        Objects.requireNonNullElse(options.get(ClassifierOption.GLOSSARY), Map.of()));
    Double gamma = options.get(ClassifierOption.GAMMA);
    // The model stores neighbours down to its own gamma. Lower ones take a scan of all titles.
    if (gamma != null && !(gamma >= model.gamma() && gamma <= 1)) {
      throw new BadInputException(
          "'gamma' must be from %s, the model's, to 1. Only the command line takes a lower one"
              .formatted(model.gamma()));
    }
    return options;
  }

  /** Returns this without the options that change only what a result lists. */
  ClassifierRequest withoutListing() {
    return new ClassifierRequest(
        labels, options.without(ClassifierOption.TOP, ClassifierOption.EXPLAIN));
  }
}

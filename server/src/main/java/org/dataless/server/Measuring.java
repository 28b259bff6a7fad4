package org.dataless.server;

import java.util.Objects;
import org.dataless.classifier.Method;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.jspecify.annotations.Nullable;

/** How a request wants texts compared. A null is the default. */
record Measuring(@Nullable Method method, @Nullable Integer concepts, @Nullable Double gamma) {
  static final Measuring DEFAULT = new Measuring(null, null, null);

  static Measuring of(Body body, EsaModel model) {
    Integer concepts = body.count("concepts");
    Limit.CONCEPTS.check(Objects.requireNonNullElse(concepts, 0));
    Double gamma = body.number("gamma");
    // The model stores neighbours down to its own gamma. Lower ones take a scan of all titles.
    if (gamma != null && !(gamma >= model.gamma() && gamma <= 1)) {
      throw new BadInputException(
          "'gamma' must be from %s, the model's, to 1. Only the command line takes a lower one"
              .formatted(model.gamma()));
    }
    return new Measuring(
        body.has("method") ? Method.parse(body.string("method")) : null, concepts, gamma);
  }

  /** Returns whether a method's work is the product of the lengths of the two sides. */
  static boolean pairsWords(@Nullable Method method) {
    return method == Method.WINDOW || method == Method.NGRAM;
  }
}

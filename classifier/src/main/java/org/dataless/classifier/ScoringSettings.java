package org.dataless.classifier;

import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.jspecify.annotations.Nullable;

/** What decides a score. A null is the default of the method or the model. */
record ScoringSettings(
    Method method, @Nullable Integer concepts, @Nullable Double gamma, @Nullable Measure measure) {
  static final ScoringSettings DEFAULT = new ScoringSettings(Method.BLEND, null, null, null);
  private static final int MOST_CONCEPTS = 100_000;

  ScoringSettings {
    if (concepts != null && (concepts < 1 || concepts > MOST_CONCEPTS)) {
      throw new BadInputException(
          "The number of concepts must be from 1 to %s, not %s".formatted(MOST_CONCEPTS, concepts));
    }
    if (gamma != null && !(gamma >= 0 && gamma <= 1)) {
      throw new BadInputException("Gamma must be from 0 to 1, not " + gamma);
    }
  }

  ScoringSettings with(Method method) {
    return new ScoringSettings(method, concepts, gamma, null);
  }

  ScoringSettings with(Measure measure) {
    return new ScoringSettings(Method.COSINE, concepts, gamma, measure);
  }

  ScoringSettings withConcepts(int concepts) {
    return new ScoringSettings(method, concepts, gamma, measure);
  }

  ScoringSettings withGamma(double gamma) {
    return new ScoringSettings(method, concepts, gamma, measure);
  }

  int conceptsOr(int fallback) {
    return concepts == null ? fallback : concepts;
  }

  float gammaFor(EsaModel model) {
    return (float) (gamma == null ? model.gamma() : gamma);
  }

  /** Returns whether a score of 0 means that the text and the label have nothing in common. */
  boolean usesConceptsAlone() {
    return Scorers.alignment(method) != null;
  }
}

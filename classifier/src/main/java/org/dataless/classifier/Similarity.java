package org.dataless.classifier;

import java.util.List;
import org.dataless.classifier.blend.BlendPair;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.model.ModelFiles;

/** Compares two texts. Immutable and thread-safe. */
public final class Similarity {
  private final EsaModel model;
  private final ScoringSettings settings;

  private Similarity(EsaModel model, ScoringSettings settings) {
    this.model = model;
    this.settings = settings;
  }

  /** Starts a similarity on a model. */
  public static Builder builder(EsaModel model) {
    return new Builder(model);
  }

  /**
   * Returns the similarity, or 0 if either text has no evidence. For {@link Method#MAX} the first
   * is the text and the second the label; for {@link Method#NGRAM} the shorter is the label.
   */
  public double between(String first, String second) {
    ModelFiles files = ModelFiles.of(model);
    Tokens text = files.lexicon().analyze(first);
    Tokens label = files.lexicon().analyze(second);
    if (!text.hasEvidence() || !label.hasEvidence()) {
      return 0;
    }
    if (settings.method() == Method.BLEND) {
      return BlendPair.compare(files, text, label, settings.conceptsOr(EsaModel.DEFAULT_CONCEPTS));
    }
    boolean swap = settings.method() == Method.NGRAM && text.size() < label.size();
    return Scorers.ofTexts(model, settings, List.of(swap ? text : label))
        .score(swap ? label : text)[0];
  }

  /** Collects the settings of a {@link Similarity}. Not thread-safe. */
  public static final class Builder {
    private final EsaModel model;
    private ScoringSettings settings = ScoringSettings.DEFAULT;

    private Builder(EsaModel model) {
      this.model = model;
    }

    /** Sets the method. The default is {@link Method#BLEND}. */
    public Builder method(Method method) {
      settings = settings.with(method);
      return this;
    }

    /** Uses your own measure in place of a method. */
    public Builder measure(Measure measure) {
      settings = settings.with(measure);
      return this;
    }

    /** Sets the concepts kept for each text (500). */
    public Builder concepts(int concepts) {
      settings = settings.withConcepts(concepts);
      return this;
    }

    /** Sets γ, the least φ at which two concepts match. The default is the model's. */
    public Builder gamma(double gamma) {
      settings = settings.withGamma(gamma);
      return this;
    }

    /** Returns the similarity. */
    public Similarity build() {
      return new Similarity(model, settings);
    }
  }
}

package org.dataless.classifier;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dataless.classifier.measure.Alignment;
import org.dataless.classifier.measure.ConceptScorer;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.model.ModelFiles;

/** Compares two texts. Immutable and thread-safe. */
public final class Similarity {
  private final EsaModel model;
  private final ScoringSettings settings;
  private final TextAnalyzer analyzer;

  private Similarity(EsaModel model, ScoringSettings settings, TextAnalyzer analyzer) {
    this.analyzer = analyzer;
    this.model = model;
    this.settings = settings;
  }

  /** Starts a similarity on a model. */
  public static Builder builder(EsaModel model) {
    return new Builder(model);
  }

  /**
   * Returns the similarity, or 0 if the texts share nothing but stop words. For {@link Method#MAX}
   * the first is the text and the second the label; for {@link Method#NGRAM} the shorter is the
   * label.
   */
  public double between(String first, String second) {
    return index(List.of(second)).scores(first)[0];
  }

  /**
   * Compares two concept vectors of this model, such as those that {@link EsaModel#concepts} gave
   * earlier. It needs one of the methods from {@link Method#COSINE} to {@link Method#HUNGARIAN}, or
   * a measure.
   */
  public double between(SparseVector text, SparseVector label) {
    Measure measure = settings.measure();
    if (measure != null) {
      return measure.compare(text, label);
    }
    IntStream.concat(IntStream.of(text.ids()), IntStream.of(label.ids()))
        .forEach(this::checkConcept);
    return ConceptScorer.compare(
        ModelFiles.of(model), text, label, alignment(), settings.gammaFor(model));
  }

  /**
   * Returns the method's φ between two concepts of the model, cut at γ, as {@link Densification}
   * takes it.
   */
  public TermSimilarity phi() {
    Alignment alignment = alignment();
    float gamma = settings.gammaFor(model);
    return (first, second) ->
        checkConcept(first) == checkConcept(second)
            ? 1
            : ConceptScorer.phi(ModelFiles.of(model).graph(), first, second, alignment, gamma);
  }

  /** Analyses texts once, for a matrix of similarities or for searching. */
  public TextIndex index(List<String> texts) {
    return new TextIndex(model, settings, analyzer, texts);
  }

  private Alignment alignment() {
    Alignment alignment = Scorers.alignment(settings.method());
    if (alignment == null) {
      throw new BadInputException(
          "The method %s needs the texts. For concept vectors, choose cosine, average, max, max-symmetric or hungarian"
              .formatted(settings.method().id()));
    }
    return alignment;
  }

  private int checkConcept(int id) {
    if (id < 0 || id >= model.conceptCount()) {
      throw new BadInputException(
          "%s is no concept of this model, which has %s".formatted(id, model.conceptCount()));
    }
    return id;
  }

  /** Collects the settings of a {@link Similarity}. Not thread-safe. */
  public static final class Builder {
    private final EsaModel model;
    private ScoringSettings settings = ScoringSettings.DEFAULT;
    private boolean raw;
    private Map<String, String> glossary = Map.of();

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

    /** Reads links, markup, quotations and signatures as words like any other. */
    public Builder raw(boolean raw) {
      this.raw = raw;
      return this;
    }

    /** Sets terms of your own, each with its definition. */
    public Builder glossary(Map<String, String> glossary) {
      this.glossary = Map.copyOf(glossary);
      return this;
    }

    /** Returns the similarity. */
    public Similarity build() {
      TextAnalyzer analyzer = ModelFiles.of(model).lexicon().analyzer();
      return new Similarity(model, settings, analyzer.withRaw(raw).withGlossary(glossary));
    }
  }
}

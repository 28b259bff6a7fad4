package org.dataless.classifier;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dataless.classifier.blend.BlendPair;
import org.dataless.classifier.measure.LiteralPair;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.analysis.Tokens;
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
    ModelFiles files = ModelFiles.of(model);
    Tokens text = analyzer.analyze(first);
    Tokens label = analyzer.analyze(second);
    Tokens a = text.withoutStopWords();
    Tokens b = label.withoutStopWords();
    if (a.size() == 0 && b.size() == 0) {
      // "Who are you?" has nothing else to be compared by.
      a = text;
      b = label;
    }
    if (!hasKnownWord(a) || !hasKnownWord(b)) {
      return LiteralPair.compare(files, a, b, 0);
    }
    if (settings.method() == Method.BLEND) {
      double known = BlendPair.compare(files, a, b, settings.conceptsOr(EsaModel.DEFAULT_CONCEPTS));
      return Math.min(1, LiteralPair.compare(files, a, b, known));
    }
    boolean swap = settings.method() == Method.NGRAM && text.size() < label.size();
    return Scorers.ofTexts(model, settings, List.of(swap ? text : label))
        .score(swap ? label : text)[0];
  }

  private static boolean hasKnownWord(Tokens text) {
    return IntStream.range(0, text.size()).anyMatch(text::isKnown);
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

package org.dataless.classifier;

import java.util.List;
import org.dataless.classifier.blend.BlendScorer;
import org.dataless.classifier.blend.BlendWeights;
import org.dataless.classifier.measure.Alignment;
import org.dataless.classifier.measure.BestOf;
import org.dataless.classifier.measure.ConceptScorer;
import org.dataless.classifier.measure.CustomScorer;
import org.dataless.classifier.measure.LabelTexts;
import org.dataless.classifier.measure.LiteralScorer;
import org.dataless.classifier.measure.NgramScorer;
import org.dataless.classifier.measure.Scorer;
import org.dataless.classifier.measure.WindowScorer;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/** The one place that knows which code stands behind each {@link Method}. */
final class Scorers {
  /** The extra weight of concepts in tagging, which parts related topics as contrast would. */
  private static final float TAGGING_CONCEPTS = 3;

  /** The threads that prepare labels, and what each calls as it gets past a label. */
  record Effort(int threads, Runnable onLabel) {
    /** Returns the same threads for a lesser job, which is not counted as progress. */
    Effort unreported() {
      return new Effort(threads, () -> {});
    }
  }

  private Scorers() {}

  /** Returns a scorer with a column for each label. */
  static Scorer of(
      EsaModel model, ScoringSettings settings, List<LabelTexts> labels, Effort effort) {
    if (settings.method() == Method.BLEND) {
      return blend(model, labels, blendWeights(settings), effort);
    }
    return LiteralScorer.over(
        BestOf.of(
            labels.stream().map(LabelTexts::all).toList(),
            texts -> ofTexts(model, settings, texts)),
        ModelFiles.of(model),
        labels,
        /* termsSuffice= */ settings.usesConceptsAlone());
  }

  /**
   * Returns the default method for tagging, in which a label's score owes nothing to the others.
   */
  static Scorer ofEachAlone(
      EsaModel model, ScoringSettings settings, List<LabelTexts> labels, Effort effort) {
    BlendWeights usual = blendWeights(settings);
    BlendWeights weights =
        new BlendWeights(
            usual.words(),
            usual.closeWords(),
            usual.concepts() * TAGGING_CONCEPTS,
            usual.lead(),
            /* contrast= */ 0,
            /* rivals= */ 0,
            usual.titles(),
            /* specificity= */ 0,
            usual.labelConcepts());
    return blend(model, labels, weights, effort);
  }

  private static BlendWeights blendWeights(ScoringSettings settings) {
    return BlendWeights.DEFAULT.withLabelConcepts(
        settings.conceptsOr(BlendWeights.DEFAULT.labelConcepts()));
  }

  private static Scorer blend(
      EsaModel model, List<LabelTexts> labels, BlendWeights weights, Effort effort) {
    ModelFiles files = ModelFiles.of(model);
    return LiteralScorer.over(
        new BlendScorer(files, labels, weights, effort.threads(), effort.onLabel()),
        files,
        labels,
        /* termsSuffice= */ false);
  }

  /** Returns a scorer of the papers' methods, with a column for each text. */
  static Scorer ofTexts(EsaModel model, ScoringSettings settings, List<Tokens> texts) {
    ModelFiles files = ModelFiles.of(model);
    int concepts = settings.conceptsOr(EsaModel.DEFAULT_CONCEPTS);
    Measure measure = settings.measure();
    if (measure != null) {
      return new CustomScorer(files.mapper(), texts, measure::compare, concepts);
    }
    Alignment alignment = alignment(settings.method());
    if (alignment != null) {
      return new ConceptScorer(files, texts, alignment, concepts, settings.gammaFor(model));
    }
    if (files.words().size() == 0) {
      throw new BadInputException(
          "The method " + settings.method().id() + " needs word vectors, and this model has none");
    }
    return settings.method() == Method.WINDOW
        ? new WindowScorer(files.words(), texts)
        : new NgramScorer(files.words(), texts);
  }

  /** Returns how a method aligns concepts, or null if it is not one of Song and Roth's. */
  static @Nullable Alignment alignment(Method method) {
    return switch (method) {
      case COSINE -> Alignment.IDENTITY;
      case AVERAGE -> Alignment.ALL;
      case MAX -> Alignment.BEST;
      case MAX_SYMMETRIC -> Alignment.BEST_BOTH_WAYS;
      case HUNGARIAN -> Alignment.ONE_TO_ONE;
      case BLEND, WINDOW, NGRAM -> null;
    };
  }

  /** Returns the score from which {@code --multi-label} assigns a label, when none is given. */
  static double defaultThreshold(ScoringSettings settings) {
    double concepts = settings.conceptsOr(EsaModel.DEFAULT_CONCEPTS);
    return switch (settings.method()) {
      case BLEND -> BlendScorer.THRESHOLD;
      case COSINE, MAX, MAX_SYMMETRIC, HUNGARIAN -> 0.04;
      case AVERAGE -> 0.04 / (concepts * concepts);
      case WINDOW, NGRAM -> 0.35;
    };
  }
}

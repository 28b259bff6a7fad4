package org.dataless.classifier;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.dataless.classifier.Explanation.Span;
import org.dataless.classifier.learn.LinearModel;
import org.dataless.classifier.learn.LinearScorer;
import org.dataless.classifier.learn.SelfTrainer;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/**
 * Gives texts the labels that they are closest to. Immutable and thread-safe. A text's result
 * depends on that text, the classifier and the model alone.
 *
 * <pre>{@code
 * Classifier classifier =
 *     Classifier.builder(model).label("autos", "cars").label("space", "orbit moon").build();
 * Prediction prediction = classifier.classify("The shuttle docked on Tuesday.");
 * }</pre>
 */
public final class Classifier {
  /** The most labels that a classifier may have. */
  public static final int MOST_LABELS = 100_000;

  private static final int MOST_SAMPLED_SCORES = 10_000_000;
  private static final int TEXTS_PER_TASK = 64;

  private final EsaModel model;
  private final ClassifierState state;
  private final int top;
  private final boolean explain;
  private final int threads;
  private final Hierarchy hierarchy;
  private final List<Stage> stages;
  private final PreparedLabels prepared;
  private final ScoringChain chain;
  private final Decider decider;

  private Classifier(Builder builder, ClassifierState state) {
    this.state = state;
    model = builder.model;
    top = builder.top;
    explain = builder.explain;
    threads = builder.threads;
    stages = List.copyOf(builder.stages);
    ScoringSettings settings = state.settings();
    hierarchy = new Hierarchy(state.labels());
    prepared =
        builder.prepared != null && builder.prepared.suits(settings, state.labels(), stages)
            ? builder.prepared
            : new PreparedLabels(model, settings, hierarchy, stages, threads);
    LinearModel learnt = state.selfTraining();
    if (learnt != null) {
      chain =
          prepared.chain().then("self-training", new LinearScorer(ModelFiles.of(model), learnt));
    } else {
      chain = state.rules().multiLabel() ? prepared.taggingChain() : prepared.chain();
    }
    boolean topDown = state.rules().traversal() == Traversal.TOP_DOWN && !hierarchy.isFlat();
    decider =
        new Decider(
            hierarchy,
            chain,
            topDown ? prepared.branches() : null,
            // What was learnt is on the scale of the default method.
            learnt == null ? settings : ScoringSettings.DEFAULT,
            state.rules());
  }

  /** Starts a classifier on a model. */
  public static Builder builder(EsaModel model) {
    return new Builder(model, ClassifierState.EMPTY);
  }

  /**
   * Starts from a file that {@link #save} wrote.
   *
   * @throws BadInputException if the file is damaged, too new, or was saved with another model
   */
  public static Builder load(EsaModel model, Path file) {
    return load(model, SavedClassifier.bytesOf(file), file.toString());
  }

  /** Starts from the bytes that {@link #save} wrote; {@code name} stands for them in messages. */
  public static Builder load(EsaModel model, byte[] saved, String name) {
    return new Builder(model, SavedClassifier.read(saved, name, model));
  }

  /** Writes the labels, thresholds, method and what self-training learnt. The stream stays open. */
  public void save(OutputStream out) throws IOException {
    out.write(SavedClassifier.write(state, model));
  }

  /**
   * Returns a builder with everything that this classifier has. It prepares the labels again only
   * if they, the method or the stages change.
   */
  public Builder toBuilder() {
    Builder builder = new Builder(model, state).top(top).explain(explain).threads(threads);
    builder.stages.addAll(stages);
    builder.prepared = prepared;
    return builder;
  }

  /** Returns what its user should be told once, such as that saved thresholds are out of date. */
  public List<String> notices() {
    return state.hasStaleThresholds()
        ? List.of(
            "This classifier was saved by a release that scored texts a little differently. Fit its thresholds again, with 'dataless evaluate --validation FILE --save FILE'.")
        : List.of();
  }

  /** Returns the labels, parents included, in the order given. */
  public List<Label> labels() {
    return state.labels();
  }

  /** Returns the method. */
  public Method method() {
    return state.settings().method();
  }

  /** Returns whether a text may get several labels. */
  public boolean isMultiLabel() {
    return state.rules().multiLabel();
  }

  /**
   * Classifies one text.
   *
   * @throws BadInputException if it is longer than 32 million characters
   */
  public Prediction classify(String text) {
    return classifyBatch(List.of(text)).get(0);
  }

  /** The one path from texts to predictions: analysis, the method, the stages, the decision. */
  private List<Prediction> classifyBatch(List<String> texts) {
    ModelFiles files = ModelFiles.of(model);
    Prediction[] predictions = new Prediction[texts.size()];
    List<ScoredText> scored = new ArrayList<>(texts.size());
    for (int i = 0; i < predictions.length; i++) {
      Tokens tokens = files.lexicon().analyze(texts.get(i));
      if (!chain.hasEvidence(tokens)) {
        predictions[i] = Prediction.none("no evidence: the model knows none of its words");
      } else if (tokens.isForeign()) {
        predictions[i] = Prediction.none("no evidence: the text is not in the model's language");
      } else {
        scored.add(chain.start(texts.get(i), tokens));
      }
    }
    chain.rescore(scored, explain);
    Iterator<ScoredText> next = scored.iterator();
    for (int i = 0; i < predictions.length; i++) {
      if (predictions[i] == null) {
        predictions[i] = decider.decide(next.next(), top, explain ? files.titles() : null);
      }
    }
    return Arrays.asList(predictions);
  }

  /** Classifies texts on several threads, and returns the predictions in the same order. */
  public List<Prediction> classify(List<String> texts) {
    return Workers.mapBatches(List.copyOf(texts), TEXTS_PER_TASK, threads, this::classifyBatch);
  }

  /** Classifies lazily, in order, on several threads, reading up to 4,096 texts ahead. */
  public Stream<Prediction> classify(Stream<String> texts) {
    return StreamSupport.stream(new PredictionSpliterator(texts.iterator(), this), false)
        .onClose(texts::close);
  }

  /** Splits a document into sentences, and classifies each alone. */
  public List<Sentence> classifySentences(String document) {
    List<Span> spans = SentenceSplitter.split(document, model.language());
    List<String> texts =
        spans.stream().map(span -> document.substring(span.start(), span.end())).toList();
    List<Prediction> predictions =
        Workers.mapBatches(texts, TEXTS_PER_TASK, 1, this::classifyBatch);
    return IntStream.range(0, spans.size())
        .mapToObj(i -> new Sentence(spans.get(i).start(), spans.get(i).end(), predictions.get(i)))
        .toList();
  }

  /**
   * Returns a classifier that has also learnt from unlabelled texts, in place of anything learnt
   * before. It is deterministic, and reads a {@link Sample} of the corpus. It learns nothing with
   * one label, or from fewer than 100 texts with evidence or five a label.
   */
  public Classifier selfTrain(List<String> corpus) {
    int columns = hierarchy.leaves().length;
    Sample sample = new Sample(Math.min(Sample.MOST_TEXTS, MOST_SAMPLED_SCORES / columns));
    corpus.forEach(text -> sample.offer(() -> text));
    LinearModel learnt =
        SelfTrainer.train(
            ModelFiles.of(model), prepared.chain()::score, columns, sample.texts(), threads);
    return new Classifier(toBuilder(), state.withSelfTraining(learnt));
  }

  /** Returns whether self-training has taught this classifier anything. */
  public boolean isSelfTrained() {
    return state.selfTraining() != null;
  }

  /** Returns up to {@code count} words that self-training tied to a label, strongest first. */
  public List<String> learntWords(String label, int count) {
    LinearModel learnt = state.selfTraining();
    int[] leaves = hierarchy.leaves();
    for (int column = 0; column < leaves.length && learnt != null; column++) {
      if (hierarchy.name(leaves[column]).equals(label)) {
        return learnt.words(column, count);
      }
    }
    return List.of();
  }

  /** Returns how the model reads each label. */
  public List<LabelReport> inspect() {
    return inspect(model, labels());
  }

  /** Returns how a model reads labels, also those that it would refuse for want of evidence. */
  public static List<LabelReport> inspect(EsaModel model, List<Label> labels) {
    return LabelInspector.inspect(model, labels);
  }

  /** Collects the labels and settings of a {@link Classifier}. Not thread-safe. */
  public static final class Builder {
    private final EsaModel model;
    private final ClassifierState origin;
    private final List<Label> labels;
    private final List<Stage> stages = new ArrayList<>();
    private ScoringSettings settings;
    private DecisionRules rules;
    private @Nullable PreparedLabels prepared;
    private int scoringVersion;
    private int top = 3;
    private boolean explain;
    private int threads = Workers.cores();

    private Builder(EsaModel model, ClassifierState origin) {
      this.model = model;
      this.origin = origin;
      labels = new ArrayList<>(origin.labels());
      settings = origin.settings();
      rules = origin.rules();
      scoringVersion = origin.scoringVersion();
    }

    /** Adds a label. Without a description, its name describes it. */
    public Builder label(String name, String... descriptions) {
      return label(Label.of(name, descriptions));
    }

    /** Adds a label. */
    public Builder label(Label label) {
      labels.add(Objects.requireNonNull(label));
      return this;
    }

    /** Adds labels. */
    public Builder labels(Collection<Label> labels) {
      labels.forEach(this::label);
      return this;
    }

    /** Sets the threshold of a label that was added before. */
    public Builder threshold(String label, double threshold) {
      for (int i = 0; i < labels.size(); i++) {
        if (labels.get(i).name().equals(label)) {
          labels.set(i, labels.get(i).withThreshold(threshold));
          scoringVersion = ClassifierState.SCORING_VERSION;
          return this;
        }
      }
      throw new BadInputException("There is no label named '" + label + "'");
    }

    /** Sets the method. The default is {@link Method#BLEND}. */
    public Builder method(Method method) {
      settings = settings.with(method);
      return this;
    }

    /** Uses your own measure in place of a method. It cannot be explained or saved. */
    public Builder measure(Measure measure) {
      settings = settings.with(measure);
      return this;
    }

    /** Adds a stage. A saved classifier records its id, and needs it added again. */
    public Builder stage(Stage stage) {
      stages.add(Objects.requireNonNull(stage));
      return this;
    }

    /** Returns the ids of the stages that a loaded classifier was saved with. */
    public List<String> savedStages() {
      return origin.stages();
    }

    /** Sets the concepts kept for a text and a label (500), or for a label under blend (60). */
    public Builder concepts(int concepts) {
      settings = settings.withConcepts(concepts);
      return this;
    }

    /** Sets γ, the least φ at which two concepts match. The default is the model's. */
    public Builder gamma(double gamma) {
      settings = settings.withGamma(gamma);
      return this;
    }

    /** Sets the threshold of the labels that have none of their own. */
    public Builder minScore(double minScore) {
      if (Double.isNaN(minScore)) {
        throw new BadInputException("The least score is not a number");
      }
      scoringVersion = ClassifierState.SCORING_VERSION;
      rules = new DecisionRules(minScore, rules.multiLabel(), rules.traversal());
      return this;
    }

    /** Assigns every label that passes its threshold; each method has a default threshold. */
    public Builder multiLabel(boolean multiLabel) {
      rules = new DecisionRules(rules.minScore(), multiLabel, rules.traversal());
      return this;
    }

    /** Sets how a hierarchy is walked. The default is {@link Traversal#BOTTOM_UP}. */
    public Builder traversal(Traversal traversal) {
      rules = new DecisionRules(rules.minScore(), rules.multiLabel(), traversal);
      return this;
    }

    /** Sets how many scores a prediction lists (3). {@link Integer#MAX_VALUE} lists them all. */
    public Builder top(int top) {
      this.top = atLeastOne(top, "scores");
      return this;
    }

    /** Gives each prediction an {@link Explanation}. */
    public Builder explain(boolean explain) {
      this.explain = explain;
      return this;
    }

    /** Sets the threads for batches, streams and self-training. The default is one a core. */
    public Builder threads(int threads) {
      this.threads = atLeastOne(threads, "threads");
      return this;
    }

    private static int atLeastOne(int value, String what) {
      if (value < 1) {
        throw new BadInputException("The number of " + what + " must be at least 1, not " + value);
      }
      return value;
    }

    /** Returns a generous estimate of the heap that the classifier can grow to, in bytes. */
    public long estimatedBytes() {
      return MemoryEstimate.of(ModelFiles.of(model), labels, settings, rules);
    }

    /**
     * Prepares the labels.
     *
     * @throws BadInputException for no labels, two of one name, one without a known word, an
     *     unknown parent or a cycle
     */
    public Classifier build() {
      if (labels.isEmpty() || labels.size() > MOST_LABELS) {
        throw new BadInputException(
            "There are %s labels, and there must be from 1 to %s"
                .formatted(labels.size(), MOST_LABELS));
      }
      if (explain && settings.measure() != null) {
        throw new BadInputException("A measure of your own cannot be explained");
      }
      List<String> stageIds = stages.stream().map(Stage::id).toList();
      if (!stageIds.containsAll(origin.stages())) {
        throw new BadInputException(
            "This classifier was saved with %s, and needs the same again"
                .formatted(String.join(" and ", origin.stages())));
      }
      if (origin.selfTraining() != null
          && (!stageIds.equals(origin.stages())
              || labels.size() != origin.labels().size()
              || !settings.equals(origin.settings()))) {
        throw new BadInputException(
            "A self-trained classifier keeps its labels, method, stages, concepts and gamma. To change"
                + " them, self-train again.");
      }
      return new Classifier(
          this,
          new ClassifierState(
              List.copyOf(labels),
              settings,
              rules,
              stageIds,
              origin.selfTraining(),
              scoringVersion));
    }
  }
}

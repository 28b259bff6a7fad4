package org.dataless.classifier;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.dataless.classifier.decision.Recalibration;
import org.dataless.classifier.events.EventTagger;
import org.dataless.classifier.events.LearntTriggers;
import org.dataless.classifier.learn.LinearModel;
import org.dataless.classifier.learn.LinearScorer;
import org.dataless.classifier.learn.SelfTrainer;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Workers;
import org.dataless.index.language.detect.LanguageEvidence;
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
  private final Codebook codebook;
  private final Hierarchy hierarchy;
  private final List<Stage> stages;
  private final PreparedLabels prepared;
  private final ScoringChain chain;
  private final @Nullable EventTagger eventTagger;
  private final Decider decider;

  private Classifier(Builder builder, ClassifierState state) {
    this.state = state;
    model = builder.model;
    top = builder.top;
    explain = builder.explain;
    threads = builder.threads;
    stages = List.copyOf(builder.stages);
    codebook = Codebook.of(state);
    hierarchy = new Hierarchy(codebook.labels(), !state.literalLabels() && !state.rules().events());
    prepared =
        builder.prepared != null && builder.prepared.suits(state, codebook, stages)
            ? builder.prepared
            : new PreparedLabels(model, state, codebook, hierarchy, stages, builder.effort());
    LinearModel learnt = state.learnt().selfTraining();
    eventTagger =
        state.rules().events() ? prepared.eventTagger().with(state.learnt().triggers()) : null;
    if (learnt != null) {
      chain =
          prepared.chain().then("self-training", new LinearScorer(ModelFiles.of(model), learnt));
    } else if (eventTagger != null) {
      chain = new ScoringChain(eventTagger, hierarchy.columns());
    } else {
      chain = state.tagsTopics() ? prepared.taggingChain() : prepared.chain();
    }
    decider = new Decider(model, state, codebook, hierarchy, prepared, chain, eventTagger);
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

  /** Writes the labels, the settings and what was learnt. The stream stays open. */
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
    List<String> notices = new ArrayList<>();
    if (state.hasStaleThresholds()) {
      notices.add(
          "This classifier was saved by a release that scored texts a little differently. Fit its thresholds again, with 'dataless evaluate --validation FILE --save FILE'.");
    }
    if (method() != Method.BLEND && !codebook.outOfScope().isEmpty()) {
      notices.add("Only the method blend learns from examples that are out of scope.");
    }
    List<Label> described =
        codebook.labels().stream().map(label -> label.withExamples(List.of())).toList();
    LabelInspector.notice(prepared.analyzer(), described).ifPresent(notices::add);
    return notices;
  }

  /** Returns the labels, parents included, in the order given. */
  public List<Label> labels() {
    return state.labels();
  }

  /** Returns the label of the texts that fit no other, be it set or one of {@link #labels}. */
  public @Nullable String other() {
    return codebook.other();
  }

  /** Returns the model. */
  public EsaModel model() {
    return model;
  }

  /** Internal: returns what reads this classifier's texts. */
  public TextAnalyzer analyzer() {
    return prepared.analyzer();
  }

  /** Returns the method. */
  public Method method() {
    return state.settings().method();
  }

  /** Returns whether a text may get several labels. */
  public boolean isMultiLabel() {
    return state.rules().multiLabel();
  }

  /** Returns whether it tags events. */
  public boolean isEventTagger() {
    return state.rules().events();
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
    return scoreBatch(texts, explain, text -> decider.decide(text, top, explain), none -> none);
  }

  /**
   * Gives each text to {@code use} with its scores, or to {@code refuse} with its answer if it has
   * none.
   */
  private <T extends @Nullable Object> List<T> scoreBatch(
      List<String> texts,
      boolean explainable,
      Function<ScoredText, T> use,
      Function<Prediction, T> refuse) {
    ModelFiles.of(model); // Fails if the model has been closed.
    Prediction[] refusals = new Prediction[texts.size()];
    List<String> scored = new ArrayList<>(texts.size());
    List<Tokens> analysed = new ArrayList<>(texts.size());
    for (int i = 0; i < refusals.length; i++) {
      Tokens tokens = prepared.analyzer().analyze(texts.get(i));
      String language = tokens.language();
      if (tokens.isForeign()) {
        String which = LanguageEvidence.UNDETERMINED.equals(language) ? "it" : "'" + language + "'";
        String reason =
            "the text is not in the model's language, and there is no pack for " + which;
        refusals[i] = Prediction.none("no evidence: " + reason, language);
      } else if (!chain.hasEvidence(tokens)) {
        refusals[i] = Prediction.none("no evidence: the model knows none of its words", language);
      } else {
        scored.add(texts.get(i));
        analysed.add(tokens);
      }
    }
    Iterator<ScoredText> next = chain.score(scored, analysed, explainable).iterator();
    List<T> results = new ArrayList<>(refusals.length);
    for (Prediction refusal : refusals) {
      results.add(refusal == null ? use.apply(next.next()) : refuse.apply(refusal));
    }
    return results;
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

  /**
   * Splits a document into sentences, and classifies each alone. One that lies in the signature, a
   * legal notice or markup gets no label, unless the classifier is raw.
   */
  public List<Sentence> classifySentences(String document) {
    return SentenceRun.classify(
        document,
        model.language(),
        prepared.analyzer(),
        texts -> Workers.mapBatches(texts, TEXTS_PER_TASK, 1, this::classifyBatch));
  }

  /**
   * Explains any label's score for a text, or returns null if the text has no evidence or the label
   * is the one for texts that fit no other.
   *
   * @throws BadInputException if there is no such label
   */
  public @Nullable Explanation explain(String text, String label) {
    int node = hierarchy.find(label);
    if (node == Hierarchy.NONE && !label.equals(other())) {
      throw new BadInputException("There is no label named '" + label + "'");
    }
    return node == Hierarchy.NONE
        ? null
        : this.<@Nullable Explanation>scoreBatch(
                List.of(text), true, one -> decider.explain(one, node), why -> null)
            .get(0);
  }

  /**
   * Returns the chance that each scored label, and "other", is right for a text, best first. They
   * are calibrated as {@link Prediction#confidence} is, and add up to 1, unless a text may have
   * several labels or there is only one. Thresholds play no part. It is empty without evidence.
   */
  public Map<String, Double> probabilities(String text) {
    return probabilities(List.of(text)).get(0);
  }

  /** Returns the {@link #probabilities(String)} of texts, in order, on several threads. */
  public List<Map<String, Double>> probabilities(List<String> texts) {
    return Workers.mapBatches(
        List.copyOf(texts),
        TEXTS_PER_TASK,
        threads,
        batch -> scoreBatch(batch, false, decider::probabilities, why -> Map.of()));
  }

  /**
   * Returns the figures from which the best-scoring label's confidence comes, so that a calibration
   * can be fitted on them. They may change with any release. There are none without evidence.
   */
  public double[] confidenceSignals(String text) {
    return scoreBatch(List.of(text), false, decider::signals, why -> new double[0]).get(0);
  }

  /**
   * Returns a classifier whose confidence is fitted to right answers, in place of any given before.
   * They should be a random sample, and not its examples. A change to anything but thresholds drops
   * them.
   *
   * @param right for each text, its right labels; none if it fits no label
   */
  public Classifier calibrate(List<String> texts, List<? extends Collection<String>> right) {
    if (texts.size() != right.size()) {
      throw new BadInputException(
          "There are %s texts, and answers for %s".formatted(texts.size(), right.size()));
    }
    List<Prediction> predictions =
        with(state.learnt().with(Recalibration.NONE)).toBuilder()
            .minConfidence(0)
            .top(1)
            .explain(false)
            .build()
            .classify(texts);
    List<Recalibration.Verdict> verdicts = new ArrayList<>();
    for (int i = 0; i < texts.size(); i++) {
      Prediction one = predictions.get(i);
      if (one.label() != null && one.confidence() != null) {
        verdicts.add(
            new Recalibration.Verdict(
                one.labels().get(0), one.confidence(), one.isCorrect(right.get(i))));
      }
    }
    return with(state.learnt().with(Recalibration.fit(verdicts)));
  }

  private Classifier with(Learning learnt) {
    return new Classifier(toBuilder(), state.with(learnt));
  }

  /**
   * Returns a classifier that has also learnt from unlabelled texts, in place of anything learnt
   * before. It is deterministic, and reads a {@link Sample} of the corpus. It learns nothing with
   * one label, or from fewer than 100 texts with evidence or five a label. With {@link #other}, it
   * also learns which parts of the corpus fit no label.
   */
  public Classifier selfTrain(List<String> corpus) {
    int columns = hierarchy.columns();
    Sample sample = new Sample(Math.min(Sample.MOST_TEXTS, MOST_SAMPLED_SCORES / columns));
    corpus.forEach(text -> sample.offer(() -> text));
    if (eventTagger != null) {
      LearntTriggers triggers =
          eventTagger.selfTrain(sample.texts(), prepared.analyzer()::analyze, threads);
      return with(new Learning(null, triggers, Recalibration.NONE));
    }
    LinearModel learnt =
        SelfTrainer.train(
            ModelFiles.of(model),
            prepared.analyzer(),
            prepared.chain()::score,
            columns,
            /* strangers= */ other() != null,
            sample.texts(),
            threads);
    return with(new Learning(learnt, null, Recalibration.NONE));
  }

  /** Returns whether self-training has taught this classifier anything. */
  public boolean isSelfTrained() {
    return state.learnt().isSelfTrained();
  }

  /** Returns up to {@code count} words that self-training tied to a label, strongest first. */
  public List<String> learntWords(String label, int count) {
    LinearModel learnt = state.learnt().selfTraining();
    LearntTriggers triggers = state.learnt().triggers();
    int column = columnOf(label);
    if (column == Hierarchy.NONE) {
      return List.of();
    } else if (triggers != null) {
      return triggers.words(column, count);
    }
    return learnt == null ? List.of() : learnt.words(column, count);
  }

  /**
   * Returns up to {@code count} words that would trigger a type of event, strongest first. One that
   * needs another word near it comes with that, as in "fix … vulnerability". There are none for a
   * parent, or unless this is an event tagger.
   */
  public List<String> triggerWords(String label, int count) {
    int column = columnOf(label);
    return eventTagger == null || column == Hierarchy.NONE
        ? List.of()
        : eventTagger.triggerWords(column, decider.threshold(hierarchy.node(column)), count);
  }

  private int columnOf(String label) {
    int node = hierarchy.find(label);
    return node == Hierarchy.NONE ? Hierarchy.NONE : hierarchy.column(node);
  }

  /** Returns how the model reads each label. */
  public List<LabelReport> inspect() {
    return toBuilder().inspect();
  }

  /** Returns how a model reads labels, also those that it would refuse for want of evidence. */
  public static List<LabelReport> inspect(EsaModel model, List<Label> labels) {
    return builder(model).labels(labels).inspect();
  }

  /** Collects the labels and settings of a {@link Classifier}. Not thread-safe. */
  public static final class Builder {
    private final EsaModel model;
    private final ClassifierState origin;
    private final List<Label> labels;
    private final List<Stage> stages = new ArrayList<>();
    private final List<String> outOfScope;
    private TextSettings text;
    private ScoringSettings settings;
    private DecisionRules rules;
    private @Nullable PreparedLabels prepared;
    private int scoringVersion;
    private @Nullable String encoder;
    private @Nullable Double encoderEffort;
    private int top = 3;
    private boolean explain;
    private int threads = Workers.cores();
    private IntConsumer progress = done -> {};

    private Builder(EsaModel model, ClassifierState origin) {
      this.model = model;
      this.origin = origin;
      labels = new ArrayList<>(origin.labels());
      outOfScope = new ArrayList<>(origin.outOfScope());
      text = origin.text();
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

    /** Adds examples of texts that fit no label. Texts like them get none, or {@link #other}. */
    public Builder outOfScope(Collection<String> examples) {
      examples.stream().filter(example -> !example.isBlank()).forEach(outOfScope::add);
      return this;
    }

    /**
     * Names the label for texts that fit no other. A label such as "other", "none" or "misc" that
     * has no description is that label already.
     */
    public Builder other(String name) {
      rules = rules.withOther(Label.of(name).name());
      return this;
    }

    /** Reads links, markup, quotations and signatures as ordinary words. */
    public Builder raw(boolean raw) {
      text = new TextSettings(raw, text.glossary(), text.language());
      return this;
    }

    /** Adds terms that the model does not know, or knows in another sense, with their meanings. */
    public Builder glossary(Map<String, String> definitions) {
      Map<String, String> all = new TreeMap<>(text.glossary());
      all.putAll(definitions);
      text = new TextSettings(text.raw(), all, text.language());
      return this;
    }

    /**
     * Takes every text to be in one language, such as "de" or "pt-BR". By default each text's
     * language is found. Labels may be in any language either way.
     *
     * @throws BadInputException if it is neither the model's language nor one with a pack
     */
    public Builder language(String code) {
      ModelFiles.of(model).lexicon().analyzer().withLanguage(code);
      text = new TextSettings(text.raw(), text.glossary(), code);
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

    /**
     * Asks a sentence encoder too, about the texts that the method is unsure of. It needs the
     * artifact {@code org.dataless:encoder}. A saved classifier opens its own encoder again, and
     * needs this only if that has moved or must be fetched.
     *
     * @param folderOrName an ONNX export, or a model of Hugging Face's hub such as {@code
     *     Xenova/all-MiniLM-L6-v2}, which {@link #build} fetches unless it is in the hub's cache
     */
    public Builder encoder(String folderOrName) {
      encoder = Objects.requireNonNull(folderOrName);
      return this;
    }

    /** Sets how readily the encoder is asked, from 0 for never to 1 for always (0.5). */
    public Builder encoderEffort(double effort) {
      encoderEffort = effort;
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
      rules = rules.withMinScore(minScore);
      return this;
    }

    /** Withholds a label whose confidence is under this, from 0 to 1. */
    public Builder minConfidence(double minConfidence) {
      if (!(minConfidence >= 0 && minConfidence <= 1)) {
        throw new BadInputException(
            "The least confidence must be from 0 to 1, not " + minConfidence);
      }
      rules = rules.withMinConfidence(minConfidence);
      return this;
    }

    /** Assigns every topic of a text: those that pass a threshold or, without one, stand out. */
    public Builder multiLabel(boolean multiLabel) {
      rules = rules.withMode(multiLabel, multiLabel && rules.events());
      return this;
    }

    /** Tags the events that a text reports, and not its topics. It implies several labels. */
    public Builder events(boolean events) {
      rules = rules.withMode(events || rules.multiLabel(), events);
      return this;
    }

    /** Sets how a hierarchy is walked. The default is {@link Traversal#BOTTOM_UP}. */
    public Builder traversal(Traversal traversal) {
      rules = rules.with(traversal);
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

    /**
     * Sets what hears how many labels {@link #build} has prepared for the default method. It is
     * called on several threads. That takes seconds only with thousands of labels.
     */
    public Builder progress(IntConsumer labelsDone) {
      progress = Objects.requireNonNull(labelsDone);
      return this;
    }

    private Scorers.Effort effort() {
      IntConsumer listener = progress;
      AtomicInteger done = new AtomicInteger();
      return new Scorers.Effort(threads, () -> listener.accept(done.incrementAndGet()));
    }

    private static int atLeastOne(int value, String what) {
      if (value < 1) {
        throw new BadInputException("The number of " + what + " must be at least 1, not " + value);
      }
      return value;
    }

    /** Returns how the model reads the labels so far, also those that it would refuse. */
    public List<LabelReport> inspect() {
      return LabelInspector.inspect(
          model, text.analyzer(model), labels.stream().map(Codebook::withExclusionsApart).toList());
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

      if (explain && settings.measure() != null) {
        throw new BadInputException("A measure of your own cannot be explained");
      }
      EncoderModule.addStage(stages, origin.stages(), encoder, encoderEffort);

      ClassifierState state =
          new ClassifierState(
              List.copyOf(labels),
              List.copyOf(outOfScope),
              text,
              settings,
              rules,
              stages.stream().map(Stage::id).toList(),
              origin.learnt(),
              origin.literalLabels(),
              scoringVersion);
      state.checkAgainst(origin);
      return new Classifier(
          this,
          state.decidesLike(origin) ? state : state.with(origin.learnt().with(Recalibration.NONE)));
    }
  }
}

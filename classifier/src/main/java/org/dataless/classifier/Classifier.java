package org.dataless.classifier;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.dataless.classifier.Explanation.Span;
import org.dataless.classifier.learn.LinearModel;
import org.dataless.classifier.learn.LinearScorer;
import org.dataless.classifier.learn.SelfTrainer;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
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
  private static final int TEXTS_PER_STREAM_STEP = 4096;
  private static final int CHARACTERS_PER_STREAM_STEP = 8 << 20;

  private final EsaModel model;
  private final ClassifierState definition;
  private final int top;
  private final boolean explain;
  private final int threads;
  private final Hierarchy hierarchy;
  private final Scorer untaught;
  private final Decider decider;

  private Classifier(Builder builder, ClassifierState definition, @Nullable Scorer prepared) {
    this.definition = definition;
    model = builder.model;
    top = builder.top;
    explain = builder.explain;
    threads = builder.threads;
    ScoringSettings settings = definition.settings();
    hierarchy = new Hierarchy(definition.labels());
    untaught = prepared != null ? prepared : LabelScorers.ofLeaves(model, settings, hierarchy);
    LinearModel lessons = definition.lessons();
    boolean topDown = definition.rules().traversal() == Traversal.TOP_DOWN && !hierarchy.isFlat();
    Scorer scorer = untaught;
    if (lessons != null) {
      scorer = new LinearScorer(ModelFiles.of(model), untaught, lessons);
    } else if (definition.rules().multiLabel()) {
      scorer = LabelScorers.forTagging(model, settings, hierarchy, untaught);
    }
    decider =
        new Decider(
            hierarchy,
            scorer,
            topDown ? LabelScorers.ofBranches(model, settings, hierarchy) : null,
            // What was learnt is on the scale of the default method.
            lessons == null ? settings : ScoringSettings.DEFAULT,
            definition.rules());
  }

  /** Starts a classifier on a model. */
  public static Builder builder(EsaModel model) {
    return new Builder(
        model,
        new ClassifierState(List.of(), ScoringSettings.DEFAULT, DecisionRules.DEFAULT, null));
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
    out.write(SavedClassifier.write(definition, model));
  }

  /** Returns a builder with everything that this classifier has. */
  public Builder toBuilder() {
    return new Builder(model, definition).top(top).explain(explain).threads(threads);
  }

  /** Returns the labels, parents included, in the order given. */
  public List<Label> labels() {
    return definition.labels();
  }

  /** Returns the method. */
  public Method method() {
    return definition.settings().method();
  }

  /** Returns whether a text may get several labels. */
  public boolean isMultiLabel() {
    return definition.rules().multiLabel();
  }

  /**
   * Classifies one text.
   *
   * @throws BadInputException if it is longer than 32 million characters
   */
  public Prediction classify(String text) {
    ModelFiles files = ModelFiles.of(model);
    return decider.decide(files.lexicon().analyze(text), top, explain ? files.titles() : null);
  }

  /** Classifies texts on several threads, and returns the predictions in the same order. */
  public List<Prediction> classify(List<String> texts) {
    List<String> indexed = List.copyOf(texts);
    return Workers.map(indexed.size(), TEXTS_PER_TASK, threads, i -> classify(indexed.get(i)));
  }

  /** Classifies lazily, in order, on several threads, reading up to 4,096 texts ahead. */
  public Stream<Prediction> classify(Stream<String> texts) {
    Iterator<String> source = texts.iterator();
    return Stream.generate(() -> nextStep(source))
        .takeWhile(step -> !step.isEmpty())
        .flatMap(step -> classify(step).stream())
        .onClose(texts::close);
  }

  private static List<String> nextStep(Iterator<String> source) {
    List<String> step = new ArrayList<>();
    long characters = 0;
    while (step.size() < TEXTS_PER_STREAM_STEP
        && characters < CHARACTERS_PER_STREAM_STEP
        && source.hasNext()) {
      step.add(source.next());
      characters += step.get(step.size() - 1).length();
    }
    return step;
  }

  /** Splits a document into sentences, and classifies each alone. */
  public List<Sentence> classifySentences(String document) {
    List<Sentence> sentences = new ArrayList<>();
    for (Span span : SentenceSplitter.split(document, model.language())) {
      Prediction prediction = classify(document.substring(span.start(), span.end()));
      sentences.add(new Sentence(span.start(), span.end(), prediction));
    }
    return sentences;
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
    LinearModel lessons =
        SelfTrainer.train(ModelFiles.of(model), untaught, columns, sample.texts(), threads);
    return new Classifier(toBuilder(), definition.with(lessons), untaught);
  }

  /** Returns whether self-training has taught this classifier anything. */
  public boolean isSelfTrained() {
    return definition.lessons() != null;
  }

  /** Returns up to {@code count} words that self-training tied to a label, strongest first. */
  public List<String> learntWords(String label, int count) {
    LinearModel lessons = definition.lessons();
    int[] leaves = hierarchy.leaves();
    for (int column = 0; column < leaves.length && lessons != null; column++) {
      if (hierarchy.name(leaves[column]).equals(label)) {
        return lessons.words(column, count);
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
    private ScoringSettings settings;
    private DecisionRules rules;
    private int top = 3;
    private boolean explain;
    private int threads = Workers.cores();

    private Builder(EsaModel model, ClassifierState origin) {
      this.model = model;
      this.origin = origin;
      labels = new ArrayList<>(origin.labels());
      settings = origin.settings();
      rules = origin.rules();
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
      if (origin.lessons() != null
          && (labels.size() != origin.labels().size() || !settings.equals(origin.settings()))) {
        throw new BadInputException(
            "A self-trained classifier keeps its labels, method, concepts and gamma. To change"
                + " them, self-train again.");
      }
      return new Classifier(
          this, new ClassifierState(List.copyOf(labels), settings, rules, origin.lessons()), null);
    }
  }
}

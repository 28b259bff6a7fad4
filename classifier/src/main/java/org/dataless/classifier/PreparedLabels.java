package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.blend.BlendScorer;
import org.dataless.classifier.decision.Exclusions;
import org.dataless.classifier.decision.TopicTagger;
import org.dataless.classifier.events.EventTagger;
import org.dataless.classifier.learn.ExampleKeywords;
import org.dataless.classifier.learn.ExampleTrainer;
import org.dataless.classifier.measure.LabelTexts;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.model.ModelFiles;

/**
 * The costly part of a classifier: its labels as the method and the stages see them. Classifiers
 * that differ only in thresholds, self-training or what they report share one. Thread-safe.
 */
final class PreparedLabels {
  private static final int QUOTED_CHARACTERS = 200;

  /** Labels further down say little about a parent, and would make a deep chain quadratic. */
  private static final int LEVELS_DESCRIBING_A_PARENT = 16;

  private final EsaModel model;
  private final ScoringSettings settings;
  private final TextSettings textSettings;
  private final Codebook codebook;
  private final Hierarchy hierarchy;
  private final List<Stage> stages;
  private final Scorers.Effort effort;
  private final TextAnalyzer analyzer;
  private final List<Stage.Rescorer> rescorers;
  private final List<LabelTexts> described;
  private final Lazy<ScoringChain> chain;
  private final Lazy<ScoringChain> tagging;
  private final Lazy<EventTagger> events;
  private final boolean tagsEvents;
  private final Lazy<TopicTagger> tagger;
  private final Lazy<Scorer> branches;

  PreparedLabels(
      EsaModel model,
      ClassifierState state,
      Codebook codebook,
      Hierarchy hierarchy,
      List<Stage> stages,
      Scorers.Effort effort) {
    this.model = model;
    this.codebook = codebook;
    this.hierarchy = hierarchy;
    this.stages = stages;
    this.effort = effort;
    settings = state.settings();
    textSettings = state.text();
    analyzer = textSettings.analyzer(model).withLabelTexts(codebook.texts());
    List<Label> scored = hierarchy.scoredLabels();
    described = scored.stream().map(this::describe).toList();
    rescorers = stages.stream().map(stage -> stage.prepare(scored, effort.threads())).toList();
    chain = new Lazy<>(this::competing);
    tagging = new Lazy<>(() -> withStages(Scorers.ofEachAlone(model, settings, described, effort)));
    events = new Lazy<>(() -> EventLabels.tagger(model, analyzer, hierarchy, effort.threads()));
    tagsEvents = state.rules().events();
    tagger = new Lazy<>(() -> new TopicTagger(ModelFiles.of(model), described));
    branches = new Lazy<>(() -> Scorers.of(model, settings, branchTexts(), effort.unreported()));
  }

  /** Returns whether preparing these would give the same again. */
  boolean suits(ClassifierState state, Codebook other, List<Stage> otherStages) {
    return settings.equals(state.settings())
        && tagsEvents == state.rules().events()
        && textSettings.equals(state.text())
        && stages.equals(otherStages)
        && codebook.outOfScope().equals(other.outOfScope())
        && Label.sameButForThresholds(codebook.labels(), other.labels());
  }

  /** Returns what reads texts for these labels. */
  TextAnalyzer analyzer() {
    return analyzer;
  }

  /** Returns the chain with a column for each scored label, in which the labels compete. */
  ScoringChain chain() {
    return chain.get();
  }

  /** Returns the default method's chain in which each description is scored without the others. */
  ScoringChain taggingChain() {
    return tagging.get();
  }

  /** Returns the event tagger, before any self-training. */
  EventTagger eventTagger() {
    return events.get();
  }

  TopicTagger tagger() {
    return tagger.get();
  }

  /** Returns a scorer with a column for each parent, described by itself and what is under it. */
  Scorer branches() {
    return branches.get();
  }

  private ScoringChain competing() {
    if (settings.method() == Method.BLEND) {
      return withStages(Scorers.of(model, settings, described, effort));
    }
    // The papers' methods take an example for one more description.
    List<List<Tokens>> examples = examples();
    List<LabelTexts> texts =
        IntStream.range(0, described.size())
            .mapToObj(i -> new LabelTexts(described.get(i).descriptions(), examples.get(i)))
            .toList();
    return withStages(Scorers.of(model, settings, texts, effort));
  }

  private ScoringChain withStages(Scorer method) {
    ScoringChain built = new ScoringChain(method, described.size());
    if (settings.method() == Method.BLEND) {
      built =
          built.then(
              "examples",
              ExampleTrainer.train(
                  ModelFiles.of(model),
                  analyzer::analyzeLabel,
                  method,
                  steadiedExamples(),
                  codebook.outOfScope(),
                  effort.threads()));
    }
    for (int i = 0; i < stages.size(); i++) {
      built = built.then(stages.get(i).name(), rescorers.get(i));
    }
    List<List<Tokens>> excluded = hierarchy.exclusions().stream().map(this::analyze).toList();
    float scale = (float) (Scorers.defaultThreshold(settings) / BlendScorer.THRESHOLD);
    return built.then(
        "exclusions",
        Exclusions.of(
            described,
            excluded,
            texts ->
                Scorers.ofEachAlone(model, ScoringSettings.DEFAULT, texts, effort.unreported()),
            scale));
  }

  /**
   * Two or three examples make a word look like their label's own that other descriptions have too,
   * so the label's descriptions join them. One example alone has too little weight to need that.
   */
  private List<List<String>> steadiedExamples() {
    List<List<String>> all = new ArrayList<>();
    for (Label label : hierarchy.scoredLabels()) {
      List<String> own = new ArrayList<>(label.examples());
      if (own.size() == 2 || own.size() == 3) {
        described
            .get(all.size())
            .descriptions()
            .forEach(description -> own.add(description.text()));
      }
      all.add(own);
    }
    return all;
  }

  private List<List<Tokens>> examples() {
    return hierarchy.scoredLabels().stream().map(label -> analyze(label.examples())).toList();
  }

  /** Returns a label's descriptions, with its examples' keywords if they are only a code. */
  private LabelTexts describe(Label label) {
    List<Tokens> texts = new ArrayList<>(analyze(label.descriptionsOrName()));
    if (ExampleKeywords.areNeededBy(texts)) {
      texts.addAll(analyze(List.of(ExampleKeywords.of(analyze(label.examples())))));
    }
    if (texts.isEmpty()) {
      String words = String.join(" ", label.descriptionsOrName());
      throw new BadLabelException(
          label.name(),
          "Label '%s' has no word: \"%s\". Describe it in words."
              .formatted(
                  label.name(), words.substring(0, Math.min(words.length(), QUOTED_CHARACTERS))));
    }
    return new LabelTexts(List.copyOf(texts), List.of());
  }

  private List<Tokens> analyze(List<String> texts) {
    return texts.stream().map(analyzer::analyzeLabel).filter(text -> text.size() > 0).toList();
  }

  private List<LabelTexts> branchTexts() {
    return Arrays.stream(hierarchy.branches())
        .mapToObj(this::subtreeText)
        .map(analyzer::analyzeLabel)
        .map(text -> new LabelTexts(List.of(text), List.of()))
        .toList();
  }

  /** Examples are left out, or the branch with most of them would resemble every text. */
  private String subtreeText(int branch) {
    List<String> parts = new ArrayList<>();
    for (int node : hierarchy.subtree(branch, LEVELS_DESCRIBING_A_PARENT)) {
      parts.addAll(hierarchy.labels().get(node).descriptionsOrName());
    }
    return String.join("\n", parts);
  }
}

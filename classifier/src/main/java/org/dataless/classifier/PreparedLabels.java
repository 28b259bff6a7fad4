package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.classifier.blend.BlendWeights;
import org.dataless.classifier.blend.Triggers;
import org.dataless.classifier.learn.ExampleTrainer;
import org.dataless.classifier.measure.LabelTexts;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.EsaModel;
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
  private final Hierarchy hierarchy;
  private final List<Stage> stages;
  private final ScoringChain chain;
  private final Lazy<ScoringChain> tagging;
  private final Lazy<Scorer> branches;

  PreparedLabels(
      EsaModel model,
      ScoringSettings settings,
      Hierarchy hierarchy,
      List<Stage> stages,
      int threads) {
    this.model = model;
    this.settings = settings;
    this.hierarchy = hierarchy;
    this.stages = stages;
    List<Label> leaves =
        Arrays.stream(hierarchy.leaves()).mapToObj(hierarchy.labels()::get).toList();
    List<LabelTexts> texts = leaves.stream().map(this::analyze).toList();
    ScoringChain built =
        new ScoringChain(Scorers.of(model, settings, texts, threads), leaves.size());
    if (settings.method() == Method.BLEND) {
      built = built.then("examples", ExampleTrainer.train(ModelFiles.of(model), texts));
    }
    for (Stage stage : stages) {
      built = built.then(stage.name(), stage.prepare(leaves, threads));
    }
    chain = built;
    tagging = new Lazy<>(() -> withTriggers(leaves));
    branches = new Lazy<>(() -> Scorers.of(model, settings, branchTexts(), threads));
  }

  /** Returns whether preparing these would give the same again. */
  boolean suits(ScoringSettings otherSettings, List<Label> labels, List<Stage> otherStages) {
    List<Label> own = hierarchy.labels();
    return settings.equals(otherSettings)
        && stages.equals(otherStages)
        && own.size() == labels.size()
        && IntStream.range(0, own.size())
            .allMatch(
                i -> own.get(i).withThreshold(null).equals(labels.get(i).withThreshold(null)));
  }

  /** Returns the chain with a column for each leaf. */
  ScoringChain chain() {
    return chain;
  }

  /** Returns that chain as it is used to assign several labels a text. */
  ScoringChain taggingChain() {
    return tagging.get();
  }

  /** Returns a scorer with a column for each parent, described by itself and what is under it. */
  Scorer branches() {
    return branches.get();
  }

  private ScoringChain withTriggers(List<Label> leaves) {
    // Examples teach more than a list of alternatives does.
    List<List<String>> lists =
        leaves.stream()
            .map(
                label ->
                    label.examples().isEmpty() ? label.descriptionsOrName() : List.<String>of())
            .toList();
    return settings.method() == Method.BLEND
        ? chain.then("triggers", Triggers.of(ModelFiles.of(model), lists, BlendWeights.DEFAULT))
        : chain;
  }

  private LabelTexts analyze(Label label) {
    LabelTexts known =
        new LabelTexts(withEvidence(label.descriptionsOrName()), withEvidence(label.examples()));
    if (known.all().isEmpty()) {
      String words = String.join(" ", label.descriptionsOrName());
      throw new BadLabelException(
          label.name(),
          "The model knows no word of label '%s': \"%s\". Describe it in other words."
              .formatted(
                  label.name(), words.substring(0, Math.min(words.length(), QUOTED_CHARACTERS))));
    }
    return known;
  }

  private List<Tokens> withEvidence(List<String> texts) {
    return texts.stream()
        .map(ModelFiles.of(model).lexicon()::analyze)
        .filter(Tokens::hasEvidence)
        .toList();
  }

  private List<LabelTexts> branchTexts() {
    return Arrays.stream(hierarchy.branches())
        .mapToObj(this::subtreeText)
        .map(ModelFiles.of(model).lexicon()::analyze)
        .map(text -> new LabelTexts(List.of(text), List.of()))
        .toList();
  }

  private String subtreeText(int branch) {
    List<String> parts = new ArrayList<>();
    for (int node : hierarchy.subtree(branch, LEVELS_DESCRIBING_A_PARENT)) {
      parts.addAll(hierarchy.labels().get(node).descriptionsOrName());
      parts.addAll(hierarchy.labels().get(node).examples());
    }
    return String.join("\n", parts);
  }
}

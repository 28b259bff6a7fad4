package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dataless.classifier.blend.BlendWeights;
import org.dataless.classifier.blend.Triggers;
import org.dataless.classifier.measure.LabelTexts;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.model.ModelFiles;

/** Analyses labels, refuses those without evidence, and makes their scorers. */
final class LabelScorers {
  private static final int QUOTED_CHARACTERS = 200;

  private LabelScorers() {}

  /** Returns a scorer with a column for each leaf. */
  static Scorer ofLeaves(EsaModel model, ScoringSettings settings, Hierarchy hierarchy) {
    Lexicon lexicon = ModelFiles.of(model).lexicon();
    List<LabelTexts> texts = new ArrayList<>();
    for (int leaf : hierarchy.leaves()) {
      Label label = hierarchy.labels().get(leaf);
      LabelTexts known =
          new LabelTexts(
              withEvidence(lexicon, label.descriptionsOrName()),
              withEvidence(lexicon, label.examples()));
      if (known.all().isEmpty()) {
        String words = String.join(" ", label.descriptionsOrName());
        throw new BadLabelException(
            label.name(),
            "The model knows no word of label '%s': \"%s\". Describe it in other words."
                .formatted(
                    label.name(), words.substring(0, Math.min(words.length(), QUOTED_CHARACTERS))));
      }
      texts.add(known);
    }
    return Scorers.of(model, settings, texts);
  }

  /** Returns the scorer of the leaves as it is used to assign several labels a text. */
  static Scorer forTagging(
      EsaModel model, ScoringSettings settings, Hierarchy hierarchy, Scorer leaves) {
    if (settings.method() != Method.BLEND) {
      return leaves;
    }
    List<Label> labels =
        Arrays.stream(hierarchy.leaves()).mapToObj(hierarchy.labels()::get).toList();
    return Triggers.over(leaves, ModelFiles.of(model), labels, BlendWeights.DEFAULT);
  }

  /** Returns a scorer with a column for each parent, described by its whole subtree. */
  static Scorer ofBranches(EsaModel model, ScoringSettings settings, Hierarchy hierarchy) {
    return Scorers.of(
        model,
        settings,
        Arrays.stream(hierarchy.branches())
            .mapToObj(branch -> subtreeText(hierarchy, branch))
            .map(
                text ->
                    new LabelTexts(
                        List.of(ModelFiles.of(model).lexicon().analyze(text)), List.of()))
            .toList());
  }

  private static String subtreeText(Hierarchy hierarchy, int branch) {
    List<String> parts = new ArrayList<>();
    for (int node : hierarchy.subtree(branch)) {
      parts.addAll(hierarchy.labels().get(node).descriptionsOrName());
      parts.addAll(hierarchy.labels().get(node).examples());
    }
    return String.join("\n", parts);
  }

  private static List<Tokens> withEvidence(Lexicon lexicon, List<String> texts) {
    return texts.stream().map(lexicon::analyze).filter(Tokens::hasEvidence).toList();
  }
}

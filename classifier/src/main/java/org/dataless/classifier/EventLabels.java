package org.dataless.classifier;

import java.util.ArrayList;
import java.util.List;
import org.dataless.classifier.events.EventTagger;
import org.dataless.classifier.events.EventType;
import org.dataless.index.EsaModel;
import org.dataless.index.analysis.TextAnalyzer;
import org.dataless.index.model.ModelFiles;

/** Reads a hierarchy's leaves as types of events. */
final class EventLabels {
  /** Labels further up say little about a type, and would make a deep chain quadratic. */
  private static final int ANCESTORS = 3;

  private EventLabels() {}

  static EventTagger tagger(
      EsaModel model, TextAnalyzer analyzer, Hierarchy hierarchy, int threads) {
    List<List<String>> exclusions = hierarchy.exclusions();
    List<EventType> types = new ArrayList<>();
    for (int column = 0; column < hierarchy.columns(); column++) {
      Label label = hierarchy.labels().get(hierarchy.node(column));
      List<String> above = new ArrayList<>();
      int node = hierarchy.parent(hierarchy.node(column));
      for (int level = 0; level < ANCESTORS && node != Hierarchy.NONE; level++) {
        above.addAll(hierarchy.labels().get(node).descriptionsOrName());
        node = hierarchy.parent(node);
      }
      types.add(
          new EventType(
              label.name(),
              label.descriptionsOrName(),
              above,
              label.examples(),
              exclusions.get(column)));
    }
    return EventTagger.of(ModelFiles.of(model), analyzer::analyzeLabel, types, threads);
  }
}

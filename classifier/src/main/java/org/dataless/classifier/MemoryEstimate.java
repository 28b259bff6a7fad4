package org.dataless.classifier;

import java.util.List;
import java.util.stream.Stream;
import org.dataless.classifier.blend.BlendWeights;
import org.dataless.classifier.blend.EvidenceTable;
import org.dataless.classifier.events.EventTagger;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;

/** Estimates the heap that a classifier can grow to, from its labels and before it is built. */
final class MemoryEstimate {
  private static final long FIXED_TABLES = 1 << 20;

  /** A character of a label, once it has been analysed and learnt from. */
  private static final int BYTES_PER_CHARACTER = 200;

  // Under blend, only so many of the examples' words and pairs are kept. Once those tables are
  // full,
  // a character of an example takes far less.
  private static final long FULL_EXAMPLE_TABLES = 48 << 20;
  private static final int BYTES_PER_LATER_CHARACTER = 8;

  /** One concept of one label, with its edges to similar concepts. */
  private static final int BYTES_PER_CONCEPT = 100;

  /** The copies of a label's vector that the method and the examples' stage keep. */
  private static final int VECTORS_PER_LABEL = 5;

  private MemoryEstimate() {}

  static long of(
      ModelFiles model, List<Label> labels, ScoringSettings settings, DecisionRules rules) {
    List<String> texts =
        labels.stream()
            .flatMap(
                label ->
                    Stream.concat(label.descriptionsOrName().stream(), label.examples().stream()))
            .toList();
    long vector = (long) Float.BYTES * model.words().dimension();
    long characters = texts.stream().mapToLong(String::length).sum();
    long bytes = FIXED_TABLES + characters * BYTES_PER_CHARACTER;
    if (rules.events()) {
      // A word of a description or example is a vector, and there is one for every six characters.
      bytes += characters * vector / 2 + EventTagger.largestCaches();
    } else if (settings.method() == Method.BLEND) {
      long concepts = settings.conceptsOr(BlendWeights.DEFAULT.labelConcepts());
      bytes += labels.size() * (VECTORS_PER_LABEL * vector + concepts * BYTES_PER_CONCEPT);
      bytes += EvidenceTable.largest(model, labels.size());
      List<String> examples = labels.stream().flatMap(label -> label.examples().stream()).toList();
      long taught = examples.stream().mapToLong(String::length).sum();
      bytes -=
          Math.max(
              0, taught * (BYTES_PER_CHARACTER - BYTES_PER_LATER_CHARACTER) - FULL_EXAMPLE_TABLES);
      // While it is learnt from, an example has its vector and a byte for each label's score.
      bytes += examples.size() * (vector + labels.size());
    } else if (settings.usesConceptsAlone()) {
      bytes +=
          (long) texts.size() * settings.conceptsOr(EsaModel.DEFAULT_CONCEPTS) * BYTES_PER_CONCEPT;
    }
    // Top-down, the parents have a scorer of their own.
    return rules.traversal() == Traversal.TOP_DOWN ? 2 * bytes : bytes;
  }
}

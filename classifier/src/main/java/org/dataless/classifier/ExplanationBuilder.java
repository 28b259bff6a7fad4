package org.dataless.classifier;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Explanation.ConceptShare;
import org.dataless.classifier.Explanation.Span;
import org.dataless.classifier.Explanation.WordShare;
import org.dataless.classifier.measure.Attribution;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.store.StringTable;

/** Turns the shares of a score into the {@link Explanation} that a user reads. */
final class ExplanationBuilder {
  private static final double ROUNDING = 1e-6;
  private static final int LISTED = 15;
  private static final int MOST_SPANS = 100;

  private ExplanationBuilder() {}

  /** Returns the largest shares, and the sums of the others. */
  static Explanation build(Attribution shares, String label, double score, StringTable titles) {
    List<WordShare> words = words(shares);
    List<WordShare> listed = words.stream().limit(LISTED).filter(w -> w.share() > 0).toList();
    double otherWords =
        words.stream().skip(listed.size()).mapToDouble(WordShare::share).sum()
            + shares.withoutWords();
    List<ConceptShare> concepts = concepts(shares, titles);
    double otherConcepts =
        shares.parts().getOrDefault(Attribution.CONCEPTS, 0.0)
            - concepts.stream().mapToDouble(ConceptShare::share).sum();
    return new Explanation(
        label,
        score,
        shares.parts(),
        listed,
        otherWords,
        concepts,
        Math.abs(otherConcepts) < ROUNDING * Math.abs(score) ? 0 : otherConcepts);
  }

  private static List<WordShare> words(Attribution shares) {
    Tokens text = shares.text();
    Map<String, Tally> tallies = new LinkedHashMap<>();
    for (int token = 0; token < text.size(); token++) {
      if (shares.ofToken(token) != 0) {
        Tally tally = tallies.computeIfAbsent(text.word(token), word -> new Tally());
        tally.share += shares.ofToken(token);
        if (tally.spans.size() < MOST_SPANS) {
          tally.spans.add(new Span(text.start(token), text.end(token)));
        }
      }
    }
    List<WordShare> words = new ArrayList<>();
    tallies.forEach(
        (word, tally) -> words.add(new WordShare(word, tally.share, List.copyOf(tally.spans))));
    words.sort(Comparator.comparingDouble(WordShare::share).reversed());
    return words;
  }

  private static List<ConceptShare> concepts(Attribution shares, StringTable titles) {
    return shares.strongestPairs(LISTED).stream()
        .map(
            pair ->
                new ConceptShare(
                    titles.get(pair.textConcept()),
                    titles.get(pair.labelConcept()),
                    pair.similarity(),
                    pair.share()))
        .toList();
  }

  private static final class Tally {
    final List<Span> spans = new ArrayList<>(1);
    double share;
  }
}

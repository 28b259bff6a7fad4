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
  private static final int LISTED_AGAINST = 5;
  private static final int MOST_SPANS = 100;

  private ExplanationBuilder() {}

  /** Returns the largest shares, and the sums of the others. */
  static Explanation build(Attribution shares, String label, double score, StringTable titles) {
    List<WordShare> words = words(shares);
    List<WordShare> listed = new ArrayList<>();
    double otherWords = shares.withoutWords();
    for (int i = 0; i < words.size(); i++) {
      WordShare word = words.get(i);
      if (word.share() > 0 ? i < LISTED : word.share() < 0 && words.size() - i <= LISTED_AGAINST) {
        listed.add(word);
      } else {
        otherWords += word.share();
      }
    }
    List<ConceptShare> concepts = concepts(shares, titles);
    double otherConcepts =
        shares.parts().getOrDefault(Attribution.CONCEPTS, 0.0)
            - concepts.stream().mapToDouble(ConceptShare::share).sum();
    return new Explanation(
        label,
        score,
        shares.parts(),
        List.copyOf(listed),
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
        Span span = new Span(text.start(token), text.end(token));
        int count = tally.spans.size();
        // The words of a definition or a translation share the span of the word that they stand
        // for.
        if (count == 0 || (count < MOST_SPANS && !tally.spans.get(count - 1).equals(span))) {
          tally.spans.add(span);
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

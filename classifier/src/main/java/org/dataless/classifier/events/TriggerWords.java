package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dataless.index.analysis.Lexicon;
import org.dataless.index.store.WordTable;

/** The model's commonest words, each tried as a trigger. */
final class TriggerWords {
  private static final int ROWS = 30_000;

  /** The context's strength in an ordinary sentence on a type's subject. */
  private static final float ON_SUBJECT = 0.2f;

  /** A word with its stem and its score, alone and beside what its rule needs. */
  private record Candidate(String word, int term, Trigger alone, Trigger helped) {}

  private final RuleIndex index;
  private final List<Candidate> candidates = new ArrayList<>();

  TriggerWords(Lexemes lexemes, RuleIndex index, WordMatcher matcher) {
    this.index = index;
    WordTable words = lexemes.model.words();
    Lexicon lexicon = lexemes.model.lexicon();
    for (int row = 0; row < Math.min(ROWS, words.size()); row++) {
      if (!lexicon.isPair(row)) {
        Passage word = new Passage(lexicon.analyzer().analyzeLabel(words.word(row)), lexemes);
        List<Trigger> alone = new TriggerFinder(word, matcher, ON_SUBJECT, 0).find();
        List<Trigger> helped = new TriggerFinder(word, matcher, ON_SUBJECT, 1).find();
        if (!alone.isEmpty() && !helped.isEmpty()) {
          int term = lexicon.term(row) >= 0 ? lexicon.term(row) : -1 - row;
          candidates.add(new Candidate(words.word(row), term, alone.get(0), helped.get(0)));
        }
      }
    }
  }

  /** See {@link EventTagger#triggerWords}. It gives one form of each word. */
  List<String> of(int type, double threshold, int count) {
    record Listed(String text, int term, float score) {}
    List<Listed> passing = new ArrayList<>();
    for (Candidate one : candidates) {
      if (one.alone.type() == type && one.alone.score() >= threshold) {
        passing.add(new Listed(one.word, one.term, one.alone.score()));
      } else if (one.helped.type() == type
          && one.helped.score() >= threshold
          && one.helped.group().arguments().length > 0) {
        String text = one.word + " … " + index.firstArgument(one.helped.group());
        passing.add(new Listed(text, one.term, one.helped.score()));
      }
    }
    passing.sort(Comparator.comparingDouble(Listed::score).reversed());
    Set<Integer> stems = new HashSet<>();
    return passing.stream()
        .filter(one -> stems.add(one.term))
        .limit(count)
        .map(Listed::text)
        .toList();
  }
}

package org.dataless.classifier.learn;

import com.carrotsearch.hppc.IntHashSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dataless.index.analysis.LexiconFile;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.TopK;

/** Finds the words that carry most of each label's learnt weight, as the corpus spells them. */
final class LearntWords {
  private static final int KEPT = 50;

  private LearntWords() {}

  static List<List<String>> of(TrainingCorpus corpus, SelfTrainingRound round, int columns) {
    TopK[] strongest = new TopK[columns];
    Arrays.setAll(strongest, column -> new TopK());
    for (int id = 0; id < corpus.postings.size(); id++) {
      int feature = id;
      round
          .masses(id)
          .forEach(
              (column, mass) ->
                  strongest[column].add(feature, mass * round.logOdds(feature, column, mass)));
    }
    IntHashSet wanted = new IntHashSet();
    for (TopK ranked : strongest) {
      wanted.addAll(ranked.keep(KEPT).sort().ids());
    }
    Map<Integer, String> spellings = new HashMap<>();
    int[] firstTexts =
        Arrays.stream(wanted.toArray())
            .map(id -> corpus.postings.get(id).id(0))
            .sorted()
            .distinct()
            .toArray();
    for (int text : firstTexts) {
      Tokens tokens = corpus.analyzer.analyze(corpus.texts.get(text));
      TextFeatures features = new TextFeatures(tokens, corpus.vocabulary);
      for (int token = 0; token < tokens.size(); token++) {
        if (wanted.remove(features.idAt(token)) && tokens.term(token) != LexiconFile.STOP_WORD) {
          spellings.put(features.idAt(token), tokens.word(token));
        }
      }
    }
    return Arrays.stream(strongest)
        .map(
            ranked ->
                Arrays.stream(ranked.ids())
                    .mapToObj(spellings::get)
                    .filter(Objects::nonNull)
                    .toList())
        .toList();
  }
}

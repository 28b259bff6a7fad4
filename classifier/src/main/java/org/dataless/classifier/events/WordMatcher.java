package org.dataless.classifier.events;

import java.util.List;
import java.util.Map;
import org.dataless.classifier.events.WordEvidence.Match;
import org.dataless.index.events.LexicalEntry.Sense;
import org.dataless.index.events.Synset;
import org.dataless.index.kernel.ColumnMatrix;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;

/** Works out each lexeme's {@link WordEvidence} on first use, sense by sense. Thread-safe. */
final class WordMatcher {
  /** No context could make a trigger of a weaker match. */
  private static final float LEAST_MATCH = 0.42f;

  /** The weight of kinship in WordNet, beside the cosine. */
  private static final float KINSHIP_WEIGHT = 0.5f;

  /** A noun for an event is less surely about one than a verb is. */
  private static final float NOUN_EVENTNESS = 0.6f;

  /** The weight of a sense's vector beside that of a fixed phrase's words. */
  private static final float PHRASE_SENSE_WEIGHT = 5;

  /** How much of a word's mean over all topics is taken off each. */
  private static final float RIVALS = 0.8f;

  /** The weight of a sense's vector beside the word's own. */
  private static final float SENSE_WEIGHT = 1.8f;

  /** The eventness of a noun that the lexicon lacks. It may be a narrow field's term. */
  private static final float UNLISTED_EVENTNESS = 0.6f;

  private static final int MOST_MATCHES = 5;
  private static final int BYTES_PER_EVIDENCE = 300;

  /** The mean over all types counts this many more, with no evidence, so that one type works. */
  private static final int UNNAMED_RIVALS = 2;

  private final Lexemes lexemes;
  private final RuleIndex index;
  private final int types;
  private final ColumnMatrix centres;
  private final ColumnMatrix topics;
  private final Map<String, LearntTriggers.Bonus> bonuses;
  private final RecentValues<WordEvidence> recent;

  /**
   * Prepares the comparison.
   *
   * @param centres by type: the direction of its triggers
   * @param topics by type: the direction of the words around them
   */
  WordMatcher(
      Lexemes lexemes,
      RuleIndex index,
      List<float[]> centres,
      List<float[]> topics,
      Map<String, LearntTriggers.Bonus> bonuses) {
    this.lexemes = lexemes;
    this.index = index;
    this.centres = new ColumnMatrix(centres, lexemes.dimension());
    this.topics = new ColumnMatrix(topics, lexemes.dimension());
    this.bonuses = bonuses;
    types = centres.size();
    recent = new RecentValues<>(BYTES_PER_EVIDENCE + 4L * (types + index.arguments.size()));
  }

  WordEvidence evidence(Lexeme lexeme) {
    WordEvidence evidence = recent.get(lexeme.key());
    return evidence != null ? evidence : recent.put(lexeme.key(), compute(lexeme));
  }

  private WordEvidence compute(Lexeme lexeme) {
    float[] unit = lexemes.unit(lexeme);
    float[] cosines = index.cosines(unit, lexeme.stem());
    float[] arguments = new float[index.arguments.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = cosines[index.arguments.get(i)];
    }
    return new WordEvidence(matches(lexeme, unit, cosines), topicsOf(lexeme, unit), arguments);
  }

  private float[] topicsOf(Lexeme lexeme, float[] unit) {
    float[] values = topics.dots(unit);
    float total = 0;
    for (float value : values) {
      total += value;
    }
    for (int type = 0; type < types; type++) {
      values[type] = lexeme.length() * (values[type] - RIVALS * total / (types + UNNAMED_RIVALS));
    }
    return values;
  }

  private Match[] matches(Lexeme lexeme, float[] unit, float[] cosines) {
    float[] typeCosines = centres.dots(unit);
    float[] other = index.match(cosines, typeCosines, 0);
    SenseScores nouns = new SenseScores(other.length);
    SenseScores verbs = new SenseScores(other.length);
    addSenses(nouns, lexeme, lexeme.nounSenses(), unit);
    addSenses(verbs, lexeme, lexeme.verbSenses(), unit);
    if (lexeme.otherNouns() > 0) {
      nouns.add(other, lexeme.otherNouns());
    } else if (lexeme.nounSenses().isEmpty()) {
      nouns.add(index.match(cosines, typeCosines, UNLISTED_EVENTNESS), 1);
    }
    if (lexeme.verbSenses().isEmpty() && lexeme.frequencies().verb() > 0) {
      verbs.add(index.match(cosines, typeCosines, 1), 1);
    }
    TopK best = new TopK();
    for (int group = 0; group < other.length; group++) {
      float score = Math.max(other[group], Math.max(nouns.best[group], verbs.best[group]));
      if (score >= LEAST_MATCH) {
        best.add(group, score);
      }
    }
    LearntTriggers.Bonus bonus = bonuses.get(lexeme.text());
    int[] groups = best.keep(MOST_MATCHES).sort().ids();
    Match[] matches = new Match[groups.length];
    for (int i = 0; i < groups.length; i++) {
      int group = groups[i];
      int type = index.groups.get(group).type();
      matches[i] =
          new Match(
              index.groups.get(group),
              new PartsOfSpeech(nouns.mean(group), verbs.mean(group), other[group]),
              new PartsOfSpeech(nouns.best[group], verbs.best[group], other[group]),
              bonus != null && bonus.type() == type ? bonus.amount() : 0);
    }
    return matches;
  }

  private void addSenses(SenseScores scores, Lexeme lexeme, List<Sense> senses, float[] unit) {
    // A fixed phrase often means something else than its words do.
    float weight = lexeme.rows().size() > 1 ? PHRASE_SENSE_WEIGHT : SENSE_WEIGHT;
    for (Sense sense : senses) {
      float[] vector = unit.clone();
      Vectors.add(vector, weight, lexemes.senseVector(sense.synset()));
      Vectors.normalize(vector);
      float[] likeness = index.cosines(vector, lexeme.stem());
      float[] kinship = index.kinship(sense.synset());
      for (int cue = 0; cue < kinship.length; cue++) {
        likeness[cue] += KINSHIP_WEIGHT * kinship[cue];
      }
      Synset synset = lexemes.synset(sense.synset());
      float eventness =
          Synset.eventness(synset.category()) * (synset.isVerb() ? 1 : NOUN_EVENTNESS);
      scores.add(index.match(likeness, centres.dots(vector), eventness), sense.frequency());
    }
  }

  /** The mean and the best of the scores of a word's senses, by group. */
  private static final class SenseScores {
    final float[] sums;
    final float[] best;
    float total;

    SenseScores(int groups) {
      sums = new float[groups];
      best = new float[groups];
    }

    void add(float[] scores, int frequency) {
      total += frequency;
      for (int group = 0; group < sums.length; group++) {
        sums[group] += frequency * scores[group];
        best[group] = Math.max(best[group], scores[group]);
      }
    }

    float mean(int group) {
      return total == 0 ? 0 : sums[group] / total;
    }
  }
}

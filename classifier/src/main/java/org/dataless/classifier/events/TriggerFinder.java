package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.List;
import org.dataless.classifier.events.RuleIndex.Group;
import org.dataless.classifier.events.WordEvidence.Match;
import org.jspecify.annotations.Nullable;

/** Scores each lexeme of one passage in its place, and lets the types compete for it. */
final class TriggerFinder {
  /** The match that gets the default threshold for its score. */
  private static final float SURE_ENOUGH = 0.799f;

  /** Spreads the scores like the default method's, so that a threshold means much the same. */
  private static final float STRETCH = 1.25f;

  /** A word is no argument at all below this likeness. */
  private static final float LEAST_ARGUMENT = 0.1f;

  /** An argument counts in full at this much more likeness than that. */
  private static final float ARGUMENT_RANGE = 0.6f;

  /** What a head gains from an argument that is another word. */
  private static final float ARGUMENT_GAIN = 0.05f;

  /** What a noun loses before another noun. */
  private static final float COMPOUND_LOSS = 0.4f;

  /** The weight of the context, for a word that matches at all. */
  private static final float CONTEXT_WEIGHT = 0.15f;

  /** The further weight of the context for a rule that was made of a phrase. */
  private static final float FIELD_WEIGHT = 0.3f;

  /** The context's strength at which that neither adds nor takes away. */
  private static final float IN_FIELD = 0.1f;

  /** From this match a word gets all of that. */
  private static final float FULL_MATCH = 0.4f;

  /** A word counts in full from this length of its vector. */
  private static final float FULL_LENGTH = 0.75f;

  /** What a word loses for looking like a name. */
  private static final float NAME_LOSS = 0.2f;

  /** What a verb loses in its plain form. */
  private static final float INFINITIVE_LOSS = 0.1f;

  /** What a noun loses beside a verb in the past. */
  private static final float NOUN_LOSS = 0.06f;

  /** What a verb loses for ending in -s or -ing. */
  private static final float PRESENT_LOSS = 0.03f;

  /** How fast the context moves a word from its usual senses to the one that fits. */
  private static final float SENSE_BY_CONTEXT = 2.5f;

  /** An argument stands at most this many lexemes from its head. */
  static final int REACH = 6;

  private final Passage passage;
  private final WordEvidence[] evidence;

  /** What is taken for granted beyond the passage: a context's strength and an argument's. */
  private final float givenContext;

  private final float givenSupport;

  TriggerFinder(Passage passage, WordMatcher matcher) {
    this(passage, matcher, 0, 0);
  }

  TriggerFinder(Passage passage, WordMatcher matcher, float givenContext, float givenSupport) {
    this.givenContext = givenContext;
    this.givenSupport = givenSupport;
    this.passage = passage;
    evidence = new WordEvidence[passage.size()];
    for (int i = 0; i < evidence.length; i++) {
      evidence[i] = matcher.evidence(passage.lexeme(i));
    }
  }

  /** Returns every lexeme that is at all like a trigger, in the text's order. */
  List<Trigger> find() {
    List<Trigger> triggers = new ArrayList<>();
    for (int i = 0; i < evidence.length; i++) {
      Trigger trigger = evidence[i].matches().length == 0 ? null : winner(i);
      if (trigger != null) {
        triggers.add(trigger);
      }
    }
    return triggers;
  }

  private @Nullable Trigger winner(int index) {
    PartsOfSpeech use = passage.partsOfSpeech(index);
    // Names and the first nouns of compounds seldom report events: "Trade Center", "war hero".
    float factor = passage.isName(index) ? 1 - NAME_LOSS : 1;
    factor *= passage.after(index) == WordClass.NOUN ? 1 - COMPOUND_LOSS * (1 - use.verb()) : 1;
    factor *= 1 - doubt(index, use) + passage.factuality(index);
    Lexeme lexeme = passage.lexeme(index);
    // Words such as "go" and "make" have short vectors, and are a little like every type.
    factor *= lexeme.rows().isEmpty() ? 1 : Math.min(1, (1 + lexeme.length() / FULL_LENGTH) / 2);
    float norm = contextNorm(index);
    Trigger best = null;
    for (Match match : evidence[index].matches()) {
      if (!match.group().excludes()) {
        Trigger trigger = score(index, match, use, factor, norm);
        if (trigger.score() > (best == null ? 0 : best.score())
            && !isExcluded(trigger, use, factor, norm)) {
          best = trigger;
        }
      }
    }
    return best;
  }

  /** A verb in the past reports an event. A noun or an infinitive may only speak of one. */
  private float doubt(int index, PartsOfSpeech use) {
    Lexeme.Form form = passage.lexeme(index).form();
    float verb =
        form == Lexeme.Form.PAST ? 0 : form == Lexeme.Form.PLAIN ? INFINITIVE_LOSS : PRESENT_LOSS;
    return NOUN_LOSS * (1 - use.verb()) + verb * use.verb();
  }

  private boolean isExcluded(Trigger trigger, PartsOfSpeech use, float factor, float norm) {
    for (Match match : evidence[trigger.index()].matches()) {
      if (match.group().excludes()
          && match.group().type() == trigger.type()
          && score(trigger.index(), match, use, factor, norm).score() >= trigger.score()) {
        return true;
      }
    }
    return false;
  }

  private Trigger score(int index, Match match, PartsOfSpeech use, float factor, float norm) {
    Group group = match.group();
    float context = givenContext + context(index, group.type()) / norm;
    float usual = mix(match.usual(), use);
    // The more the sentence is about the type, the likelier is the sense that fits it.
    float score =
        usual
            + (mix(match.best(), use) - usual)
                * Math.min(1, SENSE_BY_CONTEXT * Math.max(0, context));
    score += CONTEXT_WEIGHT * context * within(score / FULL_MATCH);
    // A phrase names its field, as in "patch vulnerability", and the sentence must be in that
    // field.
    score += group.phrase() ? FIELD_WEIGHT * (context - IN_FIELD) * within(score / FULL_MATCH) : 0;
    int argument = -1;
    float support = givenSupport;
    for (int needed : group.arguments()) {
      for (int i = passage.from(index, REACH); i < passage.to(index, REACH); i++) {
        if (evidence[i].arguments()[needed] > support) {
          support = evidence[i].arguments()[needed];
          argument = i;
        }
      }
    }
    if (group.arguments().length > 0) {
      float found = within((support - LEAST_ARGUMENT) / ARGUMENT_RANGE);
      score *= 1 - group.need() * (1 - found) + (argument == index ? 0 : ARGUMENT_GAIN * found);
    }
    score =
        STRETCH * (factor * (score + match.bonus()) - SURE_ENOUGH) + (float) EventTagger.THRESHOLD;
    return new Trigger(index, group, argument, support, score, context);
  }

  private float context(int index, int type) {
    float sum = 0;
    for (int i = passage.from(index, Passage.WINDOW); i < passage.to(index, Passage.WINDOW); i++) {
      sum += i == index ? 0 : evidence[i].topics()[type];
    }
    return sum;
  }

  /** Returns the length that the context's vector would have if its words were unrelated. */
  private float contextNorm(int index) {
    float squares = Float.MIN_NORMAL;
    for (int i = passage.from(index, Passage.WINDOW); i < passage.to(index, Passage.WINDOW); i++) {
      squares += passage.lexeme(i).length() * passage.lexeme(i).length();
    }
    return (float) Math.sqrt(squares);
  }

  private static float mix(PartsOfSpeech scores, PartsOfSpeech use) {
    return scores.noun() * use.noun()
        + scores.verb() * use.verb()
        + scores.modifier() * use.modifier();
  }

  private static float within(float share) {
    return Math.max(0, Math.min(1, share));
  }
}

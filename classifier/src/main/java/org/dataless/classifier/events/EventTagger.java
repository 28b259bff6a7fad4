package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import org.dataless.classifier.measure.Attribution;
import org.dataless.classifier.measure.Scorer;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Lazy;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.kernel.Workers;
import org.dataless.index.model.ModelFiles;
import org.jspecify.annotations.Nullable;

/**
 * Internal: finds the triggers of events. A type's score for a text is that of its best trigger.
 * Immutable and thread-safe.
 */
public final class EventTagger implements Scorer {
  /** The default threshold. */
  public static final double THRESHOLD = 0.365;

  private static final int FEWEST_TEXTS = 100;
  private static final int TYPES_PER_TASK = 16;
  private static final int TEXTS_PER_TASK = 64;

  private final List<String> names;
  private final Lexemes lexemes;
  private final List<TypeProfile> profiles;
  private final RuleIndex index;
  private final boolean selfTrained;
  private final WordMatcher matcher;
  private final Lazy<TriggerWords> triggerWords;

  private EventTagger(
      List<String> names,
      Lexemes lexemes,
      List<TypeProfile> profiles,
      RuleIndex index,
      @Nullable LearntTriggers learnt) {
    this.names = names;
    this.lexemes = lexemes;
    this.profiles = profiles;
    this.index = index;
    selfTrained = learnt != null;
    List<float[]> topics = profiles.stream().map(profile -> profile.topic.clone()).toList();
    for (int type = 0; learnt != null && type < topics.size(); type++) {
      Vectors.add(topics.get(type), 1, learnt.topics.get(type));
      Vectors.normalize(topics.get(type));
    }
    List<float[]> centres = profiles.stream().map(profile -> profile.centre).toList();
    matcher =
        new WordMatcher(
            lexemes, index, centres, topics, learnt == null ? Map.of() : learnt.bonuses);
    triggerWords = new Lazy<>(() -> new TriggerWords(lexemes, index, matcher));
  }

  /** Prepares types, each a column. {@code analyzer} reads their descriptions and examples. */
  public static EventTagger of(
      ModelFiles model, Function<String, Tokens> analyzer, List<EventType> types, int threads) {
    Lexemes lexemes = new Lexemes(model);
    List<TypeProfile> profiles =
        Workers.map(
            types.size(),
            TYPES_PER_TASK,
            threads,
            column -> new TypeProfile(column, types.get(column), lexemes, analyzer));
    RuleIndex index =
        new RuleIndex(profiles.stream().flatMap(type -> type.rules.stream()).toList(), lexemes);
    return new EventTagger(
        types.stream().map(EventType::name).toList(), lexemes, profiles, index, null);
  }

  /** Returns this tagger with what self-training taught, in place of anything it taught before. */
  public EventTagger with(@Nullable LearntTriggers learnt) {
    return learnt == null && !selfTrained
        ? this
        : new EventTagger(names, lexemes, profiles, index, learnt);
  }

  /** Returns about the most bytes that a tagger's caches of words grow to. */
  public static long largestCaches() {
    return 3 * RecentValues.budget();
  }

  /**
   * Learns from unlabelled texts, or returns null if there are fewer than 100. The result does not
   * depend on the number of threads.
   */
  public @Nullable LearntTriggers selfTrain(
      List<String> texts, Function<String, Tokens> analyzer, int threads) {
    if (texts.size() < FEWEST_TEXTS) {
      return null;
    }
    List<Passage> corpus =
        Workers.map(
            texts.size(),
            TEXTS_PER_TASK,
            threads,
            i -> new Passage(analyzer.apply(texts.get(i)), lexemes));
    List<float[]> topics =
        TriggerSelfTrainer.topics(corpus, with(null).find(corpus, threads), names.size(), lexemes);
    EventTagger informed = with(new LearntTriggers(topics, new TreeMap<>()));
    return new LearntTriggers(
        topics, TriggerSelfTrainer.bonuses(corpus, informed.find(corpus, threads)));
  }

  private List<List<Trigger>> find(List<Passage> corpus, int threads) {
    return Workers.map(corpus.size(), TEXTS_PER_TASK, threads, i -> find(corpus.get(i)));
  }

  private List<Trigger> find(Passage passage) {
    return new TriggerFinder(passage, matcher).find();
  }

  @Override
  public float[] score(Tokens text) {
    float[] scores = new float[names.size()];
    for (Trigger trigger : find(new Passage(text, lexemes))) {
      scores[trigger.type()] = Math.max(scores[trigger.type()], trigger.score());
    }
    return scores;
  }

  /** Returns the events whose triggers reach their column's threshold, in the text's order. */
  public List<Event> events(Tokens text, IntToDoubleFunction thresholds) {
    Passage passage = new Passage(text, lexemes);
    List<Trigger> passing = new ArrayList<>();
    for (Trigger trigger : find(passage)) {
      if (trigger.score() >= thresholds.applyAsDouble(trigger.type())) {
        passing.add(trigger);
      }
    }
    return Mentions.of(passage, passing, names);
  }

  /**
   * Returns up to {@code count} of the model's words that would trigger a column in a sentence on
   * its subject, strongest first. One that needs another word near it is given with that, as in
   * "fix … vulnerability".
   */
  public List<String> triggerWords(int column, double threshold, int count) {
    return triggerWords.get().of(column, threshold, count);
  }

  @Override
  public void explain(Tokens text, int column, float factor, Attribution shares) {
    Passage passage = new Passage(text, lexemes);
    find(passage).stream()
        .filter(trigger -> trigger.type() == column)
        .max(Comparator.comparingDouble(Trigger::score))
        .ifPresent(
            best ->
                shares.addToken(
                    Attribution.WORDS, passage.firstToken(best.index()), factor * best.score()));
  }
}

package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dataless.classifier.events.MarkedExample.Mark;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;

/** One type as the tagger sees it: from its descriptions, and then from its examples. */
final class TypeProfile {
  /** The weight of the examples' triggers in the centre, beside the description's 1. */
  private static final float TRIGGERS_IN_CENTRE = 1;

  /** In guessing a trigger, what a word that is no event counts, beside its eventness. */
  private static final float GUESS_NOT_EVENT = 0.5f;

  /** In guessing a trigger, the weight of the other examples. */
  private static final float GUESS_BY_OTHERS = 0.5f;

  /** In guessing a trigger, the likeness that every word is granted. */
  private static final float GUESS_UNLIKE = 0.1f;

  /** The weight of each example in choosing the senses of the description's words. */
  private static final float SENSE_BY_EXAMPLES = 0.3f;

  /** The weight of the examples' words in the topic, beside the description's 1. */
  private static final float EXAMPLES_IN_TOPIC = 1;

  /** The weight of a marked trigger. */
  private static final float MARKED_WEIGHT = 1;

  /** The weight of a trigger that was guessed. */
  private static final float GUESSED_WEIGHT = 0.9f;

  final List<TriggerRule> rules = new ArrayList<>();

  /** The direction of its triggers. */
  final float[] centre;

  /** The direction of the words around its triggers. */
  final float[] topic;

  private final int column;
  private final Lexemes lexemes;
  private final DescriptionReader reader;

  TypeProfile(int column, EventType type, Lexemes lexemes, Function<String, Tokens> analyzer) {
    this.column = column;
    this.lexemes = lexemes;
    reader = new DescriptionReader(lexemes, analyzer);
    List<Passage> alternatives = reader.alternatives(type.descriptions());
    List<MarkedExample> examples = type.examples().stream().map(MarkedExample::parse).toList();
    List<Passage> sentences =
        examples.stream().map(one -> new Passage(analyzer.apply(one.text()), lexemes)).toList();

    topic = reader.sum(alternatives);
    Vectors.add(topic, 1, unit(reader.sum(reader.alternatives(type.ancestors()))));
    float[] surroundings = reader.sum(sentences);
    float[] known = topic.clone();
    Vectors.add(known, SENSE_BY_EXAMPLES, surroundings);
    Set<String> headings =
        Stream.concat(Stream.of(type.name()), type.ancestors().stream())
            .map(name -> name.toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    rules.addAll(reader.rules(column, false, headings, alternatives, known));
    centre = new float[topic.length];
    rules.forEach(
        rule -> Vectors.add(centre, rule.arguments().isEmpty() ? 1 : 0, rule.head().vector()));
    Vectors.normalize(centre);
    Vectors.normalize(topic);
    if (!examples.isEmpty()) {
      learn(examples, sentences);
      Vectors.add(topic, EXAMPLES_IN_TOPIC * share(examples.size()), unit(surroundings));
      Vectors.normalize(topic);
    }
    List<Passage> exclusions = reader.alternatives(type.exclusions());
    rules.addAll(reader.rules(column, true, Set.of(), exclusions, reader.sum(exclusions)));
  }

  /** Makes a rule of each example's trigger. */
  private void learn(List<MarkedExample> examples, List<Passage> sentences) {
    float[] triggers = new float[centre.length];
    float[] all = reader.sum(sentences);
    List<TriggerRule> learnt = new ArrayList<>();
    for (int i = 0; i < examples.size(); i++) {
      Passage sentence = sentences.get(i);
      List<Mark> marks = examples.get(i).marks();
      for (Mark mark : marks) {
        int[] marked =
            IntStream.range(0, sentence.size())
                .filter(at -> sentence.start(at) < mark.end() && sentence.end(at) > mark.start())
                .toArray();
        learnt.addAll(likeliest(sentence, marked, centre, MARKED_WEIGHT));
      }
      if (marks.isEmpty()) {
        // The trigger is the word that is most like the description and the other examples.
        float[] others = all.clone();
        Vectors.add(others, -1, sentence.vectorWithout(-1, lexemes));
        float[] guide = centre.clone();
        Vectors.add(guide, GUESS_BY_OTHERS, unit(others));
        int[] every = IntStream.range(0, sentence.size()).toArray();
        learnt.addAll(likeliest(sentence, every, guide, GUESSED_WEIGHT));
      }
    }
    learnt.forEach(rule -> Vectors.add(triggers, 1, rule.head().vector()));
    rules.addAll(learnt);
    Vectors.add(centre, TRIGGERS_IN_CENTRE * share(learnt.size()), unit(triggers));
    Vectors.normalize(centre);
  }

  /** Returns the rule of the candidate that is most like a trigger, or none without candidates. */
  private List<TriggerRule> likeliest(
      Passage sentence, int[] candidates, float[] guide, float weight) {
    return IntStream.of(candidates)
        .mapToObj(index -> reader.cue(sentence, index, centre))
        .max(Comparator.comparingDouble(cue -> likeness(cue, guide)))
        .map(cue -> TriggerRule.plain(column, false, cue, weight))
        .stream()
        .toList();
  }

  private float likeness(Cue cue, float[] guide) {
    float closest = 0;
    for (TriggerRule rule : rules) {
      closest = Math.max(closest, Vectors.dot(cue.vector(), rule.head().vector()));
    }
    return (closest + Vectors.dot(cue.vector(), guide) + GUESS_UNLIKE)
        * (GUESS_NOT_EVENT + cue.eventness());
  }

  /** Returns how far so many examples are trusted, from 0 to 1. */
  private static float share(int examples) {
    return examples / (examples + 3f);
  }

  private static float[] unit(float[] vector) {
    Vectors.normalize(vector);
    return vector;
  }
}

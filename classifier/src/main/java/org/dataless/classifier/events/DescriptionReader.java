package org.dataless.classifier.events;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dataless.classifier.events.Lexeme.Form;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;

/** Turns a type's name, list of alternatives or definition into {@link TriggerRule}s. */
final class DescriptionReader {
  /** The weight of a type's name in its own list, if it names no event. */
  private static final float LEAST_HEADING = 0.55f;

  /** A word heads a rule if it has this share of the phrase's greatest eventness. */
  private static final float LEAST_HEAD = 0.4f;

  /** The share of its score that a head of one meaning loses without an argument. */
  private static final float LEAST_NEED = 0.2f;

  /** The most that any head loses. */
  private static final float MOST_NEED = 0.8f;

  /** How that share grows with the logarithm of its number of meanings. */
  private static final float NEED_PER_SENSE = 0.15f;

  /** No single word is as close to a phrase as to another word, so a match counts more. */
  private static final float WHOLE_WEIGHT = 1.1f;

  /** Any punctuation but a hyphen, underscore or apostrophe within a word; "and" and "or". */
  private static final Pattern SEPARATOR =
      Pattern.compile(
          "[^\\p{L}\\p{N}\\p{M}\\h'’_-]|(?<=\\h)-|-(?=\\h)|\\t|(?i)(?<![\\p{L}\\p{N}])(?:and|or)(?![\\p{L}\\p{N}])");

  private static final Pattern HUMP = Pattern.compile("(?<=\\p{Ll}{2})(?=\\p{Lu}\\p{Ll})");

  /** This many bare verbs in a row are a list whose commas were left out. */
  private static final int SHORTEST_BARE_LIST = 3;

  private final Lexemes lexemes;
  private final Function<String, Tokens> analyzer;

  DescriptionReader(Lexemes lexemes, Function<String, Tokens> analyzer) {
    this.lexemes = lexemes;
    this.analyzer = analyzer;
  }

  /** Returns the alternatives that some descriptions list. */
  List<Passage> alternatives(List<String> descriptions) {
    return descriptions.stream()
        .map(description -> HUMP.matcher(description).replaceAll(" "))
        .flatMap(SEPARATOR::splitAsStream)
        .map(item -> new Passage(analyzer.apply(item), lexemes))
        .filter(item -> item.size() > 0)
        .toList();
  }

  /** Returns the sum of the alternatives' vectors. */
  float[] sum(List<Passage> alternatives) {
    float[] sum = new float[lexemes.dimension()];
    alternatives.forEach(item -> Vectors.add(sum, 1, item.vectorWithout(-1, lexemes)));
    return sum;
  }

  /** Returns the rules of some alternatives; {@code topic} is the sum of all that is known. */
  List<TriggerRule> rules(
      int type, boolean excludes, Set<String> headings, List<Passage> alternatives, float[] topic) {
    List<TriggerRule> rules = new ArrayList<>();
    for (Passage item : alternatives) {
      float[] others = topic.clone();
      Vectors.add(others, -1, item.vectorWithout(-1, lexemes));
      Vectors.scale(others, 1 / Math.max(1, Vectors.norm(others)));
      List<Cue> cues = IntStream.range(0, item.size()).mapToObj(i -> cue(item, i, others)).toList();
      if (cues.size() == 1 || isBareList(item)) {
        for (Cue cue : cues) {
          boolean heading = alternatives.size() > 1 && headings.contains(cue.text());
          rules.add(TriggerRule.plain(type, excludes, cue, heading ? weightOfHeading(cue) : 1));
        }
      } else {
        addPhrase(rules, type, excludes, item, cues);
      }
    }
    return rules;
  }

  /**
   * In "life: be born, die" the name only heads the list, but in "attack: bomb, raid" it is on it.
   */
  private static float weightOfHeading(Cue name) {
    return LEAST_HEADING + (1 - LEAST_HEADING) * name.eventness() * name.eventness();
  }

  /** Reads one word of a passage, in the light of its other words and of a topic. */
  Cue cue(Passage passage, int index, float[] topic) {
    float[] context = passage.vectorWithout(index, lexemes);
    Vectors.add(context, 1, topic);
    Vectors.scale(context, 1 / Math.max(1, Vectors.norm(context)));
    Lexeme word = passage.lexeme(index);
    // A description tends to start with a verb, as if after "to".
    boolean opens = passage.before(index) == WordClass.BOUNDARY && word.form() == Form.PLAIN;
    WordClass before = opens ? WordClass.TO : passage.before(index);
    return Cue.of(
        word, PartsOfSpeech.between(before, word, passage.after(index)), context, lexemes);
  }

  private static boolean isBareList(Passage item) {
    long verbs =
        IntStream.range(0, item.size()).filter(i -> !item.lexeme(i).verbSenses().isEmpty()).count();
    return verbs >= SHORTEST_BARE_LIST
        && 4 * verbs >= 3L * item.size()
        && IntStream.range(1, item.size()).allMatch(i -> item.before(i).isContent());
  }

  /** Each word that names an event heads a rule, and so does the whole, for words like "resign". */
  private void addPhrase(
      List<TriggerRule> rules, int type, boolean excludes, Passage item, List<Cue> cues) {
    float[] whole = new float[lexemes.dimension()];
    float surest = 0;
    for (int i = 0; i < cues.size(); i++) {
      Vectors.add(whole, item.lexeme(i).length(), cues.get(i).vector());
      surest = Math.max(surest, cues.get(i).eventness());
    }
    Vectors.normalize(whole);
    Cue phrase = new Cue("", 0, whole, Map.of(), surest);
    rules.add(new TriggerRule(type, excludes, phrase, WHOLE_WEIGHT, cues, List.of(), 0));
    for (int i = 0; i < cues.size(); i++) {
      Cue head = cues.get(i);
      if (head.eventness() >= LEAST_HEAD * surest) {
        List<Cue> arguments = new ArrayList<>(cues);
        arguments.remove(i);
        float need = need(item.lexeme(i));
        rules.add(new TriggerRule(type, excludes, head, 1, List.of(), arguments, need));
      }
    }
  }

  /** A word of many meanings, such as "start", says little without its arguments. */
  private static float need(Lexeme head) {
    int senses = head.nounSenses().size() + head.verbSenses().size();
    return Math.min(MOST_NEED, LEAST_NEED + NEED_PER_SENSE * (float) StrictMath.log1p(senses));
  }
}

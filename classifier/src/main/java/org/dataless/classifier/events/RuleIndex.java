package org.dataless.classifier.events;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.dataless.index.events.Synset;
import org.dataless.index.kernel.ColumnMatrix;

/** All types' rules, laid out so that one meaning is compared with them in one pass. Immutable. */
final class RuleIndex {
  /** A meaning covers its whole category if one in this many of its meanings is under it. */
  private static final float BROAD = 3;

  /** The kinship of the others then: "flee" is not under "travel", but both are motion. */
  private static final float SAME_CATEGORY = 0.7f;

  /** What is left of kinship for each level between a meaning and the cue's. */
  private static final float PER_LEVEL = 0.75f;

  /** What is left of a match for a meaning that is no event. */
  private static final float NOT_EVENT = 0.75f;

  /** From this match a word is a synonym. */
  private static final float SYNONYM = 0.75f;

  /** How much of the match beyond that counts. */
  private static final float BEYOND_SYNONYM = 0.2f;

  /** See {@link #lopsidedness}. */
  private static final float LIKE_LAST_ONLY = 0.15f;

  /** See {@link #lopsidedness}. */
  private static final float LIKE_OTHER_ONLY = 0.25f;

  /** What is left of kinship through a related meaning, such as the verb's noun. */
  private static final float OTHER_FORM = 0.6f;

  /** The weight of a meaning's cosine with the type as a whole. */
  private static final float TYPE_WEIGHT = 0.8f;

  /**
   * Rules that differ only in their heads, all made of phrases or none. Its arguments count through
   * {@link #arguments}.
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Group(int type, boolean excludes, boolean phrase, int[] arguments, float need) {}

  private record Link(int cue, float weight) {}

  final List<Group> groups = new ArrayList<>();

  /** The cues that are arguments. */
  final List<Integer> arguments = new ArrayList<>();

  private final Lexemes lexemes;
  private final List<TriggerRule> rules;
  private final List<Cue> cues = new ArrayList<>();
  private final ColumnMatrix vectors;

  /** By rule. */
  private final int[] heads;

  private final int[][] parts;
  private final int[] groupOf;

  private final IntObjectHashMap<List<Link>> bySynset = new IntObjectHashMap<>();

  /** By category and cue: how far the cue is so general as to cover the category. */
  private final float[][] byCategory;

  RuleIndex(List<TriggerRule> rules, Lexemes lexemes) {
    this.rules = rules;
    this.lexemes = lexemes;
    heads = new int[rules.size()];
    parts = new int[rules.size()][];
    groupOf = new int[rules.size()];
    IdentityHashMap<Cue, Integer> numbers = new IdentityHashMap<>();
    Map<Integer, Integer> argumentNumbers = new HashMap<>();
    Map<Integer, Integer> plainGroups = new HashMap<>();
    for (int i = 0; i < heads.length; i++) {
      TriggerRule rule = rules.get(i);
      heads[i] = number(rule.head(), numbers);
      parts[i] = rule.parts().stream().mapToInt(cue -> number(cue, numbers)).toArray();
      int[] needed =
          rule.arguments().stream()
              .map(cue -> number(cue, numbers))
              .mapToInt(cue -> argumentNumbers.computeIfAbsent(cue, c -> append(arguments, c)))
              .toArray();
      boolean phrase = needed.length + parts[i].length > 0;
      Group group = new Group(rule.type(), rule.excludes(), phrase, needed, rule.need());
      groupOf[i] =
          needed.length > 0 || rule.excludes()
              ? append(groups, group)
              : plainGroups.computeIfAbsent(
                  2 * rule.type() + (phrase ? 1 : 0), key -> append(groups, group));
    }
    vectors = new ColumnMatrix(cues.stream().map(Cue::vector).toList(), lexemes.dimension());
    byCategory = new float[Synset.CATEGORIES][cues.size()];
    for (int i = 0; i < cues.size(); i++) {
      int cue = i;
      cues.get(cue).synsets().forEach((synset, weight) -> link(synset, cue, weight));
    }
  }

  private int number(Cue cue, IdentityHashMap<Cue, Integer> numbers) {
    return numbers.computeIfAbsent(cue, absent -> append(cues, absent));
  }

  private static <T> int append(List<T> list, T item) {
    list.add(item);
    return list.size() - 1;
  }

  private void link(int synset, int cue, float weight) {
    if (!bySynset.containsKey(synset)) {
      bySynset.put(synset, new ArrayList<>());
    }
    bySynset.get(synset).add(new Link(cue, weight));
    float[] covered = byCategory[lexemes.synset(synset).category()];
    float breadth = Math.min(1, BROAD * lexemes.lexicon.breadth(synset));
    covered[cue] = Math.max(covered[cue], SAME_CATEGORY * weight * breadth);
  }

  /** Returns the spelling of a group's first argument. */
  String firstArgument(Group group) {
    return cues.get(arguments.get(group.arguments()[0])).text();
  }

  /** Returns a vector's cosine with each cue. Words without vectors match by their stem. */
  float[] cosines(float[] unit, long stem) {
    float[] cosines = vectors.dots(unit);
    for (int cue = 0; stem != 0 && cue < cues.size(); cue++) {
      cosines[cue] = cues.get(cue).stem() == stem ? 1 : cosines[cue];
    }
    return cosines;
  }

  /** Returns, by cue, how surely a meaning is the cue's or a kind of it. */
  float[] kinship(int synset) {
    float[] kinship = byCategory[lexemes.synset(synset).category()].clone();
    climb(synset, 1, kinship);
    lexemes.synset(synset).related().forEach(other -> climb(other, OTHER_FORM, kinship));
    return kinship;
  }

  private void climb(int synset, float weight, float[] kinship) {
    for (Link link : bySynset.getOrDefault(synset, List.of())) {
      kinship[link.cue] = Math.max(kinship[link.cue], weight * link.weight);
    }
    for (int hypernym : lexemes.synset(synset).hypernyms()) {
      if (hypernym < synset) {
        climb(hypernym, PER_LEVEL * weight, kinship);
      }
    }
  }

  /**
   * Returns, by group, how well one meaning matches the best head.
   *
   * @param likeness by cue
   * @param topics by type: the meaning's cosine with the type as a whole
   */
  float[] match(float[] likeness, float[] topics, float eventness) {
    float[] scores = new float[groups.size()];
    for (int i = 0; i < heads.length; i++) {
      TriggerRule rule = rules.get(i);
      float score = likeness[heads[i]] - lopsidedness(likeness, parts[i]);
      score = rule.weight() * score + TYPE_WEIGHT * topics[rule.type()];
      // Beyond a point a word is simply a synonym, and what counts is whether it is so meant.
      score = Math.min(score, SYNONYM + BEYOND_SYNONYM * (score - SYNONYM));
      scores[groupOf[i]] =
          Math.max(scores[groupOf[i]], score * (NOT_EVENT + (1 - NOT_EVENT) * eventness));
    }
    return scores;
  }

  /**
   * Returns what a word loses for being like only one word of a phrase. It loses less for the last,
   * as a "product recall" is a recall, and is no product.
   */
  private static float lopsidedness(float[] likeness, int[] parts) {
    if (parts.length == 0) {
      return 0;
    }
    float others = 0;
    for (int i = 0; i < parts.length - 1; i++) {
      others = Math.max(others, likeness[parts[i]]);
    }
    float lead = likeness[parts[parts.length - 1]] - others;
    return lead > 0 ? LIKE_LAST_ONLY * lead : -LIKE_OTHER_ONLY * lead;
  }
}

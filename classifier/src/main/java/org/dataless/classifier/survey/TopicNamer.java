package org.dataless.classifier.survey;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dataless.classifier.Label;
import org.dataless.index.EsaModel;
import org.dataless.index.SparseVector;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.TopK;
import org.dataless.index.kernel.Vectors;
import org.dataless.index.model.ModelFiles;

/** Gives groups of texts their keywords, and names from Wikipedia's titles that differ. */
final class TopicNamer {
  private static final int KEYWORDS = 8;
  private static final int CANDIDATE_WORDS = 30;
  private static final int CANDIDATE_CONCEPTS = 300;
  private static final int TYPICAL_TEXTS = 3;

  /** The typical texts in which the keywords' spellings are counted. */
  private static final int SPELLING_TEXTS = 40;

  /** How much of what the whole corpus is about stays in a topic's direction. */
  private static final float CORPUS_SHARE = 0.3f;

  // A name is ranked by its cosine with the topic, with these adjustments.
  private static final float CONCEPT_BONUS = 0.15f;
  private static final float COST_PER_WORD = 0.05f;
  private static final float COST_OF_RARITY = 0.02f;

  private final EsaModel model;
  private final List<String> texts;
  private final TextSpace space;
  private final Set<String> taken = new HashSet<>();

  TopicNamer(EsaModel model, List<String> texts, TextSpace space, List<Label> labels) {
    this.model = model;
    this.texts = texts;
    this.space = space;
    labels.forEach(label -> taken.add(label.name().toLowerCase(Locale.ROOT)));
  }

  /** Describes some points of the space, which are given with the most typical first. */
  Topic describe(int[] members) {
    float[] direction = new float[space.mean.length];
    for (int point : members) {
      Vectors.add(direction, 1f / members.length, space.centred.get(point));
    }
    Vectors.add(direction, CORPUS_SHARE, space.mean);
    Vectors.normalize(direction);
    List<Integer> indexes = Arrays.stream(members).mapToObj(point -> space.indexes[point]).toList();
    List<String> typical =
        indexes.stream().map(texts::get).distinct().limit(SPELLING_TEXTS).toList();
    List<String> words = spell(space.words.typicalOf(members, CANDIDATE_WORDS), typical);
    // A keyword is both frequent here and close in meaning, which keeps out "said" and "Tuesday".
    TopK ranked = new TopK();
    for (int i = 0; i < words.size(); i++) {
      ranked.add(i, (float) (closeness(words.get(i), direction) / Math.sqrt(i + 4)));
    }
    List<String> recurring = Arrays.stream(ranked.sort().ids()).mapToObj(words::get).toList();
    List<String> keywords =
        recurring.size() < KEYWORDS ? closestWords(typical, direction) : recurring;
    return new Topic(
        name(keywords, keywords.isEmpty() ? typical.get(0) : String.join(" ", keywords), direction),
        keywords.stream().limit(KEYWORDS).toList(),
        (double) members.length / texts.size(),
        indexes,
        typical.stream().limit(TYPICAL_TEXTS).toList());
  }

  /** In a few short texts hardly a word recurs, so any of their words may be a keyword. */
  private List<String> closestWords(List<String> typical, float[] direction) {
    Map<String, Float> words = new TreeMap<>();
    for (String text : typical) {
      Tokens tokens = space.analyzer.analyze(text);
      for (int token = 0; token < tokens.size(); token++) {
        if (!tokens.isStopWord(token) && !tokens.isNumber(token)) {
          words.computeIfAbsent(tokens.word(token), word -> closeness(word, direction));
        }
      }
    }
    return bestFirst(words).limit(KEYWORDS).toList();
  }

  private static Stream<String> bestFirst(Map<String, Float> scores) {
    return scores.entrySet().stream()
        .sorted(Map.Entry.<String, Float>comparingByValue().reversed())
        .map(Map.Entry::getKey);
  }

  /** Returns the commonest spelling of each word that the texts hold. Numbers are left out. */
  private List<String> spell(int[] words, List<String> typical) {
    Map<Integer, Map<String, Integer>> spellings = new LinkedHashMap<>();
    Arrays.stream(words).forEach(word -> spellings.put(word, new TreeMap<>()));
    for (String text : typical) {
      Tokens tokens = space.analyzer.analyze(text);
      for (int token = 0; token < tokens.size(); token++) {
        Map<String, Integer> counts = spellings.get(space.words.id(tokens, token));
        if (counts != null) {
          counts.merge(tokens.word(token), 1, Integer::sum);
        }
      }
    }
    return spellings.values().stream()
        .flatMap(counts -> counts.entrySet().stream().max(Map.Entry.comparingByValue()).stream())
        .map(Map.Entry::getKey)
        .filter(word -> word.length() > 1 && Character.isLetter(word.codePointAt(0)))
        .distinct()
        .toList();
  }

  private String name(List<String> keywords, String summary, float[] direction) {
    Map<String, Float> candidates = new LinkedHashMap<>();
    SparseVector concepts = model.concepts(summary, CANDIDATE_CONCEPTS);
    for (int i = 0; i < concepts.size(); i++) {
      String title = model.title(concepts.id(i)).replaceFirst(" \\(.*\\)$", "");
      candidates.putIfAbsent(title, CONCEPT_BONUS * concepts.weight(i) / concepts.weight(0));
    }
    keywords.stream()
        .limit(KEYWORDS)
        .forEach(
            word ->
                candidates.putIfAbsent(
                    word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1), 0f));
    candidates.replaceAll((name, bonus) -> bonus + closeness(name, direction) - obscurity(name));
    String name =
        bestFirst(candidates)
            .filter(this::isFree)
            .findFirst()
            .orElse("Topic " + (taken.size() + 1));
    taken.add(name.toLowerCase(Locale.ROOT));
    return name;
  }

  private boolean isFree(String name) {
    return !taken.contains(name.toLowerCase(Locale.ROOT));
  }

  private float closeness(String name, float[] direction) {
    return Vectors.dot(model.vector(name), direction);
  }

  /** Long names and rare words are too narrow for a topic. A word's row is its rank. */
  private float obscurity(String name) {
    ModelFiles files = ModelFiles.of(model);
    Tokens tokens = files.lexicon().analyze(name);
    int rarest = 0;
    for (int token = 0; token < tokens.size(); token++) {
      rarest = Math.max(rarest, tokens.row(token) < 0 ? files.words().size() : tokens.row(token));
    }
    return COST_PER_WORD * tokens.size() + COST_OF_RARITY * (float) StrictMath.log(rarest + 1000);
  }
}

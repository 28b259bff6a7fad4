package org.dataless.classifier.learn;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.index.analysis.Tokens;

/**
 * Describes a label that has only examples. Their whole text would not do: it resembles every text
 * of the user's more than a few words do, and the label would take them all.
 */
public final class ExampleKeywords {
  private static final int WORDS = 6;

  private ExampleKeywords() {}

  /**
   * Returns whether a label's descriptions say nothing: they have only numbers, single letters and
   * words that the model does not know, as the codes "10" and "B" do.
   */
  public static boolean areNeededBy(List<Tokens> descriptions) {
    return descriptions.stream()
        .noneMatch(
            text -> IntStream.range(0, text.size()).anyMatch(token -> describes(text, token)));
  }

  private static boolean describes(Tokens text, int token) {
    String word = text.word(token);
    // One character is a whole word in Chinese.
    boolean letter = word.length() == 1 && !Character.isIdeographic(word.charAt(0));
    return text.isKnown(token) && !text.isNumber(token) && !letter;
  }

  /** Returns the words that are in most of the examples and are rarest elsewhere. */
  public static String of(List<Tokens> examples) {
    Map<String, Double> weights = new LinkedHashMap<>();
    for (Tokens text : examples) {
      Set<String> seen = new HashSet<>();
      for (int token = 0; token < text.size(); token++) {
        if (!text.isStopWord(token) && seen.add(text.word(token))) {
          weights.merge(
              text.word(token),
              StrictMath.pow(FeatureVocabulary.rarity(text, token), 2),
              Double::sum);
        }
      }
    }
    return weights.entrySet().stream()
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .limit(WORDS)
        .map(Map.Entry::getKey)
        .collect(Collectors.joining(", "));
  }
}

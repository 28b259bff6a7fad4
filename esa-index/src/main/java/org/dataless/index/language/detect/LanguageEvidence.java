package org.dataless.index.language.detect;

import static org.dataless.index.language.detect.LanguageProfiles.LANGUAGES;
import static org.dataless.index.language.detect.LanguageProfiles.UNITS;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.dataless.index.analysis.Words;
import org.dataless.index.language.Orthography;
import org.dataless.index.language.RecentWords;
import org.jspecify.annotations.Nullable;

/**
 * Collects a text's words, and weighs the case that it is in another language than the expected
 * one. Evidence is a log of odds. No single word can give much, and names give little, because
 * every language borrows words and names. Not thread-safe.
 */
public final class LanguageEvidence {
  /** The code of a language that has no name here. */
  public static final String UNDETERMINED = "und";

  /** The evidence that it takes to read a text as another language. */
  public static final double ENOUGH = 6.5;

  private static final Map<UnicodeScript, String> SCRIPTS =
      Map.ofEntries(
          Map.entry(UnicodeScript.HAN, "zh"),
          Map.entry(UnicodeScript.HIRAGANA, "ja"),
          Map.entry(UnicodeScript.KATAKANA, "ja"),
          Map.entry(UnicodeScript.HANGUL, "ko"),
          Map.entry(UnicodeScript.GREEK, "el"),
          Map.entry(UnicodeScript.HEBREW, "he"),
          Map.entry(UnicodeScript.THAI, "th"),
          Map.entry(UnicodeScript.DEVANAGARI, "hi"),
          Map.entry(UnicodeScript.BENGALI, "bn"),
          Map.entry(UnicodeScript.TAMIL, "ta"),
          Map.entry(UnicodeScript.TELUGU, "te"),
          Map.entry(UnicodeScript.ARMENIAN, "hy"),
          Map.entry(UnicodeScript.GEORGIAN, "ka"));

  // The most that one word can say against the expected language, and for it.
  private static final int MOST_IF_UNKNOWN = 7 * UNITS;
  private static final int MOST_IF_KNOWN = 3 * UNITS;
  private static final int MOST_IN_FAVOUR = 16 * UNITS;

  /** Past these odds a word is no loan, and speaks twice as much for the expected language. */
  private static final int LOAN = 3 * UNITS;

  /** The weight of an ordinary word. A name has 1. */
  private static final int FULL = 4;

  /** Languages this much less likely than the likeliest are still candidates. */
  private static final int CLOSE = 4 * UNITS * FULL;

  /** A language fits if its words cost no more than this on average. */
  private static final double FITTING_COST = 1.3;

  private static final double STRANGE_COST = 2.5;
  private static final int FEWEST_STRANGE = 4;

  private static final String CODE_MARKS = "/\\_=@#$<>{}|~^";
  private static final RecentWords<Spelt> RECENT = new RecentWords<>();

  /** A word's costs; or else the language of its script; or neither, if it says nothing. */
  private static final class Spelt extends RecentWords.Entry {
    final int @Nullable [] costs;
    final @Nullable String script;
    final int scriptWeight;

    Spelt(long hash, String word) {
      super(hash);
      int last = word.isEmpty() ? ' ' : word.codePointBefore(word.length());
      UnicodeScript kind = UnicodeScript.of(last);
      boolean shared =
          kind == UnicodeScript.LATIN
              || kind == UnicodeScript.CYRILLIC
              || kind == UnicodeScript.ARABIC;
      boolean telling =
          kind != UnicodeScript.COMMON
              && kind != UnicodeScript.INHERITED
              && word.chars().noneMatch(Character::isDigit)
              && (word.length() > 1 || kind != UnicodeScript.GREEK);
      costs = telling && shared ? LanguageProfiles.costs(word) : null;
      script = telling && !shared ? SCRIPTS.getOrDefault(kind, UNDETERMINED) : null;
      // These scripts come as a pair for each character, and only in Chinese is that about a word.
      scriptWeight = Orthography.isUnspaced(last) && kind != UnicodeScript.HAN ? 1 : FULL;
    }
  }

  private final String expected;
  private final int[] totals = new int[LANGUAGES.size()];
  private final List<String> scripts = new ArrayList<>();
  private int[][] costs = new int[16][];
  private int[] weights = new int[costs.length];
  private boolean[] known = new boolean[costs.length];
  private int size;
  private int totalWeight;
  private int scriptWeight;

  /** Starts with no words. */
  public LanguageEvidence(String expected) {
    this.expected = expected;
  }

  /** Returns whether a language is one of those that can be named. */
  public static boolean canName(String code) {
    return LANGUAGES.contains(code) || SCRIPTS.containsValue(code);
  }

  /** Returns the language of a text of some length: the expected one, unless it shows another. */
  public static String languageOf(String text, String expected) {
    LanguageEvidence evidence = new LanguageEvidence(expected);
    for (Words cursor = new Words(text); cursor.next(); ) {
      evidence.add(text, cursor.start(), cursor.end(), cursor.hash(), false);
    }
    String likeliest = evidence.candidates().get(0);
    if (evidence.strength(likeliest) < ENOUGH) {
      return evidence.isStrange() ? UNDETERMINED : expected;
    }
    return evidence.fits(likeliest) ? likeliest : UNDETERMINED;
  }

  /**
   * Adds the word between two offsets.
   *
   * @param isKnown whether the word is also in use in the expected language
   */
  public void add(String text, int start, int end, long hash, boolean isKnown) {
    Spelt word = RECENT.get(hash);
    if (word == null) {
      word = RECENT.put(new Spelt(hash, Words.normalize(text.substring(start, end))));
    }
    if (word.script != null) {
      scripts.add(word.script);
      scriptWeight += word.scriptWeight;
    } else if (word.costs != null && !isCode(text, start, end)) {
      add(word.costs, size > 0 && isName(text, start) ? 1 : FULL, isKnown);
    }
  }

  private void add(int[] wordCosts, int weight, boolean isKnown) {
    if (size == costs.length) {
      costs = Arrays.copyOf(costs, 2 * size);
      weights = Arrays.copyOf(weights, 2 * size);
      known = Arrays.copyOf(known, 2 * size);
    }
    costs[size] = wordCosts;
    weights[size] = weight;
    known[size++] = isKnown;
    totalWeight += weight;
    for (int language = 0; language < totals.length; language++) {
      totals[language] += weight * wordCosts[language];
    }
  }

  /** A capital marks a name, unless the text is in capitals for some way around it. */
  private static boolean isName(String text, int start) {
    if (!Character.isUpperCase(text.charAt(start))) {
      return false;
    }
    for (int i = Math.max(0, start - 20); i < Math.min(text.length(), start + 20); i++) {
      if (Character.isLowerCase(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Parts of paths, options, addresses and identifiers are in no language. */
  private static boolean isCode(String text, int start, int end) {
    char before = start > 0 ? text.charAt(start - 1) : ' ';
    char after = end < text.length() ? text.charAt(end) : ' ';
    return (before != ' ' && CODE_MARKS.indexOf(before) >= 0)
        || (after != ' ' && CODE_MARKS.indexOf(after) >= 0)
        || (before == '-' && (start < 2 || !Character.isLetter(text.charAt(start - 2))))
        || (before == '.' && Character.isLowerCase(text.charAt(start)))
        || (after == '.' && end + 1 < text.length() && Character.isLowerCase(text.charAt(end + 1)));
  }

  /** Returns the likeliest language and then those that come close. The expected may be one. */
  public List<String> candidates() {
    if (isInOwnScript()) {
      return List.of(scriptLanguage());
    }
    int least = Integer.MAX_VALUE;
    for (int total : totals) {
      least = Math.min(least, total);
    }
    List<String> close = new ArrayList<>();
    for (int language = 0; language < totals.length; language++) {
      if (totals[language] <= least + CLOSE) {
        close.add(LANGUAGES.get(language));
      }
    }
    close.sort(Comparator.comparingInt(code -> totals[LANGUAGES.indexOf(code)]));
    return close;
  }

  /** Returns whether most of the text is in a script that tells its language. */
  public boolean isInOwnScript() {
    return scriptWeight > 0 && scriptWeight >= totalWeight;
  }

  private String scriptLanguage() {
    String commonest = scripts.get(0);
    int lead = 0;
    int kana = 0;
    // Boyer and Moore's majority vote.
    for (String script : scripts) {
      commonest = lead == 0 ? script : commonest;
      lead += script.equals(commonest) ? 1 : -1;
      kana += script.equals("ja") ? 1 : 0;
    }
    boolean japanese = kana * 10 > scripts.size() || expected.equals("ja");
    return commonest.equals("zh") && japanese ? "ja" : commonest;
  }

  /** Returns the evidence for a candidate against the expected language. */
  public double strength(String candidate) {
    int language = LANGUAGES.indexOf(candidate);
    if (candidate.equals(expected)) {
      return 0;
    } else if (language < 0) {
      return isInOwnScript() ? Double.POSITIVE_INFINITY : 0;
    }
    int own = LANGUAGES.indexOf(expected);
    long sum = 0;
    for (int i = 0; i < size; i++) {
      int odds = (own < 0 ? MOST_IF_UNKNOWN : costs[i][own]) - costs[i][language];
      int most = known[i] ? MOST_IF_KNOWN : MOST_IF_UNKNOWN;
      odds = Math.min(odds, 2 * odds + LOAN);
      sum += (long) weights[i] * Math.max(-MOST_IN_FAVOUR, Math.min(most, odds));
    }
    return sum / (double) (FULL * UNITS);
  }

  /**
   * Returns whether the words are in some other language, though perhaps in none with a profile:
   * many of them are unknown, names aside, and they do not look like the expected language's.
   */
  public boolean isStrange() {
    int ordinary = 0;
    int unknown = 0;
    for (int i = 0; i < size; i++) {
      ordinary += weights[i] == FULL ? 1 : 0;
      unknown += weights[i] == FULL && !known[i] ? 1 : 0;
    }
    return unknown >= FEWEST_STRANGE
        && unknown * 5 >= ordinary * 2
        && misfit(expected) > STRANGE_COST;
  }

  /** Returns whether the words look like a candidate's, and not just more so than any other's. */
  public boolean fits(String candidate) {
    return misfit(candidate) <= FITTING_COST;
  }

  /** Returns the mean cost of a word in a candidate: about 0.3 in the text's true language. */
  public double misfit(String candidate) {
    int language = LANGUAGES.indexOf(candidate);
    return language < 0 ? 0 : totals[language] / (double) (Math.max(1, totalWeight) * UNITS);
  }
}

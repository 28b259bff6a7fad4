package org.dataless.index.analysis;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Words that letters in lower case cannot tell apart: C++, C#, .NET, IT, and emoji. */
final class Names {
  private static final long IT = Words.hash("it");
  private static final long US = Words.hash("us");

  /** Capitals are taken for shouting if there is no small letter this near. */
  private static final int NEAR = 8;

  private static final int LONGEST_EMOJI = 32;
  private static final Meaning LANGUAGE = new Meaning(List.of("programming"), false);
  private static final Map<String, Meaning> MEANINGS =
      Map.of(
          "IT",
          new Meaning(List.of("information", "technology", "computers"), true),
          "US",
          new Meaning(List.of("usa"), true),
          "c++",
          LANGUAGE,
          "c#",
          LANGUAGE,
          "f#",
          LANGUAGE,
          ".net",
          new Meaning(List.of("microsoft", "programming"), false));

  /**
   * Words of the table that stand for a name.
   *
   * @param isSynonym whether they mean the same, and do not just name its field
   */
  record Meaning(List<String> words, boolean isSynonym) {}

  private Names() {}

  /** Returns what a name means, or null for an ordinary word. */
  static @Nullable Meaning meaning(String word) {
    Meaning meaning = MEANINGS.get(word);
    boolean signs = word.endsWith("++") || word.endsWith("#");
    return meaning == null && signs
        ? new Meaning(List.of(word.replace("+", "").replace("#", "")), false)
        : meaning;
  }

  /** Returns "IT" or "US" if an English word is that and not the pronoun, or else null. */
  static @Nullable String acronym(String text, int start, long hash, boolean label) {
    if (hash != IT && hash != US) {
      return null;
    }
    String name = hash == IT ? "IT" : "US";
    boolean alone = text.length() <= NEAR && text.strip().length() == 2;
    if (!text.startsWith(name, start)) {
      return label && alone ? name : null;
    }
    boolean quiet = alone || (label && start == 0 && text.indexOf(' ') == text.lastIndexOf(' '));
    int end = Math.min(text.length(), start + 2 + NEAR);
    for (int at = Math.max(0, start - NEAR); at < end && !quiet; at++) {
      quiet = Character.isLowerCase(text.charAt(at));
    }
    return quiet ? name : null;
  }

  /**
   * Returns the offset after the "++" or "#" that ends a word such as C++ or C#, or else its end.
   */
  static int endOfSigns(String text, int start, int end) {
    int after =
        text.startsWith("++", end)
            ? end + 2
            : end - start == 1 && text.startsWith("#", end) ? end + 1 : end;
    return Words.isAsciiLetter(text, end - 1) && !Words.isAsciiLetter(text, after) ? after : end;
  }

  /** Returns whether the full stop at an offset begins .NET, and not the end of a host's name. */
  static boolean isDotNet(String text, int at) {
    boolean likely = at + 3 < text.length() && (text.charAt(at + 1) | 0x20) == 'n';
    if (!likely
        || !text.regionMatches(true, at, ".net", 0, 4)
        || Words.isAsciiLetter(text, at + 4)) {
      return false;
    }
    return at == 0
        || (!Words.beginsAt(text, at - 1) && text.charAt(at - 1) != '.')
        || text.regionMatches(true, at - 3, "asp", 0, 3)
        || text.regionMatches(true, at - 2, "vb", 0, 2)
        || text.regionMatches(true, at - 3, "ado", 0, 3);
  }

  /** Returns the offset after the emoji or other pictogram at an offset, or that offset. */
  static int endOfEmoji(String text, int start) {
    int first = text.codePointAt(start);
    if (!isPictogram(first)) {
      return start;
    }
    int at = start + Character.charCount(first);
    if (isFlagLetter(first) && at < text.length() && isFlagLetter(text.codePointAt(at))) {
      return at + 2;
    }
    for (int previous = first; at < text.length() && at - start < LONGEST_EMOJI; ) {
      int c = text.codePointAt(at);
      if (!isDecoration(c) && !(previous == 0x200D && isPictogram(c))) {
        break;
      }
      previous = c;
      at += Character.charCount(c);
    }
    return at;
  }

  /** Returns an emoji without its joiners, style and skin tone. */
  static String emoji(String text, int start, int end) {
    StringBuilder plain = new StringBuilder();
    text.substring(start, end)
        .codePoints()
        .filter(c -> !isDecoration(c))
        .forEach(plain::appendCodePoint);
    return plain.toString();
  }

  private static boolean isPictogram(int c) {
    boolean boxDrawing = c >= 0x2500 && c <= 0x259F;
    // An emoji that is newer than this Java's tables has no type.
    return (c >= 0x1F300 && c <= 0x1FAFF && !isDecoration(c))
        || (c >= 0x2190
            && !boxDrawing
            && c != 0xFFFD
            && Character.getType(c) == Character.OTHER_SYMBOL);
  }

  private static boolean isFlagLetter(int c) {
    return c >= 0x1F1E6 && c <= 0x1F1FF;
  }

  private static boolean isDecoration(int c) {
    return c == 0x200D || c == 0xFE0E || c == 0xFE0F || (c >= 0x1F3FB && c <= 0x1F3FF);
  }
}

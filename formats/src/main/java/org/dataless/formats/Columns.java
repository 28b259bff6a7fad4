package org.dataless.formats;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Tells which of a table's columns, or of some records' fields, holds the text. */
public final class Columns {
  private Columns() {}

  /** Returns what is left of a name when case, spaces and punctuation do not count. */
  public static String key(String name) {
    StringBuilder key = new StringBuilder();
    name.toLowerCase(Locale.ROOT)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .forEach(key::appendCodePoint);
    return key.toString();
  }

  /**
   * Returns the columns that could hold the text: just one if the choice is obvious.
   *
   * @param keys keys of the names that a text's column may have
   * @param sample some records, by column name
   */
  public static List<String> text(
      List<String> names, Collection<String> keys, List<Map<String, String>> sample) {
    List<String> known = names.stream().filter(name -> keys.contains(key(name))).toList();
    List<String> plain = known.stream().filter(name -> key(name).equals("text")).toList();
    Predicate<String> prose = name -> some(sample, name, value -> value.strip().contains(" "));
    Predicate<String> worded =
        name -> some(sample, name, value -> value.chars().anyMatch(Character::isLetter));
    if (plain.size() == 1) {
      return plain;
    } else if (known.isEmpty()) {
      return preferring(preferring(names, worded), prose);
    }
    // A "title" is no obvious choice beside a longer field whose name is not known.
    int longest = known.stream().mapToInt(name -> length(sample, name)).max().orElse(0);
    return names.stream()
        .filter(
            name -> known.contains(name) || (prose.test(name) && length(sample, name) > longest))
        .toList();
  }

  /** Returns the names that are better, or all of them if none is. */
  public static List<String> preferring(List<String> names, Predicate<String> better) {
    List<String> best = names.stream().filter(better).toList();
    return best.isEmpty() ? names : best;
  }

  /** Returns the number of characters in a column. */
  public static int length(List<Map<String, String>> sample, String name) {
    return sample.stream().mapToInt(values -> values.getOrDefault(name, "").length()).sum();
  }

  private static boolean some(
      List<Map<String, String>> sample, String name, Predicate<String> test) {
    return sample.stream().anyMatch(values -> test.test(values.getOrDefault(name, "")));
  }
}

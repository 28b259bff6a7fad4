package org.dataless.formats.record;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compares the names of columns and fields, and tells which of them holds the text. */
public final class ColumnNames {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");
  private static final int MOST_SHOWN = 30;

  private ColumnNames() {}

  /** Returns what is left of a name when case, accents, spaces and punctuation do not count. */
  public static String key(String name) {
    StringBuilder key = new StringBuilder();
    Normalizer.normalize(name, Normalizer.Form.NFKD)
        .toLowerCase(Locale.ROOT)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .forEach(key::appendCodePoint);
    return key.toString();
  }

  /** Returns the keys of a name's words, without numbers: "shortName 2" has two. */
  public static List<String> words(String name) {
    return Arrays.stream(BETWEEN_WORDS.split(Normalizer.normalize(name, Normalizer.Form.NFC)))
        .map(ColumnNames::key)
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** Returns the keys in a list that has spaces between them. */
  public static List<String> keys(String list) {
    return List.of(list.split(" ", -1));
  }

  /** Returns the names whose key is one of some {@code keys}. */
  public static List<String> matching(List<String> names, Collection<String> keys) {
    return names.stream().filter(name -> keys.contains(key(name))).toList();
  }

  /** Returns the name whose key comes first among some {@code keys}, or null. */
  public static @Nullable String first(List<String> names, List<String> keys) {
    List<String> own = names.stream().map(ColumnNames::key).toList();
    return keys.stream()
        .filter(own::contains)
        .map(key -> names.get(own.indexOf(key)))
        .findFirst()
        .orElse(null);
  }

  /**
   * Returns the columns that could hold the text: just one if the choice is obvious.
   *
   * @param keys keys of the names that a text's column may have
   * @param sample some records, by column name
   */
  public static List<String> text(
      List<String> names, Collection<String> keys, List<Map<String, String>> sample) {
    List<String> known = matching(names, keys);
    List<String> plain = matching(known, List.of("text"));
    Predicate<String> prose = name -> some(sample, name, CellText::isProse);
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

  /** Returns the items that are better, or all of them if none is. */
  public static <T> List<T> preferring(List<T> items, Predicate<T> better) {
    List<T> best = items.stream().filter(better).toList();
    return best.isEmpty() ? items : best;
  }

  /** Returns the number of characters in a column. */
  public static int length(List<Map<String, String>> sample, String name) {
    return sample.stream().mapToInt(values -> values.getOrDefault(name, "").length()).sum();
  }

  /** Returns whether some value of a column passes a test. */
  public static boolean some(
      List<Map<String, String>> sample, String name, Predicate<String> test) {
    return sample.stream().anyMatch(values -> test.test(values.getOrDefault(name, "")));
  }

  /** Returns a field's value, also when this record spells the name in another case. */
  public static <T> @Nullable T value(Map<String, T> values, String name) {
    T value = values.get(name);
    if (value == null) {
      for (Map.Entry<String, T> field : values.entrySet()) {
        if (field.getKey().strip().equalsIgnoreCase(name)) {
          return field.getValue();
        }
      }
    }
    return value;
  }

  /** Lists names for a message. */
  public static String quoted(Collection<String> names, String between) {
    List<String> shown = names.stream().limit(MOST_SHOWN).map(name -> "'" + name + "'").toList();
    int more = names.size() - shown.size();
    return String.join(between, shown) + (more > 0 ? " and " + more + " more" : "");
  }

  /** Returns the end of a line about what was read: the names that were not used, if any. */
  public static String ignored(Collection<String> names) {
    return names.isEmpty() ? "" : "; ignored " + quoted(names, ", ");
  }
}

package org.dataless.builder.pack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.dataless.builder.pack.WordListFile.Line;
import org.dataless.index.BadInputException;
import org.dataless.index.analysis.Words;
import org.dataless.index.language.pack.Spellings;
import org.dataless.index.model.ModelFiles;

/** The translations in some word lists, by key, each as words that the model knows. */
final class WordLists {
  private static final Pattern REMARK = Pattern.compile("\\([^()]*\\)|\\[[^\\[\\]]*]|\\{[^{}]*}");
  private static final Pattern ALTERNATIVES = Pattern.compile("[,;/|]");
  private static final Pattern NUMBER =
      Pattern.compile("(\\d+([.,]\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");
  private static final List<String> PARTICLES = List.of("to", "a", "an", "the");
  private static final int LONGEST_KEY = 4;
  private static final int LONGEST_TRANSLATION = 3;

  private final ModelFiles model;
  private final Map<String, Map<List<String>, Double>> counts = new TreeMap<>();
  private final Map<String, Map<List<String>, Double>> probabilities = new TreeMap<>();
  private int rows;
  private int used;

  WordLists(ModelFiles model) {
    this.model = model;
  }

  /** Adds a list. Its third column counts if it holds probabilities or counts. */
  void add(Path file) {
    List<Line> lines = new ArrayList<>();
    WordListFile.read(file, lines::add);
    long english = lines.stream().filter(line -> isEnglish(line.value())).count();
    if (english == 0
        || lines.stream().filter(line -> isEnglish(line.word())).count() > 2 * english) {
      throw new BadInputException(
          file + ": its second column is not English. Each row needs a word and then its English.");
    }
    boolean stated = lines.stream().allMatch(line -> number(line.extra()) <= 1);
    for (Line line : lines) {
      double weight = Double.isNaN(number(line.extra())) ? 1 : number(line.extra());
      rows++;
      used += weight > 0 && add(stated ? probabilities : counts, line, weight) ? 1 : 0;
    }
  }

  private boolean add(Map<String, Map<List<String>, Double>> table, Line line, double weight) {
    boolean added = false;
    for (String written : alternatives(line.word())) {
      String key = key(written);
      for (String translation : key.isEmpty() ? List.<String>of() : alternatives(line.value())) {
        List<String> english = english(translation);
        if (!english.isEmpty()) {
          table
              .computeIfAbsent(key, k -> new LinkedHashMap<>())
              .merge(english, weight, Double::sum);
          added = true;
        }
      }
    }
    return added;
  }

  /**
   * Returns the words of a cell, without remarks in brackets, and without affixes such as "un-".
   */
  private static List<String> alternatives(String cell) {
    return ALTERNATIVES
        .splitAsStream(REMARK.matcher(cell).replaceAll(" "))
        .map(String::strip)
        .filter(word -> !word.startsWith("-") && !word.endsWith("-"))
        .toList();
  }

  /** Returns a word or phrase as packs store it, or "" if it is too long. */
  private static String key(String written) {
    StringBuilder key = new StringBuilder();
    int words = 0;
    int end = 0;
    for (Words cursor = new Words(written); cursor.next(); end = cursor.end()) {
      if (cursor.start() < end) {
        // The pairs of a script without spaces overlap.
        key.append(written, end, cursor.end());
      } else {
        key.append(words++ > 0 ? " " : "").append(cursor.word());
      }
    }
    return words > LONGEST_KEY || key.length() > 2 * Words.LONGEST
        ? ""
        : Spellings.key(key.toString());
  }

  private boolean isEnglish(String cell) {
    return alternatives(cell).stream().anyMatch(words -> !english(words).isEmpty());
  }

  /** Returns a translation in the model's words, or none if it is long or has an unknown word. */
  private List<String> english(String translation) {
    List<String> words = Words.split(Spellings.unaccented(translation));
    words =
        words.size() > 1 && PARTICLES.contains(words.get(0))
            ? words.subList(1, words.size())
            : words;
    List<String> known = new ArrayList<>();
    for (String word : words.size() > LONGEST_TRANSLATION ? List.<String>of() : words) {
      int row = model.lexicon().rowOrStemRow(word);
      if (row < 0) {
        return List.of();
      }
      known.add(model.words().word(row));
    }
    return known;
  }

  /** Returns a cell's number, or NaN. */
  private static double number(String cell) {
    return NUMBER.matcher(cell).matches() ? Double.parseDouble(cell.replace(',', '.')) : Double.NaN;
  }

  /** Returns how often each translation is listed. */
  Map<String, Map<List<String>, Double>> counts() {
    return counts;
  }

  /** Returns the translations whose probabilities are given. */
  Map<String, Map<List<String>, Double>> probabilities() {
    return probabilities;
  }

  int rows() {
    return rows;
  }

  /** Returns the number of rows that gave a translation. */
  int used() {
    return used;
  }

  /** Reads words with their counts or frequencies, and returns each key's share of the total. */
  static Map<String, Double> frequencies(Path file) {
    Map<String, Double> shares = new LinkedHashMap<>();
    WordListFile.read(
        file,
        line -> {
          double count = number(line.value());
          if (!Double.isFinite(count)) {
            throw new BadInputException(
                "%s: the frequency '%s' is not a number".formatted(line.place(), line.value()));
          }
          if (count > 0 && !key(line.word()).isEmpty()) {
            shares.merge(key(line.word()), count, Double::sum);
          }
        });
    double total = shares.values().stream().mapToDouble(Double::doubleValue).sum();
    shares.replaceAll((key, count) -> count / total);
    return shares;
  }
}

package org.dataless.pipeline.input;

import static org.dataless.formats.record.ColumnNames.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.table.HeaderRule;
import org.dataless.formats.table.Headers;
import org.dataless.formats.table.Row;
import org.jspecify.annotations.Nullable;

/** The fields that hold a pair's two texts, and its score if it has one. */
record PairColumns(String first, String second, @Nullable String score) {
  private static final List<String> STEMS = keys("text sentence sent s word question doc");
  private static final List<String> FIRST =
      names("1", "a", "a left first question premise query source");
  private static final List<String> SECOND =
      names("2", "b", "b right second answer hypothesis document target");
  private static final List<String> SCORE =
      keys("score similarity sim gold rating relatedness humanmean label");
  private static final List<String> IDS = keys("id idx pairid uid");

  /** Tells the header of a table of pairs, given the text fields that the user named. */
  record Header(List<String> named) implements HeaderRule {
    @Override
    public boolean isName(String cell) {
      String key = ColumnNames.key(cell);
      return Stream.of(FIRST, SECOND, SCORE, IDS).anyMatch(names -> names.contains(key))
          || (!key.matches("\\d*") && named.stream().map(ColumnNames::key).anyMatch(key::equals));
    }

    /** Known names may be words to compare, as in "left, right, 0.7" or "score, goal". */
    @Override
    public boolean confirms(Row row, List<Row> below) {
      boolean words =
          !below.isEmpty() && below.stream().flatMap(Row::values).noneMatch(CellText::isProse);
      return row.values().noneMatch(CellText::isNumber)
          && row.filled() > 1
          && (row.filled() > 2
              || row.cell(0).matches(".*\\d")
              || (row.values().allMatch(this::isName) && (!words || row.cell(0).length() == 1)));
    }

    @Override
    public Verdict judge(Row first, List<Row> below) {
      if (first.values().anyMatch(CellText::isNumber) || first.filled() < 2) {
        return Verdict.DATA;
      }
      boolean sentence = first.values().anyMatch(CellText::isSentence);
      if (!sentence && Headers.hasWordAboveNumbers(first, below)) {
        return Verdict.HEADER;
      }
      boolean standsOut =
          first.values().allMatch(this::isName)
              || (!below.isEmpty()
                  && below.stream().allMatch(row -> row.values().anyMatch(CellText::isSentence)));
      return !sentence && standsOut ? Verdict.UNCLEAR : Verdict.DATA;
    }
  }

  /**
   * Chooses the fields that the user named, or else those with known names, or else the only two
   * that hold more than numbers.
   */
  static PairColumns choose(
      InputFile file, List<String> names, List<Map<String, String>> sample, List<String> named) {
    List<String> rest = new ArrayList<>(names);
    rest.removeAll(ColumnNames.matching(names, IDS));
    String score = ColumnNames.first(rest, SCORE);
    rest.remove(score);
    List<String> texts = named.isEmpty() ? obvious(rest, sample) : find(names, named);
    if (texts.size() != 2) {
      throw file.refuse(
          0,
          "cannot tell which two of %s are the texts. Name each with --text-field"
              .formatted(ColumnNames.quoted(names, ", ")));
    }
    if (score == null) {
      // A number before the texts is an id.
      List<String> after = rest.subList(rest.indexOf(texts.get(1)) + 1, rest.size());
      after = after.stream().filter(name -> !texts.contains(name)).toList();
      score = after.size() == 1 ? after.get(0) : null;
    }
    return new PairColumns(texts.get(0), texts.get(1), score);
  }

  /** Says which fields are read, and which are not. */
  String describe(List<String> names) {
    List<String> others = new ArrayList<>(names);
    others.removeIf(name -> name.equals(first) || name.equals(second) || name.equals(score));
    return "texts from '%s' and '%s'".formatted(first, second)
        + (score == null || !names.contains(score) ? "" : ", score from '" + score + "'")
        + ColumnNames.ignored(others);
  }

  private static List<String> obvious(List<String> names, List<Map<String, String>> sample) {
    String first = ColumnNames.first(names, FIRST);
    String second = ColumnNames.first(names, SECOND);
    if (first != null && second != null) {
      return List.of(first, second);
    } else if (names.size() <= 2) {
      return names;
    }
    // One mistyped score does not make its column one of texts.
    List<String> worded = names.stream().filter(name -> isMostlyWords(name, sample)).toList();
    return worded.size() < 2 && names.size() == 3
        ? names.subList(0, 2)
        : ColumnNames.preferring(
            worded, name -> worded.size() > 2 && ColumnNames.some(sample, name, CellText::isProse));
  }

  private static boolean isMostlyWords(String name, List<Map<String, String>> sample) {
    List<String> cells =
        sample.stream()
            .map(values -> values.getOrDefault(name, ""))
            .filter(cell -> !CellText.isMissing(cell))
            .toList();
    return cells.stream().filter(CellText::isNumeric).count() * 2 < cells.size();
  }

  private static List<String> find(List<String> names, List<String> named) {
    return named.stream()
        .flatMap(name -> ColumnNames.matching(names, List.of(ColumnNames.key(name))).stream())
        .toList();
  }

  private static List<String> names(String number, String letter, String others) {
    return Stream.concat(
            STEMS.stream().flatMap(stem -> Stream.of(stem + number, stem + letter)),
            keys(others).stream())
        .toList();
  }
}

package org.dataless.pipeline.input;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.table.HeaderRule;
import org.dataless.formats.table.Headers;
import org.dataless.formats.table.Row;

/** Tells the header of a table of texts. */
final class CorpusHeader implements HeaderRule {
  private static final List<String> SURE_NAMES = ColumnNames.keys("text id label labels");

  private static final List<String> TEXT_WORDS =
      ColumnNames.keys("text feedback comment comments response responses description verbatim");

  private static final Pattern SURVEY_QUESTION =
      Pattern.compile(
          "(?=.{1,200}$)(Q\\d+\\W*)?(What|Why|How|Any|Is there|Do you)\\b.*\\b(you|your|we|our)\\b.*\\?");

  /** Three or four words, with no article or pronoun. */
  private static final Pattern NOUNS =
      Pattern.compile("(?i)((?!(a|an|the|i|my|me|no|is|it|to|for)\\b)[\\p{L}()/-]{1,20}+ ?){3,4}");

  /** The keys of the fields that the user gave by name, and not by number. */
  private final List<String> named;

  private final boolean numbered;

  CorpusHeader(FieldChoice choice) {
    named = choice.named().stream().filter(n -> !n.matches("\\d+")).map(ColumnNames::key).toList();
    numbered = named.isEmpty() && !choice.named().isEmpty();
  }

  /** Names such as "review_text" count too, but not phrases such as "no comment". */
  @Override
  public boolean isName(String cell) {
    if (cell.length() > 200) {
      return false;
    }
    String key = ColumnNames.key(cell);
    List<String> words = ColumnNames.words(cell);
    return named.contains(key)
        || (FieldRoles.NAMES.contains(key) && !cell.matches(".*[.!?]"))
        || (words.size() > 1 && FieldRoles.NAMES.containsAll(words))
        || (cell.matches("[\\w.]+")
            && words.size() > 1
            && words.stream().anyMatch(FieldRoles.NAMES::contains));
  }

  /** In "hello there,question" the one known name may be the text's label. */
  @Override
  public boolean confirms(Row row, List<Row> below) {
    List<Integer> known =
        IntStream.range(0, row.width()).filter(i -> isName(row.cell(i))).boxed().toList();
    String key = ColumnNames.key(row.cell(known.get(0)));
    return known.size() > 1
        || named.contains(key)
        || SURE_NAMES.contains(key)
        || row.values().noneMatch(CellText::isProse)
        || below.stream().anyMatch(other -> CellText.isProse(other.cell(known.get(0))));
  }

  @Override
  public Verdict judge(Row first, List<Row> below) {
    boolean value = Headers.hasValue(first, below);
    boolean sentence = first.values().anyMatch(CellText::isSentence);
    if (!named.isEmpty()) {
      return Verdict.HEADER;
    } else if (Headers.hasWordAboveNumbers(first, below)) {
      return value || sentence ? Verdict.UNCLEAR : Verdict.HEADER;
    }
    boolean name = first.values().anyMatch(cell -> isName(cell) || isHeading(cell, below));
    return value || (sentence && !name) || numbered ? Verdict.DATA : Verdict.UNCLEAR;
  }

  /**
   * Returns whether a phrase reads as a column's name, as "Customer feedback verbatim" and a
   * survey's question do, and unlike every cell below.
   */
  private static boolean isHeading(String cell, List<Row> below) {
    Predicate<String> asks = SURVEY_QUESTION.asMatchPredicate();
    Predicate<String> names =
        text ->
            NOUNS.matcher(text).matches()
                && ColumnNames.words(text).stream().anyMatch(TEXT_WORDS::contains);
    List<String> cells = below.stream().flatMap(Row::values).filter(CellText::isProse).toList();
    return cells.size() > 1
        && ((asks.test(cell) && cells.stream().noneMatch(other -> other.endsWith("?")))
            || (names.test(cell)
                && cells.stream().allMatch(c -> c.length() > cell.length() && !names.test(c))));
  }

  @Override
  public String advice() {
    return "Give --header or --no-header, or the text's column by name with --text-field";
  }
}

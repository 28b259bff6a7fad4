package org.dataless.pipeline.labels;

import static org.dataless.formats.record.ColumnNames.keys;

import java.util.List;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.table.HeaderRule;
import org.dataless.formats.table.Headers;
import org.dataless.formats.table.Row;

/** Tells the header of a table of labels. */
final class LabelHeader implements HeaderRule {
  /** Words that may head the labels' names, and may as well be a label. */
  private static final List<String> MAYBE_NAMES =
      keys("name id code department team queue tag type theme group subject abteilung thema");

  private static final List<String> SURE_DESCRIPTIONS =
      keys("description descriptions keywords definition");

  @Override
  public boolean isName(String cell) {
    return CellText.words(cell) <= 2
        && (LabelField.ofColumn(cell) != LabelField.OTHER || isMaybeName(cell));
  }

  /** A label may well be called "parent" or "topic", so one known word seldom makes a header. */
  @Override
  public boolean confirms(Row row, List<Row> below) {
    String first = row.values().findFirst().orElse("");
    if (row.filled() == 1) {
      return LabelField.named(first) == LabelField.NAME && !isMaybeName(first);
    }
    long sure = row.values().filter(c -> isName(c) && !isMaybeName(c)).count();
    return (row.values().filter(this::isName).count() > 1 && sure > 0)
        || ColumnNames.key(first).matches("labels?(name)?")
        || SURE_DESCRIPTIONS.contains(ColumnNames.key(row.cell(1)));
  }

  /** The first row is a label, unless it stands out from the others as a header would. */
  @Override
  public Verdict judge(Row first, List<Row> others) {
    List<Row> below = others.stream().filter(row -> !row.isComment()).toList();
    String name = first.cell(0);
    if (first.isComment() || below.isEmpty() || first.values().anyMatch(CellText::isNumber)) {
      return Verdict.DATA;
    } else if (first.filled() > 1
        && ColumnNames.key(name).matches("labels?(name)?")
        && first.values().allMatch(cell -> CellText.words(cell) <= 4)) {
      return Verdict.HEADER;
    } else if (first.filled() == 1) {
      return isName(name)
              && CellText.isCapitalised(name)
              && below.stream().allMatch(r -> r.filled() == 1)
          ? Verdict.UNCLEAR
          : Verdict.DATA;
    }
    boolean capitals = first.values().allMatch(CellText::isCapitalised);
    int longest = first.values().mapToInt(CellText::words).max().orElse(0);
    if (longest > (capitals ? 4 : 2) || first.values().anyMatch(cell -> cell.contains(","))) {
      return Verdict.DATA;
    }
    boolean standsOut =
        first.values().anyMatch(cell -> isName(cell) && (capitals || CellText.words(cell) == 1))
            || Headers.hasWordAboveNumbers(first, below)
            || Headers.isAloneCapitalised(first, below)
            || (!name.matches(".*\\d.*")
                && Row.all(below, 0, cell -> cell.matches(".*\\d.*"))
                && below.size() > 1)
            || isAloneShort(first, below, capitals);
    return standsOut ? Verdict.UNCLEAR : Verdict.DATA;
  }

  @Override
  public String advice() {
    return "Give --header or --no-header, or name the columns 'label' and 'description'";
  }

  /** A heading is shorter than every description, and does not repeat the word beside it. */
  private static boolean isAloneShort(Row first, List<Row> below, boolean capitals) {
    int words = CellText.words(first.cell(1));
    boolean echoes =
        ColumnNames.words(first.cell(1)).stream()
            .anyMatch(ColumnNames.words(first.cell(0))::contains);
    return !echoes
        && (capitals ? words <= 2 : words == 1 && below.size() > 1)
        && below.stream().allMatch(row -> CellText.words(row.cell(1)) > words);
  }

  private static boolean isMaybeName(String cell) {
    return MAYBE_NAMES.contains(ColumnNames.key(cell));
  }
}

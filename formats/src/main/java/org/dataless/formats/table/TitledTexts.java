package org.dataless.formats.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.RecordReader;
import org.jspecify.annotations.Nullable;

/** The two fields of a glossary or a set of articles that hold each entry's title and its text. */
public record TitledTexts(String title, String text) {
  /** Names for a title, the surest first. */
  private static final List<String> TITLES =
      ColumnNames.keys(
          "title term name concept headword word label question abbreviation acronym begriff"
              + " shortform abkurzung");

  /** Names for a text, the surest first. */
  private static final List<String> TEXTS =
      ColumnNames.keys(
          "text definition description body content meaning answer explanation expansion"
              + " longform bedeutung erklarung");

  /** Tells the header of such a table. */
  public static final HeaderRule HEADER =
      new HeaderRule() {
        @Override
        public boolean isName(String cell) {
          return TITLES.contains(ColumnNames.key(cell)) || TEXTS.contains(ColumnNames.key(cell));
        }

        /** A glossary may well define "name" or "title", but hardly in one word. */
        @Override
        public boolean confirms(Row row, List<Row> below) {
          return row.values().filter(this::isName).count() > 1
              || row.width() > 2
              || (row.width() == 2 && !row.cell(1).contains(" "));
        }

        @Override
        public Verdict judge(Row first, List<Row> below) {
          if (first.width() > 2 && below.stream().noneMatch(row -> row.width() == 2)) {
            return Verdict.HEADER;
          }
          boolean standsOut =
              first.width() == 2
                  && first.values().allMatch(cell -> CellText.words(cell) == 1)
                  && below.size() > 1
                  && Row.all(below, 1, CellText::isSentence);
          return standsOut ? Verdict.UNCLEAR : Verdict.DATA;
        }

        @Override
        public String advice() {
          return "Put the header 'term' and 'definition' above it, or in its place";
        }
      };

  /** Chooses among the fields of a file's first records, or refuses. */
  public static TitledTexts choose(InputFile file, RecordReader records) {
    List<String> names = records.names();
    List<Map<String, String>> sample = records.sample();
    if (records instanceof TableRecords rows && rows.table().header() == null && names.size() > 1) {
      boolean textFirst = ColumnNames.length(sample, "1") > 2 * ColumnNames.length(sample, "2");
      return textFirst ? new TitledTexts("2", "1") : new TitledTexts("1", "2");
    }
    List<String> others = new ArrayList<>(names);
    if (records instanceof TableRecords rows) {
      others.retainAll(rows.table().dataColumns().stream().map(names::get).toList());
    }
    String text = ColumnNames.first(others, TEXTS);
    others.remove(text);
    String title =
        text != null && others.size() == 1 ? others.get(0) : ColumnNames.first(others, TITLES);
    others.remove(title);
    List<String> prose = ColumnNames.text(others, TEXTS, sample);
    text = text == null && prose.size() == 1 ? prose.get(0) : text;
    if (title == null || text == null) {
      throw file.refuse(
          0, "needs a header or fields with the names \"title\" and \"text\", or just two columns");
    }
    return new TitledTexts(title, text);
  }

  /** Returns a record's own title field, or null. */
  public static @Nullable String titleAmong(List<String> names) {
    return ColumnNames.first(names, TITLES);
  }

  /** Returns a record's own text field, or null. */
  public static @Nullable String textAmong(List<String> names) {
    return ColumnNames.first(names, TEXTS);
  }
}

package org.dataless.builder.pack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.table.HeaderRule;
import org.dataless.formats.table.Row;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableOptions;

/** Reads a table of words, each with its translation or its count. A header is optional. */
final class WordListFile {
  private static final List<String> ENGLISH = ColumnNames.keys("english en eng");
  private static final List<String> OTHER_NAMES =
      ColumnNames.keys("word term lemma source translation target meaning count frequency freq");

  private static final HeaderRule HEADER =
      new HeaderRule() {
        @Override
        public boolean isName(String cell) {
          return isEnglish(cell) || OTHER_NAMES.contains(ColumnNames.key(cell));
        }

        /** Any long list has a row for "word" and one for "meaning", but not as its first. */
        @Override
        public boolean confirms(Row row, List<Row> below) {
          return row.values().filter(this::isName).count() > 1
              || (row.line() == 1 && isEnglish(row.cell(1)));
        }

        @Override
        public Verdict judge(Row first, List<Row> below) {
          boolean english = isEnglish(first.cell(0)) && !first.cell(1).matches("[\\d.].*");
          return english && first.cell(0).length() > 2 ? Verdict.HEADER : Verdict.DATA;
        }
      };

  /** A row's first three cells, and the file and line for a message. */
  record Line(String word, String value, String extra, String place) {}

  private WordListFile() {}

  private static boolean isEnglish(String cell) {
    return ENGLISH.contains(ColumnNames.key(cell));
  }

  static void read(Path path, Consumer<Line> lines) {
    try (InputFile file = InputFile.open(path)) {
      try {
        char usual = file.extension().equals("csv") ? ',' : '\t';
        Table table = Table.delimited(file, usual, HEADER, TableOptions.NONE);
        List<Integer> columns = table.dataColumns();
        int first = table.header() == null || columns.isEmpty() ? 0 : columns.get(0);
        boolean reversed = table.header() != null && isEnglish(table.header().cell(first));
        for (Row row; (row = table.next()) != null; ) {
          if (row.failure() != null) {
            throw file.refuse(row.line(), row.failure());
          } else if (!row.isComment()) {
            lines.accept(line(row, first, reversed, file.place(row.line())));
          }
        }
      } catch (IOException e) {
        throw file.refuse(e);
      }
    }
  }

  private static Line line(Row row, int first, boolean reversed, String place) {
    String[] spaced = row.cell(0).split(" +", -1);
    if (row.width() == 1 && spaced.length == 2) {
      // Many published lists have just a space between their two columns.
      return new Line(spaced[0], spaced[1], "", place);
    }
    return new Line(
        row.cell(reversed ? first + 1 : first),
        row.cell(reversed ? first : first + 1),
        row.cell(first + 2),
        place);
  }
}

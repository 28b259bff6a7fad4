package org.dataless.pipeline.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dataless.formats.Columns;
import org.dataless.formats.Row;
import org.dataless.formats.Table;
import org.dataless.index.BadInputException;

/** A label file with a label a row: its name, then descriptions, unless a header says otherwise. */
final class LabelTable {
  private LabelTable() {}

  static void read(Source source, LabelSet labels) throws IOException {
    char usual = source.extension().equals("csv") ? ',' : '\t';
    Table table = source.table(LabelPart.NAMES, usual);
    table.keepHeaderIf(LabelTable::isHeader);
    Row header = table.header();
    List<LabelPart> columns = header == null ? List.of() : columns(source, header);
    if (header == null) {
      refuseTitle(source, table.sample());
    }
    for (Row row; (row = table.next()) != null; ) {
      String place = source.place(row.line());
      if (row.cell(0).startsWith("# ")) {
        continue;
      } else if (row.failure() != null) {
        throw new BadInputException(place + ": " + row.failure());
      } else if (header != null && row.width() > header.width() && header.width() > 1) {
        throw new BadInputException(place + ": has more cells than the header");
      }
      Map<LabelPart, List<String>> cells = new EnumMap<>(LabelPart.class);
      for (int i = 0; i < row.width(); i++) {
        LabelPart unnamed = i == 0 ? LabelPart.NAME : LabelPart.DESCRIPTION;
        LabelPart part = i < columns.size() ? columns.get(i) : unnamed;
        cells.computeIfAbsent(part, p -> new ArrayList<>()).add(row.cell(i));
      }
      LabelPart.add(cells, place, labels);
    }
  }

  /** A label may well be called "parent" or "topic", so one known word does not make a header. */
  private static boolean isHeader(Row row) {
    long known = row.cells().stream().filter(cell -> LabelPart.of(cell) != LabelPart.OTHER).count();
    return known > 1
        || Columns.key(row.cell(0)).startsWith("label")
        || LabelPart.of(row.cell(1)) == LabelPart.DESCRIPTION
        || (row.filled() == 1 && LabelPart.isHeading(row.cell(0)));
  }

  /** A name that stands out, alone above labels that all have descriptions, may be a title. */
  private static void refuseTitle(Source source, List<Row> rows) {
    List<Row> top = rows.stream().takeWhile(row -> row.width() == 1).toList();
    if (top.isEmpty() || top.size() == rows.size() || top.get(0).cell(0).startsWith("# ")) {
      return;
    }
    boolean apart = rows.get(top.size()).line() > top.get(top.size() - 1).line() + 1;
    boolean phrase =
        top.get(0).cell(0).contains(" ") && !rows.get(top.size()).cell(0).contains(" ");
    boolean capital =
        isCapital(top.get(0)) && rows.stream().skip(top.size()).noneMatch(LabelTable::isCapital);
    if ((apart || phrase || (capital && rows.size() > top.size() + 1))
        && rows.stream().skip(top.size()).allMatch(row -> row.width() > 1)) {
      throw new BadInputException(
          source.place(top.get(0).line())
              + ": cannot tell whether this is a title or a label. Start a title with '# ', or give"
              + " the label a description");
    }
  }

  private static boolean isCapital(Row row) {
    return row.cell(0).matches("\\p{Lu}\\p{Ll}.*");
  }

  private static List<LabelPart> columns(Source source, Row header) {
    List<LabelPart> columns =
        new ArrayList<>(
            IntStream.range(0, header.width())
                .mapToObj(i -> LabelPart.of(header.cell(i)))
                .toList());
    if (!columns.contains(LabelPart.NAME) && columns.get(0) == LabelPart.OTHER) {
      columns.set(0, LabelPart.NAME);
    }
    if (columns.equals(List.of(LabelPart.NAME, LabelPart.OTHER))
        && !Columns.key(header.cell(1)).equals("id")) {
      columns.set(1, LabelPart.DESCRIPTION);
    }
    if (Collections.frequency(columns, LabelPart.NAME) != 1) {
      throw new BadInputException(
          source.place(header.line()) + ": the header needs one column 'label' or 'name'");
    }
    return columns;
  }
}

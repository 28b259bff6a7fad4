package org.dataless.pipeline.labels;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dataless.formats.InputFile;
import org.dataless.formats.catalog.FileFormat;
import org.dataless.formats.catalog.ReadingHints;
import org.dataless.formats.record.Cell;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.table.Dialect;
import org.dataless.formats.table.Row;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableOptions;

/** A label file with a label a row: its name, then descriptions, unless a header says otherwise. */
final class LabelTable {
  /** Words in the name of a column that is about keeping the labels, and describes none. */
  private static final List<String> BOOKKEEPING =
      ColumnNames.keys(
          "id owner team assignee contact email author by color colour icon status priority active"
              + " created updated url");

  /** What people write for a description that they have not got. */
  private static final Pattern PLACEHOLDER = Pattern.compile("[-–—.…]+|(?i:tb[acd])|TODO");

  /** What a note has and a name seldom does: a colon, a date, a full stop, or such a start. */
  private static final Pattern NOTE =
      Pattern.compile(
          ": |\\d[-/.]\\d\\d?[-/.]\\d| .*\\.$|^[*©]|^(?i:(last )?(updated|exported|generated)) ");

  private static final int LONGEST_NOTE = 500;

  /** Cells with letters that say nothing of a subject. */
  private static final Pattern FLAG = Pattern.compile("(?i)true|false|#\\p{XDigit}{3,8}");

  private final InputFile file;
  private final Table table;
  private final List<Row> sample;

  LabelTable(InputFile file, TableOptions options) throws IOException {
    this.file = file;
    table = FileFormat.openTable(file, new ReadingHints(new LabelHeader(), options));
    sample = table.sample().stream().filter(row -> !row.isComment()).toList();
  }

  /** Adds the labels, and says how they were read. */
  String read(LabelSet labels) throws IOException {
    Row header = table.header();
    List<LabelField> columns = header == null ? unnamedColumns() : namedColumns(header);
    Row previous = null;
    for (Row row; (row = table.next()) != null; previous = row) {
      if (row.isComment()) {
        continue;
      } else if (previous != null && isNote(row, previous)) {
        throw file.refuse(
            row.line(),
            "cannot tell whether this is a note or a label. Start a note with '# ', or give the"
                + " label a description");
      } else if (row.failure() != null) {
        throw file.refuse(row.line(), row.failure());
      } else if (header != null && row.width() > columns.size() && columns.size() > 1) {
        throw file.refuse(row.line(), "has more cells than the header");
      }
      LabelEntry entry = new LabelEntry(file.place(row.line()));
      for (int i = 0; i < row.width(); i++) {
        LabelField field = i < columns.size() ? columns.get(i) : LabelField.DESCRIPTION;
        if (Cell.valueOf(row.typed().get(i)) instanceof List<?> items) {
          items.forEach(item -> entry.add(field, Cell.textOf(item)));
        } else if (field == LabelField.NAME
            || !isAbsent(row.cell(i), field, columns.indexOf(LabelField.NAME))) {
          entry.add(field, row.cell(i));
        }
      }
      entry.addTo(labels);
    }
    List<String> ignored =
        IntStream.range(0, columns.size())
            .filter(i -> columns.get(i) == LabelField.OTHER)
            .mapToObj(table.names()::get)
            .toList();
    return table.summary(ignored);
  }

  /** R writes NA for an empty cell, but a label may have that name, and be a parent. */
  private boolean isAbsent(String cell, LabelField field, int nameColumn) {
    boolean placeholder = field == LabelField.DESCRIPTION && PLACEHOLDER.matcher(cell).matches();
    return (placeholder || CellText.isMissing(cell))
        && !(field == LabelField.PARENT
            && sample.stream().anyMatch(row -> row.cell(nameColumn).equals(cell)));
  }

  private List<LabelField> unnamedColumns() {
    refuseTitle();
    refuseOutline();
    Dialect dialect = table.dialect();
    if (sample.size() == 1
        && sample.get(0).filled() > 1
        && dialect != null
        && dialect.separator() != '\t') {
      throw file.refuse(
          sample.get(0).line(),
          "cannot tell whether this is a list of labels, or one label with descriptions. Put each"
              + " label on a line of its own, or put the header 'label' and 'description' above it");
    }
    if (sample.size() > 2
        && Row.all(sample, 0, CellText::isSentence)
        && sample.stream().allMatch(row -> row.width() == 2 && CellText.words(row.cell(1)) == 1)) {
      throw file.refuse(
          0,
          "the first column looks like descriptions, and the second like names. Add a header that"
              + " has 'label' above the names");
    }
    List<LabelField> columns = new ArrayList<>();
    for (int i = 0; i < table.names().size(); i++) {
      int column = i;
      if (sample.stream().allMatch(row -> row.cell(column).isEmpty())) {
        columns.add(columns.contains(LabelField.NAME) ? LabelField.DESCRIPTION : LabelField.OTHER);
      } else if (!columns.contains(LabelField.NAME)) {
        columns.add(LabelField.NAME);
      } else if (isNumbering(i) || Row.all(sample, i, FLAG.asMatchPredicate())) {
        columns.add(LabelField.OTHER);
      } else if (Row.all(sample, i, CellText::isNumber)
          && !Row.all(sample, i, CellText::isInteger)) {
        throw file.refuse(
            0,
            "column "
                + (i + 1)
                + " has only numbers. Add a header, with 'threshold' if they are that");
      } else {
        columns.add(LabelField.DESCRIPTION);
      }
    }
    return columns;
  }

  /** Returns whether every label has a whole number in a column, as in "space,0". */
  private boolean isNumbering(int column) {
    return sample.size() > 1
        && sample.stream().allMatch(row -> CellText.isInteger(row.cell(column)));
  }

  private List<LabelField> namedColumns(Row header) {
    List<Integer> data = table.dataColumns();
    List<LabelField> columns =
        new ArrayList<>(Collections.nCopies(table.names().size(), LabelField.OTHER));
    for (int i : data) {
      LabelField field = LabelField.ofColumn(header.cell(i));
      // As in "Number of examples".
      boolean counts = field.isProse() && Row.all(sample, i, cell -> !isWorded(cell));
      columns.set(i, counts ? LabelField.OTHER : field);
    }
    List<Integer> names =
        data.stream()
            .filter(i -> columns.get(i) == LabelField.NAME)
            .sorted(Comparator.comparing(i -> LabelField.rank(header.cell(i))))
            .toList();
    names.stream().skip(1).forEach(i -> columns.set(i, LabelField.OTHER));
    List<Integer> unknown =
        new ArrayList<>(data.stream().filter(i -> columns.get(i) == LabelField.OTHER).toList());
    if (names.isEmpty()) {
      List<Integer> worded =
          ColumnNames.preferring(unknown, i -> !isNumbering(i) || data.size() == 2);
      if (worded.isEmpty()) {
        throw file.refuse(header.line(), "the header needs a column 'label' or 'name'");
      }
      Integer name = worded.get(0);
      columns.set(name, LabelField.NAME);
      unknown.remove(name);
    }
    if (!columns.contains(LabelField.DESCRIPTION) && !columns.contains(LabelField.EXAMPLE)) {
      unknown.removeIf(
          i ->
              sample.stream().noneMatch(row -> isWorded(row.cell(i)))
                  || ColumnNames.words(header.cell(i)).stream().anyMatch(BOOKKEEPING::contains));
      if (unknown.size() == 1) {
        columns.set(unknown.get(0), LabelField.DESCRIPTION);
      } else if (!unknown.isEmpty()) {
        List<String> headings = unknown.stream().map(table.names()::get).toList();
        throw file.refuse(
            header.line(),
            "the descriptions could be in %s. Put the word description in the name of each that has them"
                .formatted(ColumnNames.quoted(headings, " or ")));
      }
    }
    return columns;
  }

  private static boolean isWorded(String cell) {
    return !CellText.isMissing(cell)
        && !CellText.isNumeric(cell)
        && !CellText.isAmount(cell)
        && !FLAG.matcher(cell).matches();
  }

  /**
   * A row with only a name, at the foot of others that differ from it, may be a note such as
   * "Source: support team" or a bare "Total".
   */
  private boolean isNote(Row row, Row previous) {
    if (row.filled() > 1 || row.cell(0).isEmpty() || row.cell(0).length() > LONGEST_NOTE) {
      return false;
    }
    String name = row.cell(0);
    List<Row> above = sample.stream().filter(other -> other.line() < row.line()).toList();
    boolean described = above.stream().allMatch(other -> other.filled() > 1);
    boolean apart = row.line() > previous.line() + 1 && isEven(above);
    boolean noteLike =
        NOTE.matcher(name).find() && above.stream().noneMatch(r -> NOTE.matcher(r.cell(0)).find());
    return above.size() > 1
        && ((noteLike && (described || apart))
            || (described && name.matches("(?i)(grand )?total:?")));
  }

  private static boolean isEven(List<Row> rows) {
    return !rows.isEmpty() && rows.get(rows.size() - 1).line() - rows.get(0).line() < rows.size();
  }

  /** A name that stands out, alone above labels that all have descriptions, may be a title. */
  private void refuseTitle() {
    List<Row> top = sample.stream().takeWhile(row -> row.width() == 1).toList();
    List<Row> below = sample.subList(top.size(), sample.size());
    if (top.isEmpty() || below.isEmpty()) {
      return;
    }
    boolean apart = below.get(0).line() > top.get(top.size() - 1).line() + 1;
    boolean phrase = top.get(0).cell(0).contains(" ") && !below.get(0).cell(0).contains(" ");
    boolean capital = isTitleCase(top.get(0)) && below.stream().noneMatch(LabelTable::isTitleCase);
    if ((apart || phrase || (capital && below.size() > 1))
        && below.stream().allMatch(row -> row.width() > 1)) {
      throw file.refuse(
          top.get(0).line(),
          "cannot tell whether this is a title or a label. Start a title with '# ', or give the"
              + " label a description");
    }
  }

  /** Names that are indented, or sentences on every second line, may belong to the line above. */
  private void refuseOutline() {
    if (sample.size() > 3
        && IntStream.range(0, sample.size())
            .allMatch(
                i ->
                    sample.get(i).filled() == 1
                        && CellText.isSentence(sample.get(i).cell(0)) == (i % 2 == 1))) {
      throw file.refuse(
          sample.get(1).line(),
          "cannot tell whether this is a label, or describes the one above. Put a description on"
              + " its label's line, after a tab, or put the header 'label' above the names");
    }
    List<Row> indented =
        sample.stream()
            .filter(row -> row.filled() == 1 && row.cells().get(0).matches(" {2,}\\S.*"))
            .toList();
    if (indented.size() > 1 && !indented.contains(sample.get(0))) {
      throw file.refuse(
          indented.get(0).line(),
          "is indented. Put a description on its label's line, after a tab, and a label's parent"
              + " in a column 'parent'");
    }
  }

  private static boolean isTitleCase(Row row) {
    return row.cell(0).matches("\\p{Lu}\\p{Ll}.*");
  }
}

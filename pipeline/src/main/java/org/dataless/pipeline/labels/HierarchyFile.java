package org.dataless.pipeline.labels;

import static org.dataless.formats.record.ColumnNames.keys;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextDecoder;
import org.dataless.formats.catalog.FileFormat;
import org.dataless.formats.catalog.ReadingHints;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.table.HeaderRule;
import org.dataless.formats.table.Headers;
import org.dataless.formats.table.Row;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableOptions;

/**
 * A table whose rows lead down from a parent to a child, and perhaps on to its child.
 *
 * @param layout says how it was read
 */
record HierarchyFile(List<Link> links, String layout) {
  private static final List<String> CHILDREN = keys("child label name subcategory category");
  private static final List<String> REMARKS = keys("id description note notes comment");

  record Link(String parent, String child, String place) {}

  private static final class Header implements HeaderRule {
    @Override
    public boolean isName(String cell) {
      String key = String.join("", ColumnNames.words(cell));
      return key.matches("(parent|child|sub|main|top)?(label|category|topic|class|level)?")
          && !key.matches("|sub|main|top");
    }

    /** A parent of labels is named again on other rows, and a heading is not. */
    @Override
    public boolean confirms(Row row, List<Row> below) {
      return row.filled() > 1 && !Headers.hasValue(row, below);
    }

    @Override
    public Verdict judge(Row first, List<Row> below) {
      return first.filled() > 1
              && !first.isComment()
              && Headers.isAloneCapitalised(first, below)
              && !Headers.hasValue(first, below)
          ? Verdict.UNCLEAR
          : Verdict.DATA;
    }

    @Override
    public String advice() {
      return "Give --header or --no-header, or name the columns 'parent' and 'child'";
    }
  }

  static HierarchyFile read(InputFile file, TableOptions options) throws IOException {
    Table table = FileFormat.openTable(file, new ReadingHints(new Header(), options));
    table.skipTitle();
    List<String> names = table.names();
    List<Integer> columns = columns(table);
    boolean upwards = columns.size() == 2 && columns.get(0) > columns.get(1);
    List<Link> links = new ArrayList<>();
    for (Row row; (row = table.next()) != null; ) {
      List<String> path = path(row, table.header() == null ? List.of() : columns, names.size());
      // In a list of labels with their parents, one at the top has none.
      if (row.isComment() || (upwards && path.size() == 2 && CellText.isMissing(path.get(0)))) {
        continue;
      } else if (row.failure() != null) {
        throw file.refuse(row.line(), row.failure());
      } else if (path.size() < 2 || path.contains("")) {
        throw file.refuse(
            row.line(), "expected a parent and a child, with a tab or a comma between them");
      } else if (String.join("", path).indexOf(TextDecoder.UNDECODED) >= 0) {
        throw file.refuse(row.line(), TextDecoder.MISFIT);
      }
      for (int i = 1; i < path.size(); i++) {
        links.add(new Link(path.get(i - 1), path.get(i), file.place(row.line())));
      }
    }
    if (links.isEmpty()) {
      throw file.refuse(0, "has no parents and children");
    }
    List<String> ignored = new ArrayList<>(names);
    columns.forEach(i -> ignored.remove(names.get(i)));
    return new HierarchyFile(
        links,
        (table.layout().isEmpty() ? "" : " (" + table.layout() + ")")
            + ColumnNames.ignored(ignored));
  }

  /** Returns the columns of a path, from its top down. */
  private static List<Integer> columns(Table table) {
    List<String> names = table.names();
    List<String> data = new ArrayList<>(table.dataColumns().stream().map(names::get).toList());
    data.removeAll(ColumnNames.matching(data, REMARKS));
    List<String> parents =
        data.stream().filter(name -> ColumnNames.words(name).contains("parent")).toList();
    if (parents.size() == 1 && data.indexOf(parents.get(0)) > 0) {
      String child = ColumnNames.first(data, CHILDREN);
      if (data.size() == 2
          || (child != null && data.indexOf(child) < data.indexOf(parents.get(0)))) {
        data = List.of(parents.get(0), child == null ? data.get(0) : child);
      }
    }
    return data.stream().map(names::indexOf).toList();
  }

  /** Returns the cells of some columns and any beyond the header, or all if none is given. */
  private static List<String> path(Row row, List<Integer> columns, int width) {
    List<String> path = new ArrayList<>(columns.stream().map(row::cell).toList());
    IntStream.range(columns.isEmpty() ? 0 : width, row.width())
        .mapToObj(row::cell)
        .forEach(path::add);
    while (path.size() > 2 && CellText.isMissing(path.get(path.size() - 1))) {
      path.remove(path.size() - 1);
    }
    return path;
  }
}

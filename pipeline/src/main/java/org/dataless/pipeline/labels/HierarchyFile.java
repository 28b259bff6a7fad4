package org.dataless.pipeline.labels;

import static org.dataless.formats.record.ColumnNames.keys;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.formats.InputFile;
import org.dataless.formats.TextDecoder;
import org.dataless.formats.catalog.FileFormat;
import org.dataless.formats.catalog.ReadingHints;
import org.dataless.formats.record.CellText;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.record.TreeNode;
import org.dataless.formats.table.HeaderRule;
import org.dataless.formats.table.Headers;
import org.dataless.formats.table.Row;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableOptions;
import org.dataless.index.BadInputException;

/**
 * A table whose rows lead down from a parent to a child, and perhaps on to its child; or maps and
 * lists in YAML or JSON that have the children under their parents.
 *
 * @param layout says how it was read
 */
record HierarchyFile(List<Link> links, String layout) {
  private static final List<String> CHILDREN = keys("child label name subcategory category");
  private static final List<String> REMARKS = keys("id description note notes comment");

  private static final List<String> FIELDS = keys("hierarchy labels children parents");

  record Link(String parent, String child, String place) {}

  private static final class Header implements HeaderRule {
    @Override
    public boolean isName(String cell) {
      String key = String.join("", ColumnNames.words(cell));
      return key.matches(
              "(parent|child|sub|main|top)?(label|category|topic|class|level)?(name|id)?")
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
    if (TreeFile.suits(file)) {
      List<Link> links = new ArrayList<>();
      TreeFile.read(file).forEach(top -> addLinks(file, "", top, links));
      return of(file, links, TreeFile.layout(file));
    }
    Table table = FileFormat.openTable(file, new ReadingHints(new Header(), options));
    table.skipTitle();
    List<String> names = table.names();
    List<Integer> columns = columns(table);
    if (columns.stream().anyMatch(i -> ColumnNames.key(names.get(i)).equals("parentid"))) {
      throw file.refuse(0, "gives parents by their ids. Give their names, in a column 'parent'");
    }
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
      }
      for (int i = 1; i < path.size(); i++) {
        links.add(new Link(path.get(i - 1), path.get(i), file.place(row.line())));
      }
    }

    List<String> ignored = new ArrayList<>(names);
    columns.forEach(i -> ignored.remove(names.get(i)));
    return of(file, links, table.summary(ignored));
  }

  private static HierarchyFile of(InputFile file, List<Link> links, String layout) {
    if (links.isEmpty()) {
      throw file.refuse(0, "has no parents and children");
    }
    for (Link link : links) {
      if ((link.parent() + link.child()).indexOf(TextDecoder.UNDECODED) >= 0) {
        throw new BadInputException(link.place() + ": " + TextDecoder.MISFIT);
      }
    }
    return new HierarchyFile(links, layout);
  }

  /** Adds what stands under a parent, which is "" at the top. */
  private static void addLinks(InputFile file, String parent, TreeNode node, List<Link> links) {
    if (node.kind() == TreeNode.Kind.SCALAR || FIELDS.contains(ColumnNames.key(parent))) {
      // "space: science" could be read either way, and "parent: science" is no label.
      throw file.refuse(node.line(), "expected each parent with a list of its children");
    }
    for (TreeNode child : node.children()) {
      boolean leaf = node.kind() == TreeNode.Kind.LIST && !child.isCollection();
      String name = CellText.strip(leaf ? child.text() : child.key());
      if (!parent.isEmpty() && !name.isEmpty()) {
        links.add(new Link(parent, name, file.place(child.line())));
      }
      if (!leaf) {
        addLinks(file, name.isEmpty() ? parent : name, child, links);
      }
    }
  }

  /** Returns the columns of a path, from its top down. */
  private static List<Integer> columns(Table table) {
    List<String> names = table.names();
    List<String> data = new ArrayList<>(table.dataColumns().stream().map(names::get).toList());
    data.removeAll(ColumnNames.matching(data, REMARKS));
    List<String> levels = data.stream().filter(new Header()::isName).toList();
    if (levels.size() > 1) {
      // Such as a count of each child's texts.
      data.removeIf(
          name ->
              !levels.contains(name)
                  && Row.all(table.sample(), names.indexOf(name), CellText::isAmount));
    }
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
    if (path.size() == 1) {
      return Arrays.stream(path.get(0).split(" -?> ", -1)).map(CellText::strip).toList();
    }
    while (path.size() > 2 && CellText.isMissing(path.get(path.size() - 1))) {
      path.remove(path.size() - 1);
    }
    return path;
  }
}

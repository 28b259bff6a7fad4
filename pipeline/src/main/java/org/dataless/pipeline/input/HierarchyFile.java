package org.dataless.pipeline.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.dataless.formats.Columns;
import org.dataless.formats.Row;
import org.dataless.formats.Table;
import org.dataless.index.BadInputException;

/** A table whose rows lead down from a parent to a child, and perhaps on to its child. */
final class HierarchyFile {
  private static final List<String> NAMES =
      List.of("parent", "child", "label", "category", "subcategory", "level1", "level2", "level3");

  record Link(String parent, String child, String place) {}

  private HierarchyFile() {}

  static List<Link> read(Path file) {
    List<Link> links = new ArrayList<>();
    try (Source source = Source.open(file)) {
      Table table = source.table(NAMES, source.extension().equals("csv") ? ',' : '\t');
      Row header = table.header();
      boolean upwards = header != null && Columns.key(header.cell(1)).equals("parent");
      table.skipTitle();
      for (Row row; (row = table.next()) != null; ) {
        String place = source.place(row.line());
        if (row.cell(0).startsWith("# ") || (upwards && row.width() == 1)) {
          continue;
        } else if (row.failure() != null || row.width() < 2 || row.filled() < row.width()) {
          String cause = "expected a parent and a child, with a tab or a comma between them";
          throw new BadInputException(
              place + ": " + (row.failure() == null ? cause : row.failure()));
        }
        List<String> path =
            new ArrayList<>(IntStream.range(0, row.width()).mapToObj(row::cell).toList());
        if (upwards) {
          Collections.reverse(path);
        }
        for (int i = 1; i < path.size(); i++) {
          links.add(new Link(path.get(i - 1), path.get(i), place));
        }
      }
    } catch (IOException e) {
      throw new BadInputException(file + ": " + Source.cause(e), e);
    }
    if (links.isEmpty()) {
      throw new BadInputException(file + ": has no parents and children");
    }
    return links;
  }
}

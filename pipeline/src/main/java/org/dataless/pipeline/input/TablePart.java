package org.dataless.pipeline.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.dataless.formats.Columns;
import org.dataless.formats.Row;
import org.dataless.formats.Table;
import org.dataless.index.BadInputException;
import org.jspecify.annotations.Nullable;

/** CSV and TSV. Without a header, the columns are named 1, 2 and so on. */
final class TablePart implements Part {
  private final Source source;
  private final String idPrefix;
  private final Table table;
  private final List<String> names;
  private final Fields fields;
  private long count;

  TablePart(Source source, char usualSeparator, FieldChoice choice, String idPrefix)
      throws IOException {
    this.source = source;
    this.idPrefix = idPrefix;
    List<String> chosen =
        Stream.concat(choice.text().stream(), Stream.of(choice.id(), choice.label()))
            .filter(Objects::nonNull)
            .map(Columns::key)
            .toList();
    boolean numbered = !chosen.isEmpty() && chosen.stream().allMatch(key -> key.matches("\\d+"));
    List<String> known = new ArrayList<>(Fields.NAMES);
    known.addAll(chosen);
    table = source.table(numbered ? List.of() : known, usualSeparator);
    Row unclear = numbered ? null : table.inferHeader(!chosen.isEmpty());
    if (unclear != null) {
      throw new BadInputException(
          source.place(unclear.line())
              + ": cannot tell whether this row is a header. Give the text's column with"
              + " --text-field, by its name, or by its number if there is no header");
    }
    names = table.columns();
    List<Map<String, String>> sample =
        table.sample().stream().map(row -> row.values(names, table.separator())).toList();
    fields = Fields.choose(source.name(), names, sample, choice);
  }

  @Override
  public List<String> columns() {
    return names;
  }

  @Override
  public @Nullable Entry next() throws IOException {
    Row row = table.next();
    if (row == null) {
      return null;
    }
    String position = idPrefix + ++count;
    int size = row.cells().stream().mapToInt(String::length).sum();
    return new Entry(size, () -> document(row, position));
  }

  private Document document(Row row, String position) {
    Map<String, String> values = row.values(names, table.separator());
    String answer = fields.label() == null ? null : values.getOrDefault(fields.label(), "");
    List<String> answers = answer == null ? null : List.of(answer);
    Document document = fields.document(values, answers, position, source.place(row.line()));
    if (row.failure() != null && names.size() > 1) {
      return document.failing(row.failure());
    } else if (row.width() > names.size() && names.size() > 1) {
      return document.failing(
          "has %s cells, but the table has %s columns. A cell that holds the separator needs quotes"
              .formatted(row.width(), names.size()));
    }
    return row.cells().isEmpty() ? document.failing(String.valueOf(row.failure())) : document;
  }
}

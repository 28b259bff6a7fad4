package org.dataless.formats.table;

import java.util.List;

/** What tells the header of one kind of table, such as a corpus, from its first row of data. */
public interface HeaderRule {
  /** What the evidence says of a row. */
  enum Verdict {
    HEADER,
    DATA,
    UNCLEAR
  }

  /** Returns whether a cell is a known name for a column. */
  boolean isName(String cell);

  /** Returns whether a row that has known names is surely a header. */
  boolean confirms(Row row, List<Row> below);

  /** Judges the first row of a table in which no row is surely a header. */
  Verdict judge(Row first, List<Row> below);

  /** Says how the user can settle a doubt. */
  default String advice() {
    return "Give --header or --no-header";
  }
}

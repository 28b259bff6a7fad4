package org.dataless.pipeline.report;

import java.util.List;
import org.dataless.pipeline.output.Printable;
import org.jsoup.nodes.Element;

/** The headings and tables that a report's sections are made of. */
final class Html {
  private Html() {}

  static void heading(Element parent, String title, String note) {
    parent.appendElement("h2").text(title);
    note(parent, note);
  }

  static Element note(Element parent, String text) {
    return parent.appendElement("p").addClass("note").text(text);
  }

  /** Adds an empty table, which scrolls sideways if it is too wide. */
  static Element table(Element parent) {
    return parent.appendElement("div").addClass("scroll").appendElement("table");
  }

  /** Adds a table whose first row is its header, and whose first column alone is not numbers. */
  static void figures(Element parent, List<List<String>> rows) {
    Element table = table(parent);
    for (int r = 0; r < rows.size(); r++) {
      Element row = table.appendElement("tr");
      for (int c = 0; c < rows.get(r).size(); c++) {
        Element cell = row.appendElement(r == 0 ? "th" : "td");
        cell.text(Printable.line(rows.get(r).get(c)));
        if (c > 0) {
          cell.addClass("number");
        }
      }
    }
  }
}

package org.dataless.formats.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.dataless.formats.InputFile;
import org.dataless.formats.record.ColumnNames;
import org.dataless.formats.table.HeaderRule;
import org.dataless.formats.table.Headers;
import org.dataless.formats.table.Row;
import org.dataless.formats.table.Table;
import org.dataless.formats.table.TableOptions;
import org.dataless.formats.xlsx.XlsxArchive.Element;
import org.jspecify.annotations.Nullable;

/** An Excel workbook (ECMA-376): what its sheets share, and the choice of the one to read. */
public final class XlsxWorkbook {
  final InputFile file;
  final XlsxArchive archive;
  final SharedStrings strings;
  final List<XlsxNumberFormat> styles = new ArrayList<>();
  final boolean from1904;

  /** Each sheet's part in the archive, by the sheet's name. */
  private final Map<String, String> parts = new LinkedHashMap<>();

  private final List<String> visible = new ArrayList<>();

  private XlsxWorkbook(InputFile file) throws IOException, XMLStreamException {
    this.file = file;
    archive = file.closeLater(new XlsxArchive(file.onDisk()));
    strings = file.closeLater(new SharedStrings());
    String main = archive.related("").getOrDefault("officeDocument", "xl/workbook.xml");
    Map<String, String> related = archive.related(main);
    boolean late = false;
    for (Element element : archive.elements(main, "sheet", "workbookPr")) {
      late |= element.get("date1904").matches("1|true");
      if (element.name().equals("sheet")) {
        parts.put(element.get("name"), related.getOrDefault(element.get("id"), ""));
        if (element.get("state").matches("|visible")) {
          visible.add(element.get("name"));
        }
      }
    }
    from1904 = late;
    if (visible.isEmpty()) {
      throw new IOException("it is not a workbook with a visible sheet");
    }
    String stylesPart = related.get("styles");
    if (stylesPart != null) {
      readStyles(stylesPart);
    }
    String stringsPart = related.get("sharedStrings");
    if (stringsPart != null) {
      strings.load(archive.open(stringsPart));
    }
  }

  /**
   * Opens the sheet that the user named, or else the only one that has rows, or else the only one
   * with a header of known names.
   */
  public static Table open(InputFile file, HeaderRule rule, TableOptions options)
      throws IOException {
    file.countRows();
    XlsxWorkbook workbook;
    try {
      workbook = new XlsxWorkbook(file);
    } catch (XMLStreamException | IllegalArgumentException e) {
      throw XlsxArchive.damaged(e);
    }
    return new Table(file, workbook.choose(rule, options), rule, options);
  }

  private XlsxRows choose(HeaderRule rule, TableOptions options) throws IOException {
    String chosen = find(options.purpose() == null ? options.sheet() : options.purpose());
    if (chosen == null && options.purpose() == null && options.sheet() != null) {
      throw file.refuse(
          0,
          "has no sheet '%s'. Its sheets are %s"
              .formatted(options.sheet(), ColumnNames.quoted(parts.keySet(), ", ")));
    }
    List<String> filled = new ArrayList<>();
    List<String> headed = new ArrayList<>();
    for (String sheet : visible.size() > 1 ? visible : List.<String>of()) {
      List<Row> first = Table.read(rows(sheet, ""), Table.SAMPLE);
      if (!first.isEmpty()) {
        filled.add(sheet);
      }
      if (Headers.named(first, rule) >= 0) {
        headed.add(sheet);
      }
    }
    List<String> likely = ColumnNames.preferring(filled, headed::contains);
    if (chosen == null) {
      chosen =
          likely.size() > 1 ? find(options.sheet()) : (likely.isEmpty() ? visible : likely).get(0);
    }
    if (chosen == null) {
      throw file.refuse(
          0,
          "the table could be in the sheet %s. Choose with --sheet%s"
              .formatted(
                  ColumnNames.quoted(likely, " or "),
                  options.purpose() == null ? "" : ", or name it '" + options.purpose() + "'"));
    }
    filled.remove(chosen);
    String others = filled.isEmpty() ? "" : " and not " + ColumnNames.quoted(filled, " or ");
    return rows(chosen, "sheet '" + chosen + "'" + others);
  }

  private XlsxRows rows(String sheet, String layout) throws IOException {
    return new XlsxRows(this, parts.getOrDefault(sheet, ""), layout);
  }

  private @Nullable String find(@Nullable String name) {
    return parts.keySet().stream().filter(s -> s.equalsIgnoreCase(name)).findFirst().orElse(null);
  }

  private void readStyles(String part) throws IOException, XMLStreamException {
    Map<Integer, XlsxNumberFormat> formats = new HashMap<>();
    for (Element element : archive.elements(part, "numFmt", "xf")) {
      int id = element.get("numFmtId").isEmpty() ? 0 : Integer.parseInt(element.get("numFmtId"));
      if (element.parent().equals("numFmts")) {
        formats.put(id, XlsxNumberFormat.of(element.get("formatCode")));
      } else if (element.parent().equals("cellXfs")) {
        styles.add(formats.computeIfAbsent(id, XlsxNumberFormat::builtIn));
      }
    }
  }
}

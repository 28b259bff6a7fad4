package org.dataless.formats.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.dataless.formats.TextLines;
import org.dataless.formats.record.Cell;
import org.dataless.formats.table.Row;
import org.dataless.formats.table.RowReader;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet. A formula gives the value that was saved with it. */
final class XlsxRows implements RowReader {
  private static final int LETTERS = 26;

  private final XlsxWorkbook workbook;
  private final String part;
  private final String layout;
  private final XMLStreamReader xml;
  private final double storedShare;
  private long number;

  XlsxRows(XlsxWorkbook workbook, String part, String layout) throws IOException {
    this.workbook = workbook;
    this.part = part;
    this.layout = layout;
    try {
      xml = workbook.archive.open(part);
    } catch (XMLStreamException e) {
      throw XlsxArchive.damaged(e);
    }
    storedShare = workbook.archive.storedShare(part);
  }

  @Override
  public @Nullable Row next() throws IOException {
    try {
      // Reading on to the end verifies the checksum.
      while (xml.hasNext()) {
        xml.next();
        if (isStart("row")) {
          Row row = readRow();
          if (row.width() > 0) {
            workbook.file.position((long) (storedShare * xml.getLocation().getCharacterOffset()));
            return row;
          }
        }
      }
      return null;
    } catch (XMLStreamException | IllegalArgumentException | IndexOutOfBoundsException e) {
      throw XlsxArchive.damaged(e);
    }
  }

  @Override
  public RowReader typedAgain() throws IOException {
    return new XlsxRows(workbook, part, layout);
  }

  @Override
  public String layout() {
    return layout;
  }

  private Row readRow() throws IOException, XMLStreamException {
    String stated = xml.getAttributeValue(null, "r");
    number = stated == null ? number + 1 : Long.parseLong(stated);
    List<String> cells = new ArrayList<>();
    Map<Integer, Cell> typed = new HashMap<>();
    long size = 0;
    int column = -1;
    for (xml.next(); !isEnd("row"); xml.next()) {
      if (isStart("c")) {
        String address = xml.getAttributeValue(null, "r");
        column = address == null ? column + 1 : column(address);
        Object cell = readCell();
        String text = cell.toString();
        size += text.length();
        if (column < cells.size()
            || column >= XlsxWriter.MOST_COLUMNS
            || size > TextLines.LONGEST) {
          throw new XMLStreamException("row " + number + " is too large, or out of order");
        } else if (!text.isEmpty()) {
          while (cells.size() < column) {
            cells.add("");
          }
          cells.add(text);
          if (cell instanceof Cell value) {
            typed.put(column, value);
          }
        }
      }
    }
    return new Row(number, cells, typed, null);
  }

  /** Returns a String or a {@link Cell}. */
  private Object readCell() throws IOException, XMLStreamException {
    String type = xml.getAttributeValue(null, "t");
    String style = xml.getAttributeValue(null, "s");
    String value = "";
    String formula = "";
    for (xml.next(); !isEnd("c"); xml.next()) {
      if (isStart("is")) {
        value = XlsxText.read(xml);
        type = "inlineStr";
      } else if (isStart("v")) {
        value = xml.getElementText();
      } else if (isStart("f")) {
        formula = "=" + xml.getElementText();
      }
    }
    if (value.isEmpty()) {
      // pandas saves a text that starts with "=" as a formula that has no value.
      return type == null || type.equals("n") ? formula : "";
    }
    return switch (type == null ? "n" : type) {
      case "s" -> workbook.strings.get(Integer.parseInt(value));
      case "n" -> format(style).cell(Double.parseDouble(value), workbook.from1904);
      case "b" -> new Cell(value.equals("1") ? "TRUE" : "FALSE", value.equals("1"), null);
      case "str" -> XlsxText.unescape(value);
      default -> value;
    };
  }

  private XlsxNumberFormat format(@Nullable String style) {
    int index = style == null ? 0 : Integer.parseInt(style);
    return index < workbook.styles.size() ? workbook.styles.get(index) : XlsxNumberFormat.GENERAL;
  }

  /** Returns the index of the column in an address such as AB12. */
  private static int column(String address) {
    int column = 0;
    for (int i = 0; i < Math.min(address.length(), 4) && address.charAt(i) >= 'A'; i++) {
      column = column * LETTERS + address.charAt(i) - 'A' + 1;
    }
    return column - 1;
  }

  private boolean isStart(String name) {
    return xml.isStartElement() && xml.getLocalName().equals(name);
  }

  private boolean isEnd(String name) {
    return xml.isEndElement() && xml.getLocalName().equals(name);
  }
}

package org.dataless.formats.xlsx;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** A cell's text as a workbook stores it. What XML cannot hold is written as in {@code _x001B_}. */
final class XlsxText {
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
  private static final Pattern UNSAFE =
      Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4}_)");

  private XlsxText() {}

  /** Reads a string's runs, up to the end of the open element, without their phonetic guides. */
  static String read(XMLStreamReader xml) throws XMLStreamException {
    String element = xml.getLocalName();
    StringBuilder text = new StringBuilder();
    boolean phonetic = false;
    for (xml.next(); !(xml.isEndElement() && xml.getLocalName().equals(element)); xml.next()) {
      if (xml.hasName() && xml.getLocalName().equals("rPh")) {
        phonetic = xml.isStartElement();
      } else if (xml.isStartElement() && xml.getLocalName().equals("t") && !phonetic) {
        text.append(xml.getElementText());
      }
      if (text.length() > XlsxArchive.LONGEST_CELL) {
        throw new XMLStreamException("a cell has over " + XlsxArchive.LONGEST_CELL + " characters");
      }
    }
    return unescape(text.toString());
  }

  static String unescape(String text) {
    return !text.contains("_x")
        ? text
        : ESCAPE
            .matcher(text)
            .replaceAll(
                code -> Matcher.quoteReplacement("" + (char) Integer.parseInt(code.group(1), 16)));
  }

  static String escape(String text) {
    return UNSAFE.matcher(text).replaceAll(c -> "_x%04X_".formatted((int) c.group().charAt(0)));
  }
}

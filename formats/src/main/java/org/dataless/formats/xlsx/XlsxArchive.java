package org.dataless.formats.xlsx;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;

/** The zip archive around a workbook's XML parts, checked against damage and zip bombs. */
final class XlsxArchive implements Closeable {
  /** The most characters in a cell. Excel allows 32,767. */
  static final int LONGEST_CELL = 1 << 20;

  /** Sheets shrink to a tenth or so. A zip bomb shrinks to a thousandth. */
  private static final int MOST_EXPANSION = 250;

  private static final int ANY_EXPANSION_UP_TO = 1 << 24;
  private static final int MOST_ELEMENTS = 200_000;
  private static final XMLInputFactory XML = new WstxInputFactory();

  static {
    XML.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    XML.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    XML.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    XML.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, LONGEST_CELL);
  }

  private final ZipFile zip;
  private final long length;

  /** An element of a small part, with the name of the one around it. */
  record Element(String parent, String name, Map<String, String> attributes) {
    String get(String attribute) {
      return attributes.getOrDefault(attribute, "");
    }
  }

  XlsxArchive(Path file) throws IOException {
    length = file.toFile().length();
    try {
      zip = new ZipFile(file.toFile());
    } catch (ZipException e) {
      throw new IOException(
          "it is not a whole XLSX workbook. It may be cut short, have a password, or be in another"
              + " format",
          e);
    }
    // Stated sizes are held to in reading, and the file's own size cannot be misstated.
    long allowed = Math.max(ANY_EXPANSION_UP_TO, MOST_EXPANSION * length);
    if (zip.stream().mapToDouble(ZipEntry::getSize).sum() > allowed) {
      zip.close();
      throw new IOException(
          "it would unpack to over %s times its size, as a zip bomb does"
              .formatted(MOST_EXPANSION));
    }
  }

  /** Returns a complaint about a part that is not as the format has it. */
  static IOException damaged(Exception cause) {
    if (cause.getCause() instanceof IOException reading) {
      return damaged(reading);
    }
    String message = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    return new IOException("the workbook is damaged: " + message, cause);
  }

  /** Starts reading a part. It is closed with the archive. */
  XMLStreamReader open(String part) throws IOException, XMLStreamException {
    ZipEntry entry = zip.getEntry(part);
    if (entry == null) {
      throw new IOException("it is not an XLSX workbook, as it has no part " + part);
    }
    return XML.createXMLStreamReader(new Verified(zip.getInputStream(entry), entry));
  }

  /** Returns all the elements of a small part that have one of some names. */
  List<Element> elements(String part, String... names) throws IOException, XMLStreamException {
    List<Element> found = new ArrayList<>();
    List<String> open = new ArrayList<>(List.of(""));
    for (XMLStreamReader xml = open(part); xml.hasNext(); xml.next()) {
      if (xml.isStartElement()) {
        if (List.of(names).contains(xml.getLocalName())) {
          Map<String, String> attributes = new HashMap<>();
          for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
          }
          found.add(new Element(open.get(open.size() - 1), xml.getLocalName(), attributes));
        }
        open.add(xml.getLocalName());
      } else if (xml.isEndElement()) {
        open.remove(open.size() - 1);
      }
      if (found.size() > MOST_ELEMENTS) {
        throw new IOException(part + " has more than the limit of " + MOST_ELEMENTS + " entries");
      }
    }
    return found;
  }

  /** Returns the parts to which a part refers, by their id and by the last word of their type. */
  Map<String, String> related(String part) throws IOException, XMLStreamException {
    int name = part.lastIndexOf('/') + 1;
    String list = part.substring(0, name) + "_rels/" + part.substring(name) + ".rels";
    Map<String, String> parts = new HashMap<>();
    for (Element link : elements(list, "Relationship")) {
      if (!link.get("TargetMode").equals("External")) {
        String target = link.get("Target").replace(" ", "%20");
        String path = URI.create("/" + part).resolve(target).getPath().substring(1);
        parts.put(link.get("Id"), path);
        parts.put(link.get("Type").substring(link.get("Type").lastIndexOf('/') + 1), path);
      }
    }
    return parts;
  }

  /** Returns how many of the archive's bytes count for each of a part's, in showing progress. */
  double storedShare(String part) {
    return (double) length / Math.max(1, zip.getEntry(part).getSize());
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  /** {@link ZipFile} checks neither an entry's size nor its checksum. */
  private static final class Verified extends CheckedInputStream {
    private final ZipEntry entry;
    private long count;

    Verified(InputStream in, ZipEntry entry) {
      super(in, new CRC32());
      this.entry = entry;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int read = super.read(into, offset, length);
      count += Math.max(0, read);
      if (count > entry.getSize() || (read < 0 && getChecksum().getValue() != entry.getCrc())) {
        throw new ZipException(entry.getName() + " does not have its stated size or checksum");
      }
      return read;
    }
  }
}

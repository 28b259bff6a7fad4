package org.dataless.builder.source;

import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.exc.WstxEOFException;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** MediaWiki's XML export, schemas 0.8 to 0.11. A page's last revision counts. */
final class XmlPages implements PageReader {
  private static final XMLInputFactory FACTORY = new WstxInputFactory();

  /** The names that every wiki knows, and those that Wikipedia adds. */
  private static final Pattern CANONICAL_NAMESPACE =
      Pattern.compile(
          "media|special|talk|(user|project|wikipedia|file|image|mediawiki|template|help|category"
              + "|portal|draft|module)( talk)?");

  static {
    FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    FACTORY.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    FACTORY.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    FACTORY.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, Page.LONGEST_TEXT);
    FACTORY.setProperty(WstxInputProperties.P_INPUT_BUFFER_LENGTH, 1 << 16);
    // The parts of an export, joined with cat, are several documents.
    FACTORY.setProperty(
        WstxInputProperties.P_INPUT_PARSING_MODE, WstxInputProperties.PARSING_MODE_DOCUMENTS);
  }

  private final XMLStreamReader2 xml;
  private Page.Site site = Page.Site.OWN;
  private String text = "";
  private String model = "";

  XmlPages(InputStream in) throws IOException {
    try {
      xml = (XMLStreamReader2) FACTORY.createXMLStreamReader(in);
    } catch (XMLStreamException e) {
      throw explain(e);
    }
  }

  @Override
  public @Nullable Page next() throws IOException {
    try {
      while (xml.hasNext()) {
        if (xml.next() != START_ELEMENT) {
          continue;
        }
        if (xml.getDepth() == 1) {
          readRoot();
        } else if (xml.getLocalName().equals("siteinfo")) {
          readSite();
        } else if (xml.getLocalName().equals("page")) {
          return readPage();
        }
      }
      return null;
    } catch (XMLStreamException e) {
      throw explain(e);
    }
  }

  private void readRoot() throws IOException {
    if (!xml.getLocalName().equals("mediawiki")) {
      throw new IOException("not a MediaWiki export: it starts with <" + xml.getLocalName() + ">");
    }
    String language = xml.getAttributeValue(XMLConstants.XML_NS_URI, "lang");
    site = new Page.Site(Objects.requireNonNullElse(language, ""), Set.of(), "");
  }

  private void readSite() throws XMLStreamException {
    Set<String> namespaces = new HashSet<>();
    String base = "";
    String database = "";
    while (nextChild()) {
      switch (xml.getLocalName()) {
        case "base" -> base = xml.getElementText();
        case "dbname" -> database = xml.getElementText().strip();
        case "namespaces" -> {
          while (nextChild()) {
            namespaces.add(xml.getElementText().toLowerCase(Locale.ROOT));
          }
        }
        default -> xml.skipElement();
      }
    }
    namespaces.remove("");
    String edition = base.isBlank() ? Page.Site.editionOf(database) : Page.Site.of(base).edition();
    site = new Page.Site(site.language(), namespaces, edition);
  }

  private Page readPage() throws XMLStreamException {
    String title = "";
    boolean main = true;
    String redirect = null;
    text = "";
    model = "wikitext";
    while (nextChild()) {
      switch (xml.getLocalName()) {
        case "title" -> {
          title = xml.getElementText();
          // Old exports have no <ns>, which otherwise follows and has the last word.
          main = !hasNamespace(title);
        }
        case "ns" -> main = xml.getElementText().strip().equals("0");
        case "revision" -> readRevision(main);
        case "redirect" -> {
          redirect = xml.getAttributeValue(null, "title");
          xml.skipElement();
        }
        default -> xml.skipElement();
      }
    }
    boolean article = main && model.equals("wikitext");
    return new Page(
        site, title, text, article ? Page.Kind.WIKITEXT : Page.Kind.OTHER_NAMESPACE, redirect, 0);
  }

  private boolean hasNamespace(String title) {
    String prefix = title.substring(0, Math.max(0, title.indexOf(':'))).toLowerCase(Locale.ROOT);
    return site.namespaces().contains(prefix) || CANONICAL_NAMESPACE.matcher(prefix).matches();
  }

  private void readRevision(boolean wanted) throws XMLStreamException {
    while (nextChild()) {
      if (wanted && xml.getLocalName().equals("text")) {
        text = xml.getElementText();
      } else if (xml.getLocalName().equals("model")) {
        model = xml.getElementText().strip();
      } else {
        xml.skipElement();
      }
    }
  }

  /** Moves to the open element's next child, or else to its end. */
  private boolean nextChild() throws XMLStreamException {
    int event = xml.next();
    while (event != START_ELEMENT && event != END_ELEMENT && event != END_DOCUMENT) {
      event = xml.next();
    }
    return event == START_ELEMENT;
  }

  private static IOException explain(XMLStreamException e) {
    if (e.getCause() instanceof IOException cause) {
      return cause;
    }
    String message = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
    return e instanceof WstxEOFException || message.contains("Unexpected EOF")
        ? new IOException("the dump ends early, as after a broken download", e)
        : new IOException("malformed XML: " + message, e);
  }

  @Override
  public long line() {
    return xml.getLocationInfo().getCurrentLocation().getLineNumber();
  }
}

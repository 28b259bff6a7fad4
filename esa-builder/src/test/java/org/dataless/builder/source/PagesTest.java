package org.dataless.builder.source;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dataless.builder.Fixtures.bzip2;
import static org.dataless.builder.Fixtures.export;
import static org.dataless.builder.Fixtures.extract;
import static org.dataless.builder.Fixtures.page;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.dataless.builder.run.Progress;
import org.dataless.formats.catalog.TableFormat;
import org.dataless.formats.record.Column;
import org.dataless.formats.table.Dialect;
import org.dataless.formats.table.TableWriter;
import org.dataless.index.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
  private static final String DUMP =
      export("de", page("Köln", "Dom & <Rhein>"), page("Ulm", "Münster"));
  private static final List<String> DUMP_PAGES =
      List.of("WIKITEXT Köln: Dom & <Rhein>", "WIKITEXT Ulm: Münster");

  @TempDir Path folder;

  private static List<Page> pages(Path path, boolean glossary) {
    List<Page> all = new ArrayList<>();
    try (Pages pages =
        new Pages(Source.expand(path, glossary, Progress.SILENT), 2, Progress.SILENT)) {
      pages.forEachRemaining(all::addAll);
    }
    return all;
  }

  private static List<String> show(List<Page> pages) {
    return pages.stream().map(p -> p.kind() + " " + p.title() + ": " + p.text()).toList();
  }

  private List<String> read(String name, byte[] bytes) throws IOException {
    return show(pages(Files.write(folder.resolve(name), bytes), false));
  }

  private List<String> read(String name, String text) throws IOException {
    return read(name, text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.8", "0.9", "0.10", "0.11"})
  void readsEverySchema(String version) throws IOException {
    assertThat(read("a.xml", DUMP.replace("0.11", version))).isEqualTo(DUMP_PAGES);
  }

  @Test
  void readsUtf16MultistreamAndJoinedParts() throws IOException {
    assertThat(read("a.xml", DUMP.getBytes(UTF_16))).isEqualTo(DUMP_PAGES);
    assertThat(read("a.bz2", bzip2(DUMP.split("(?=<page>|</mediawiki>)", -1))))
        .isEqualTo(DUMP_PAGES);
    assertThat(read("b.xml", DUMP + DUMP)).hasSize(4);
  }

  @Test
  void docPagesMayHaveAnyEncodingAndLineEnd() throws IOException {
    String doc = "<doc id=\"1\" title=\"Köln\">\rKöln\r\rEine große Stadt\r</doc>\r";
    for (Charset charset : List.of(UTF_16, Charset.forName("windows-1252"))) {
      assertThat(read("wiki_00", doc.getBytes(charset)))
          .containsExactly("EXTRACT Köln: Eine große Stadt");
    }
  }

  @Test
  void aGlossaryWithBytesThatDoNotFitItsEncodingIsRefused() {
    byte[] bytes = "term,definition\ncafé,coffee\ncreme,cr?me\n".getBytes(UTF_8);
    bytes[bytes.length - 4] = (byte) 0xE8;
    assertThatThrownBy(() -> read("a.csv", bytes)).hasMessageContainingAll("line 3", "UTF-8");
  }

  @Test
  void aSelfClosingTextTakesNothingFromItsNeighbours() throws IOException {
    String hollow =
        "<page><title>B</title><ns>0</ns><revision><text bytes=\"0\"/></revision></page>";
    assertThat(read("a.xml", export("en", page("A", "one"), hollow, page("C", "three"))))
        .containsExactly("WIKITEXT A: one", "WIKITEXT B: ", "WIKITEXT C: three");
  }

  @Test
  void theLastRevisionsMainSlotCounts() throws IOException {
    String later =
        "<revision><text>new</text><content><text>other slot</text></content></revision>";
    assertThat(read("a.xml", export("en", page("A", "old").replace("</page>", later + "</page>"))))
        .containsExactly("WIKITEXT A: new");
  }

  @Test
  void escapedCharactersCountAgainstNoLimit() throws IOException {
    String text = "<".repeat(200_000);
    assertThat(read("a.xml", export("en", page("A", text)))).containsExactly("WIKITEXT A: " + text);
  }

  @Test
  void anExternalEntityIsNotRead() throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "private");
    String doctype = "<!DOCTYPE mediawiki [<!ENTITY e SYSTEM \"" + other.toUri() + "\">]>";
    assertThatThrownBy(() -> read("a.xml", doctype + DUMP.replace("Münster", "&e;")))
        .hasMessageContaining("Undeclared general entity");
  }

  @Test
  void aDumpThatEndsEarlyOrIsCorruptIsAnErrorWithTheFileAndThePlace() throws IOException {
    assertThatThrownBy(() -> read("cut.xml", DUMP.substring(0, DUMP.indexOf("Münster"))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("cut.xml, line 7", "after the page \"Köln\"", "ends early");
    assertThatThrownBy(() -> read("streams.bz2", bzip2(DUMP.replace("</mediawiki>", ""))))
        .hasMessageContainingAll("streams.bz2", "ends early");
    byte[] packed = bzip2(DUMP);
    assertThatThrownBy(() -> read("cut.bz2", Arrays.copyOf(packed, 200)))
        .hasMessageContainingAll("cut.bz2", "ends early", "byte 200");
    packed[100] ^= 1;
    assertThatThrownBy(() -> read("bad.bz2", packed))
        .hasMessageContainingAll("bad.bz2", "damaged", "block at byte 4");
  }

  @Test
  void readsCirrusSearchsPairsOfLines() throws IOException {
    String lines =
        """
        {"index":{"_id":"1"}}
        {"namespace":0,"title":"Ulm","text":"Stadt","incoming_links":7,"language":"de"}
        {"index":{"_id":"2"}}
        {"namespace":0,"title":"Olm","page_type":"redirect"}
        {"index":{"_id":"3"}}
        {"namespace":4,"title":"Hilfe","text":"x"}
        {"index":{"_id":"4"}}
        {"namespace":0,"title":"Bank","text":"y","template":["Vorlage:Begriffsklärung"]}
        """;
    List<Page> pages = pages(Files.writeString(folder.resolve("a.json"), lines), false);
    assertThat(show(pages))
        .containsExactly(
            "EXTRACT Ulm: Stadt",
            "EXTRACT Olm: ",
            "OTHER_NAMESPACE Hilfe: x",
            "DISAMBIGUATION Bank: y");
    assertThat(pages.get(0).incomingLinks()).isEqualTo(7);
    assertThat(pages.get(0).site().language()).isEqualTo("de");
    assertThat(pages.get(1).redirect()).isNotNull();
  }

  @Test
  void readsDocFilesWithUnescapedTitles() throws IOException {
    String docs =
        """
        <doc id="1" url="https://fr.wikipedia.org/wiki?curid=1" title="AT&T "Long" Lines">
        AT&T "Long" Lines

        Un réseau.
        </doc>
        """;
    assertThat(read("wiki_00", docs)).containsExactly("EXTRACT AT&T \"Long\" Lines: Un réseau.");
    assertThat(pages(folder, false).get(0).site().language()).isEqualTo("fr");
    assertThatThrownBy(() -> read("wiki_00", docs.replace("</doc>", "")))
        .hasMessageContaining("ends early");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SLA\tA promise, kept\nPO\tAn order\n",
        "A promise, kept\tSLA\nAn order\tPO\n",
        "\uFEFFTerm,Definition\r\nSLA,\"A promise, kept\"\r\n,\r\nPO,An order\r\n",
        "Our glossary\n\nSLA\tA promise, kept\nPO\tAn order\n",
        "sep=;\nid;term;explanation\n1;SLA;A promise, kept\n2;PO;An order\n",
        "Our glossary;;\n\nid;text;title\n1;A promise, kept;SLA\n2;An order;PO",
        "[{\"term\": \"SLA\", \"definition\": \"A promise, kept\"}, {\"Title\": \"PO\", \"text\": \"An order\"}]",
        "{\"id\": \"1\", \"title\": \"SLA\", \"text\": \"A promise, kept\"}\n{\"title\": \"PO\", \"text\": \"An order\"}"
      })
  void readsAGlossaryAsPeopleSaveIt(String text) throws IOException {
    assertThat(read("a.csv", text))
        .containsExactly("GLOSSARY SLA: A promise, kept", "GLOSSARY PO: An order");
  }

  @Test
  void aTablesTitleIsTheSameHoweverItsAccentsAreWritten() throws IOException {
    assertThat(read("a.csv", "term,text\nCafe\u0301,A bar"))
        .containsExactly("GLOSSARY Café: A bar");
  }

  @Test
  void aQuoteInATabSeparatedTextSwallowsNoRows() throws IOException {
    assertThat(read("a.tsv", "Disk\t\"Floppy\" is 3.5\" wide\nInch\t\"is its sign\nFoot\ttwelve\n"))
        .containsExactly(
            "GLOSSARY Disk: \"Floppy\" is 3.5\" wide",
            "GLOSSARY Inch: \"is its sign",
            "GLOSSARY Foot: twelve");
  }

  @Test
  void anAmbiguousOrUnknownSourceIsRefusedWithTheCause() {
    assertThatThrownBy(() -> read("a.csv", "title,text\nSLA,A promise, kept\n"))
        .hasMessageContainingAll("a.csv, line 2", "quotes");
    assertThatThrownBy(() -> read("a.csv", "title,text\nSLA,\"A promise\nPO,An order\n"))
        .hasMessageContainingAll("a.csv", "quote");
    assertThatThrownBy(() -> read("a.csv", "a,b,c\n1,2,3\n")).hasMessageContaining("header");
    assertThatThrownBy(() -> read("a.jsonl", extract("A", "b") + "{\"title\": \"x\", \"txt\": 1}"))
        .hasMessageContainingAll("line 2", "no \"text\"", "txt");
    assertThatThrownBy(() -> read("a.xml.bz2", "<html>403</html>")).hasMessageContaining("<html>");
    assertThatThrownBy(() -> read("a.pdf", "%PDF-1.4")).hasMessageContaining("not MediaWiki XML");
    assertThatThrownBy(() -> read("a.xml", "")).hasMessageContaining("empty");
  }

  @Test
  void aFolderGivesItsDumpsInOrderAndOtherwiseItsNotes() throws IOException {
    Files.writeString(folder.resolve("Reset_a_password.md"), "Ask the desk.");
    assertThat(show(pages(folder, false)))
        .containsExactly("GLOSSARY Reset a password: Ask the desk.");
    Files.write(
        folder.resolve("w-pages-articles2.xml-p9p20.bz2"), bzip2(export("de", page("Z", "z"))));
    Files.write(folder.resolve("w-pages-articles1.xml-p1p8.bz2"), bzip2(DUMP));
    Files.write(folder.resolve("w-multistream-index.txt.bz2"), bzip2("1:2:Köln"));
    Files.writeString(folder.resolve("dumpstatus.json"), "{}");
    assertThat(pages(folder, false)).extracting(Page::title).containsExactly("Köln", "Ulm", "Z");
  }

  @ParameterizedTest
  @EnumSource(TableFormat.class)
  void aTableOfWikipediasArticlesIsNoGlossaryHoweverSmall(TableFormat format) throws IOException {
    Files.writeString(folder.resolve("README.md"), "About this data set");
    String url = "https://de.wikipedia.org/wiki/Ulm";
    try (OutputStream out = Files.newOutputStream(folder.resolve("train." + format))) {
      TableWriter table =
          format.open(out, Column.texts(List.of("id", "url", "title", "text")), Dialect.PLAIN);
      table.write(List.of(List.of("12", url, "Ulm", "Eine Stadt")));
      table.finish();
    }
    Files.writeString(
        folder.resolve("z.jsonl"),
        "{\"id\": \"13\", \"url\": \"" + url + "\", \"title\": \"Au\", \"text\": \"Ein Dorf\"}");
    List<Page> pages = pages(folder, false);
    assertThat(show(pages)).containsExactly("EXTRACT Ulm: Eine Stadt", "EXTRACT Au: Ein Dorf");
    assertThat(pages).map(Page::site).containsOnly(new Page.Site("de", Set.of(), "de"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "<siteinfo><base>https://en.wikipedia.org/wiki/Main_Page</base></siteinfo> | true",
        "<siteinfo><dbname>enwiki</dbname></siteinfo> | true",
        "<siteinfo><dbname>intranetwiki</dbname></siteinfo> | false",
        "<siteinfo><base>https://example.org/about/wikipedia.org</base></siteinfo> | false",
        "'' | false"
      })
  void anExportIsWikipediasOnlyOnEvidence(String site, boolean wikipedia) throws IOException {
    String xml = "<mediawiki>" + site + page("A", "b") + "</mediawiki>";
    Path file = Files.writeString(folder.resolve("a.xml"), xml);
    assertThat(pages(file, false).get(0).site().wikipedia()).isEqualTo(wikipedia);
  }

  @Test
  void numberedArticlesWithNoAddressAreExtractsOfAnUnknownSite() throws IOException {
    String row = "{\"id\": 1, \"title\": \"A\", \"text\": \"" + "word ".repeat(300) + "\"}";
    Page page = pages(Files.writeString(folder.resolve("a.jsonl"), row), false).get(0);
    assertThat(page.kind()).isEqualTo(Page.Kind.EXTRACT);
    assertThat(page.site().wikipedia()).isFalse();
  }

  @Test
  void withoutNsATitlesPrefixTellsTheNamespace() throws IOException {
    String site = "<siteinfo><namespaces><namespace>Vorlage</namespace></namespaces></siteinfo>";
    String pages = page("Talk:A", "a") + page("Vorlage:B", "b") + page("Halo: Reach", "c");
    assertThat(
            read("a.xml", "<mediawiki>" + site + pages.replace("<ns>0</ns>", "") + "</mediawiki>"))
        .containsExactly(
            "OTHER_NAMESPACE Talk:A: ", "OTHER_NAMESPACE Vorlage:B: ", "WIKITEXT Halo: Reach: c");
  }

  @Test
  void anExtractNamedAsAGlossaryIsOne() throws IOException {
    Path file = Files.writeString(folder.resolve("a.jsonl"), extract("A", "b"));
    assertThat(show(pages(file, false))).containsExactly("EXTRACT A: b");
    assertThat(show(pages(file, true))).containsExactly("GLOSSARY A: b");
  }
}

package org.dataless.builder.concept;

import static java.lang.Math.log;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.dataless.builder.Fixtures.building;
import static org.dataless.builder.Fixtures.export;
import static org.dataless.builder.Fixtures.extract;
import static org.dataless.builder.Fixtures.page;
import static org.dataless.builder.Fixtures.redirect;
import static org.dataless.builder.Fixtures.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dataless.builder.BuildReport;
import org.dataless.builder.Fixtures;
import org.dataless.builder.clean.PageOutcome;
import org.dataless.builder.run.Setting;
import org.dataless.index.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConceptVectorsTest {
  @TempDir Path folder;

  private Map<String, Map<String, Float>> terms() {
    return Fixtures.terms(folder.resolve("model"));
  }

  private List<String> titles() {
    return Fixtures.titles(folder.resolve("model"));
  }

  @Test
  void weightsAreThoseWorkedOnPaper() throws IOException {
    String source =
        extract("Cat", "The cat meows and meowed at milk today")
            + extract("Cow", "milk grass today")
            + extract("Car", "petrol today");
    building(folder, "a.jsonl", source).set(Setting.MIN_WORDS, 0).build();

    double cat = (1 + log(4)) * log(3);
    double meow = (1 + log(2)) * log(3);
    double milk = log(1.5);
    double norm = Math.sqrt(cat * cat + meow * meow + milk * milk);
    assertThat(terms()).containsOnlyKeys("cat", "meow", "milk", "cow", "grass", "car", "petrol");
    assertThat((double) terms().get("cat").get("Cat")).isCloseTo(cat / norm, withinPercentage(1));
    assertThat((double) terms().get("meow").get("Cat")).isCloseTo(meow / norm, withinPercentage(1));
    assertThat((double) terms().get("milk").get("Cat")).isCloseTo(milk / norm, withinPercentage(1));
  }

  @Test
  void aTermKeepsItsStrongestConcepts() throws IOException {
    String source =
        extract("Aa", "ink one")
            + extract("Bb", "ink ink ink two")
            + extract("Cc", "ink ink three")
            + extract("Dd", "four");
    building(folder, "a.jsonl", source)
        .set(Setting.MIN_WORDS, 0)
        .set(Setting.CONCEPTS_PER_TERM, 2)
        .build();
    assertThat(terms().get("ink")).containsOnlyKeys("Bb", "Cc");
  }

  @Test
  void everyPageIsAccountedFor() throws IOException {
    String text = words(120, "moon orbit");
    String source =
        export(
            "en",
            page("Halo: Reach", words(120, "game console")),
            page("Talk:Moon", text).replace("<ns>0", "<ns>1"),
            redirect("Luna", "Moon"),
            page("Blank", ""),
            page("Mercury", text + "{{Disambiguation|geo}}"),
            page("List of moons", text),
            page("July 20", text),
            page("moon", words(110, "older copy")),
            page("Moon", text),
            page("Pebble", "A small stone."),
            page("Tide", words(101, "sea water")));
    BuildReport report = building(folder, "a.xml", source).set(Setting.MAX_CONCEPTS, 2).build();
    assertThat(titles()).containsExactly("Halo: Reach", "Moon");
    assertThat(report.pages()).containsOnlyKeys(PageOutcome.values());
    assertThat(report.manifest().get("pages"))
        .startsWith("11 pages: 2 became concepts, 1 in other");
  }

  @Test
  void incomingLinksOutweighLengthAlsoThroughRedirects() throws IOException {
    String source =
        export(
            "en",
            page("Hub", words(900, "hub") + " [[luna|our satellite]] [[Sun#Core|furnace]]"),
            page("Obscure", words(250, "dust")),
            page("Moon", words(110, "crater")),
            page("Sun", words(140, "plasma")),
            redirect("Luna", "Moon"));
    building(folder, "a.xml", source)
        .set(Setting.MIN_WORDS, 100)
        .set(Setting.MAX_CONCEPTS, 3)
        .build();
    assertThat(titles()).containsExactly("Hub", "Moon", "Sun");
    assertThat(terms().get("luna")).containsOnlyKeys("Moon");
    assertThat(terms().get("satellit")).containsOnlyKeys("Hub", "Moon");
    assertThat(terms().get("furnac")).containsOnlyKeys("Hub");
  }

  @Test
  void anArticleThatIsShortForItsSourceIsAStub() throws IOException {
    String source =
        extract("Ocean", words(3000, "wave"))
            + extract("Desert", words(3000, "dune"))
            + extract("Pond", words(120, "frog"));
    building(folder, "a.jsonl", source).build();
    assertThat(titles()).containsExactly("Ocean", "Desert");
  }

  @Test
  void aGlossaryAddedToAWikiKeepsItsEntriesAndItsOwnWords() throws IOException {
    Path glossary =
        Files.writeString(
            folder.resolve("terms.tsv"),
            "Frobnicator\tTwiddles a zorb.\nArticle a1\tOur quuxer.\n");
    String wiki =
        (Fixtures.topics(20) + extract("Rare", words(200, "t0w1") + " hapax"))
            .replace("\"url\": \"", "\"url\": \"https://en.wikipedia.org/wiki?curid=1");
    BuildReport report =
        building(folder, "a.jsonl", wiki).source(glossary).set(Setting.MIN_DF, 3).build();
    assertThat(titles()).hasSize(22);
    assertThat(terms()).containsKeys("zorb", "frobnic").doesNotContainKey("hapax");
    assertThat(terms().get("quuxer")).containsOnlyKeys("Article a1");
    assertThat(terms().get("t1w1")).containsKey("Article a1");
    assertThat(report.manifest().get("licence")).contains("CC BY-SA", "other sources");
    assertThat(report.manifest()).doesNotContainKey("wiki");
    String simple = wiki.replace("//en.", "//simple.");
    assertThat(building(folder, "a.jsonl", simple).build().manifest())
        .containsEntry("wiki", "simple.wikipedia.org");
  }

  @Test
  void aSourceWithNoUsableArticleSaysWhatWasDroppedAndWhy() {
    String source = export("en", page("Pebble", "A stone."), redirect("Rock", "Pebble"));
    assertThatThrownBy(() -> building(folder, "a.xml", source).build())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("2 pages: 1 redirects, 1 stubs")
        .hasMessageContaining("under 100 words");
    assertThat(folder.resolve("model")).doesNotExist();
  }
}

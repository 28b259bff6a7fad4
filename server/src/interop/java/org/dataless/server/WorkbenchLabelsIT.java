package org.dataless.server;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dataless.builder.ModelBuilder;
import org.dataless.builder.WordVectors;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.labels.LabelSet;
import org.junit.jupiter.api.Test;

/** What the page shows of labels is what it scores, and what the command gets from it. */
class WorkbenchLabelsIT extends ChromiumCase {
  @Test
  void theDownloadHoldsWhatIsScoredAndTheRestAsComments() throws Exception {
    addLabel("?!", "");
    addLabel("space", "stars");
    addLabel("", "cooking");
    assertThat(page.texts(".warning"))
        .contains(
            "Left out: it has no word to go by.",
            "Left out: another label has this name.",
            "Left out: it needs a name.");
    assertThat(page.text(".result .pill")).isEqualTo("space");
    Path file = downloadLabels();
    assertThat(page.text("#message")).contains("?!, space, a label with no name");
    assertThat(file).content().contains("#      - \"cooking\"");
    assertThat(Classifier.builder(TestService.MODEL).labels(LabelSet.read(file)).build().labels())
        .extracting(Label::name)
        .containsExactly("space", "health", "business", "sport");
  }

  @Test
  void aThresholdTakesACommaAndOneThatIsNoNumberIsNamed() throws Exception {
    page.click(".label .unfold");
    page.one("[id^=threshold]").sendKeys("0,3");
    assertThat(LabelSet.read(downloadLabels()).get(0).threshold()).isEqualTo(0.3);
    page.type("x");
    assertThat(page.text(".label .warning")).contains("not a number");
  }

  @Test
  void aParentKeepsItsOwnTextsAndAMissingOrCircularOneStopsNothing() throws Exception {
    dropLabels("l.tsv", "refund\tget my money back, return\nshipping\tparcel delivery\n");
    dropTexts("t.txt", "I was charged twice\nI want a refund\n");
    page.click(".label .unfold");
    page.one("[id^=parent]").sendKeys("billing");
    page.settle();
    assertThat(page.text(".label .notes")).contains("no label is named “billing”");
    assertThat(page.text(".result:last-child .pill")).isEqualTo("refund");
    page.click(".add-parent");
    page.type("charges, invoices and payments");
    assertThat(page.texts(".result :is(.path, .pill)"))
        .containsExactly("billing", "billing ›", "refund");
    assertThat(page.text(".label .path")).isEqualTo("billing › refund");
    page.click(".label:last-child .unfold");
    page.one(".label:last-child [id^=parent]").sendKeys("refund");
    page.settle();
    assertThat(page.text(".label:last-child .notes")).contains("cannot stand under itself");
    assertThat(page.text("#problem")).isEmpty();
  }

  @Test
  void manyLabelsCanBeSearchedWithTheButtonsInViewAndLongNamesInFull() throws Exception {
    String name = "planets, rockets and probes in orbit around Jupiter, and pictures of its moons";
    dropLabels(
        "l.tsv",
        IntStream.range(0, 150).mapToObj(i -> "dish " + i + "\tsoup\n").collect(joining()) + name);
    page.one(".label:last-child > .name").click();
    assertThat(page.all("#open-labels, #download, #label-search")).allMatch(page::isInView);
    page.one("#label-search").sendKeys("JUPITER");
    assertThat(page.all(".label:not([hidden]) > .name, .result:first-child .pill"))
        .extracting(element -> element.getDomAttribute("title"))
        .containsExactly(name, name);
  }

  @Test
  void markupStaysTextOnThePageAndInTheLabelFile() throws Exception {
    String markup = "<img src=x> \"rocket\": & <b>orbit</b> # \\ é";
    Map<String, Object> first =
        Map.of(
            "name",
            markup,
            "descriptions",
            List.of("no", "a\u007Fb\nmoon"),
            "examples",
            List.of(markup),
            "threshold",
            0.01,
            "parent",
            "007");
    Map<String, String> last = Map.of("name", "__proto__", "description", "cooking");
    dropLabels("l.json", TestService.JSON.writeValueAsString(List.of(first, "007", last)));
    addText(markup);
    page.click(".why");
    assertThat(page.texts(".result:first-child :is(.text, .pill)")).containsExactly(markup, markup);
    page.click("#show-methods");
    assertThat(page.all("main img")).isEmpty();
    assertThat(LabelSet.read(downloadLabels()))
        .hasSize(3)
        .isEqualTo(LabelSet.read(folder.resolve("l.json")));
  }

  @Test
  void conceptsLinkToTheModelsOwnWikiAndThoseOfAGlossaryToNone() throws Exception {
    assertThat(page.one(".notes a").getDomAttribute("href"))
        .matches("https://en\\.wikipedia\\.org/wiki/\\S+");
    String article = "<page><title>%s</title><ns>0</ns><revision><text>%s</text></revision></page>";
    String dump =
        "<mediawiki xml:lang='en'><siteinfo><base>https://simple.wikipedia.org/wiki/Main_Page</base></siteinfo>"
            + article.formatted("Rocket launch", "Rockets reach planets. ".repeat(50))
            + article.formatted("Clinic", "Doctors treat disease. ".repeat(50))
            + "</mediawiki>";
    openModelOf("simplewiki-20260101.xml", dump);
    assertThat(page.one(".notes a").getDomAttribute("href"))
        .isEqualTo("https://simple.wikipedia.org/wiki/Rocket_launch");
    openModelOf(
        "terms.csv",
        "term,definition\nLaunch,Rockets reach planets\nClinic,Doctors treat disease\n");
    assertThat(page.texts(".concept")).contains("Launch");
    assertThat(page.all("a.concept")).isEmpty();
  }

  private void openModelOf(String name, String source) throws Exception {
    Path model = folder.resolve(name + ".model");
    ModelBuilder.into(model)
        .source(Files.writeString(folder.resolve(name), source))
        .vectors(WordVectors.parse("none"))
        .build();
    try (EsaModel own = EsaModel.open(model);
        TestService other = new TestService(own, null)) {
      page.open(other);
    }
  }

  @Test
  void aPageOfAnotherOriginCannotUseTheService() {
    try (TestService other = new TestService(TestService.MODEL, null)) {
      // An error in JSON has no policy of its own, so only the service can stop this page.
      page.driver.get(other.uri() + "elsewhere");
      page.driver.executeScript(
          """
          const form = Object.assign(document.createElement('form'), arguments[0]);
          document.body.append(form);
          form.submit();
          """,
          Map.of("method", "POST", "action", service.uri() + "classify"));
      page.await(() -> page.driver.getCurrentUrl().endsWith("/classify"));
      assertThat(page.one("body").getText()).contains("another origin");
    }
  }
}

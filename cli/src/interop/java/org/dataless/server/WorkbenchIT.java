package org.dataless.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ALT;
import static org.openqa.selenium.Keys.CONTROL;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.chord;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dataless.classifier.Label;
import org.dataless.classifier.Method;
import org.dataless.index.EsaModel;
import org.dataless.pipeline.input.LabelSet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbenchIT {
  private static final String RECIPE = "Bake the bread with flour and butter.";

  @TempDir static Path folder;
  private static Served served;
  private static Browser page;

  @BeforeAll
  static void start() {
    served = new Served(Served.MODEL, null);
    page = new Browser(folder);
  }

  @AfterAll
  static void stop() {
    page.close();
    served.close();
  }

  @BeforeEach
  void openAfresh() {
    page.driver.get(served.service.uri() + "health");
    page.driver.executeScript("localStorage.clear(); sessionStorage.clear()");
    open(served);
  }

  private static void open(Served server) {
    page.driver.get(server.service.uri().toString());
    page.settle();
  }

  @AfterEach
  void thePageRaisedNoErrorAndBrokeNoPolicy() {
    assertThat(page.driver.manage().logs().get("browser").getAll())
        .allMatch(entry -> entry.getMessage().contains("Failed to load resource"));
  }

  @Test
  void byKeyboardAloneANewLabelWinsItsTextAndIsDownloaded() throws Exception {
    page.type(chord(ALT, "t"), RECIPE, ENTER);
    page.type(chord(ALT, "n"), "food", ENTER, "cooking and baking");
    assertThat(page.texts(".result:first-child .pill")).containsExactly("food");
    assertThat(page.texts(".result:first-child mark")).contains("bread");

    Path file = download();
    double score =
        Served.command("classify", "--format=jsonl", "--labels=" + file, "--text", RECIPE)
            .get(0)
            .at("/scores/food")
            .asDouble();
    assertThat(page.texts(".score .value").get(0))
        .isEqualTo(String.format(Locale.ROOT, "%.3f", score));
  }

  private static Path download() throws Exception {
    Path file = folder.resolve("labels.yaml");
    Files.deleteIfExists(file);
    page.type(chord(CONTROL, "s"));
    page.await(() -> file.toFile().length() > 0);
    return file;
  }

  @Test
  void theReasonsLinkConceptsToWikipediaAndKeepTheFocus() {
    page.one(".why").sendKeys(ENTER);
    assertThat(page.driver.switchTo().activeElement().getDomAttribute("aria-expanded"))
        .isEqualTo("true");
    assertThat(page.one(".reasons a").getDomAttribute("href"))
        .matches("https://en\\.wikipedia\\.org/wiki/\\S+");
  }

  @Test
  void conceptsOfAGlossaryAreNotLinked() throws Exception {
    Path glossary =
        Files.writeString(
            folder.resolve("terms.csv"),
            "term,definition\nLaunch,Rockets reach planets\nClinic,Doctors treat disease\n");
    Path model = folder.resolve("model");
    Served.command("build", glossary.toString(), "--vectors=none", "--output=" + model);
    try (EsaModel own = EsaModel.open(model);
        Served other = new Served(own, null)) {
      open(other);
      assertThat(page.texts(".concept")).contains("Launch");
      assertThat(page.all("a.concept")).isEmpty();
    }
  }

  @Test
  void droppedTextsAreJudgedAndComparedUnderEveryMethod() {
    page.click("#clear-texts");
    page.drop("#text-pane", "a.csv", "text,label\nA rocket in orbit,space\nA vaccine,sport\n");
    assertThat(page.texts("#summary")).containsExactly("1 of 2 as expected");
    page.click("#only-wrong");
    assertThat(page.texts(".result .text")).containsExactly("A vaccine");
    page.type(chord(ALT, "t"), "Planets and rockets", ENTER);
    assertThat(page.all(".result")).hasSize(3);
    page.click("#show-methods");
    assertThat(page.texts("tbody tr:first-child .pill"))
        .hasSize(Method.values().length)
        .containsOnly("space");
    page.click("#use-cosine");
    assertThat(page.one("#method").getDomProperty("value")).isEqualTo("cosine");
  }

  @Test
  void markupStaysTextOnThePageAndInTheLabelFile() throws Exception {
    String markup = "<img src=x> \"rocket\": & <b>orbit</b> # \\ é";
    List<Label> labels =
        List.of(
            new Label(markup, List.of("no", "a\u007Fb\nmoon"), List.of(markup), 0.01, "007"),
            Label.of("007"),
            Label.of("__proto__", "cooking"));
    page.drop("#label-pane", "l.json", Served.JSON.writeValueAsString(labels));
    page.type(chord(ALT, "t"), markup, ENTER);
    page.click(".why");
    assertThat(page.texts(".result .text").get(0)).isEqualTo(markup);
    assertThat(page.texts(".result .pill").get(0)).isEqualTo(markup);
    page.click("#show-methods");
    assertThat(page.all("main img")).isEmpty();
    assertThat(new LabelSet().addFile(download()).labels()).isEqualTo(labels);
  }

  @Test
  void anUnusableLabelIsLeftOutAndTheOthersAreStillScored() {
    page.type(chord(ALT, "n"), "zzqxj");
    page.type(chord(ALT, "n"), "space");
    assertThat(page.texts(".warning"))
        .contains(
            "Left out: the model knows none of its words.",
            "Left out: another label has this name.");
    assertThat(page.one("#problem").isDisplayed()).isFalse();
    assertThat(page.texts(".result:first-child .pill")).containsExactly("space");
  }

  @Test
  void workOutlivesARemovalARenamingAndAReload() {
    page.click(".label .remove");
    assertThat(page.texts(".result:first-child .was")).containsExactly("was space");
    page.type(chord(ALT, "z"));
    page.one(".label .name").sendKeys(chord(CONTROL, "a"), "sky");
    page.settle();
    page.driver.navigate().refresh();
    page.settle();
    assertThat(page.texts(".result:first-child :is(.pill, .expected b)"))
        .containsExactly("sky", "✓");
  }

  @Test
  void aPageOfAnotherOriginCannotUseTheService() {
    try (Served other = new Served(Served.MODEL, null)) {
      // An error in JSON has no policy of its own, so only the service can stop this page.
      page.driver.get(other.service.uri() + "elsewhere");
      page.driver.executeScript(
          """
          const form = Object.assign(document.createElement('form'), arguments[0]);
          document.body.append(form);
          form.submit();
          """,
          Map.of("method", "POST", "action", served.service.uri() + "classify"));
      page.await(() -> page.driver.getCurrentUrl().endsWith("/classify"));
      assertThat(page.one("body").getText()).contains("another origin");
    }
  }
}

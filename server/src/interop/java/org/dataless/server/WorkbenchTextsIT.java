package org.dataless.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.openqa.selenium.Keys.ENTER;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dataless.classifier.Method;
import org.dataless.pipeline.input.Corpus;
import org.dataless.pipeline.input.FieldChoice;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** Texts come in and go out as the command has them, and are counted as it counts. */
class WorkbenchTextsIT extends ChromiumCase {
  private static final String ANSWERED =
      """
      text,label
      A rocket in orbit,health;SPACE
      A vaccine for malaria,sport
      ?!,
      The striker scored a goal,
      """;

  @Test
  void listsOfAnswersAndEmptyAnswersCountAsInEvaluate() throws Exception {
    dropTexts("a.csv", ANSWERED);
    assertThat(page.text("#summary")).isEqualTo("2 of 4 as expected");
    page.click("[name=multi_label]");
    assertThat(page.text("#summary")).isEqualTo("2 of 4 as expected, 1 exactly");
    page.choose(".result .expected select", "− health");
    assertThat(page.text("#summary")).isEqualTo("2 of 4 as expected, 2 exactly");
    page.click("#only-misses");
    assertThat(page.texts(".text"))
        .containsExactly("A vaccine for malaria", "The striker scored a goal");
  }

  @Test
  void answersThatAreNumbersAreNamedAndCanBeMatchedToLabels() throws Exception {
    dropTexts("a.csv", "text,label\nA rocket in orbit,0\nThe moon,0\nA vaccine,1\n");
    assertThat(page.text("#unknown-answers")).contains("3 expected answers", "“0”", "“1”");
    page.choose("#unknown-answers select", "space");
    assertThat(page.text("#summary")).isEqualTo("2 of 3 as expected");
  }

  @Test
  void answersGivenOnThePageAreSavedInEachFormatAndATextWithoutOneIsNotOutOfScope()
      throws Exception {
    dropTexts("a.txt", "A rocket in orbit\nA vaccine\nHello there\n");
    page.choose(".result:nth-child(2) select", "sport");
    page.choose(".result:nth-child(3) select", "no label");
    for (String format : List.of("csv", "xlsx", "jsonl")) {
      page.click("#save-texts");
      Path file = page.download("answers." + format, () -> page.click("[value=" + format + "]"));
      assertThat(Corpus.readAll(file, new FieldChoice(List.of(), null, null, true)))
          .extracting(row -> row.text(), row -> String.join("", row.labels()))
          .containsExactly(tuple("A vaccine", "sport"), tuple("Hello there", ""));
    }
    page.click("#save-texts");
    page.click("#save-all");
    assertThat(page.download("labelled.csv", () -> page.click("[value=csv]")))
        .content()
        .contains("A rocket in orbit,space,prediction", "A vaccine,sport,answer");
  }

  @Test
  void columnsPastedFromASpreadsheetAreTextsAndAnswers() {
    page.click("#clear-texts");
    page.click("#new-text");
    page.devTools(
        "Input.insertText",
        Map.of("text", "A rocket went into orbit\tspace\nThe vaccine is safe\thealth\n"));
    page.awaitMessageAfter(() -> page.type(ENTER));
    assertThat(page.texts(".text"))
        .containsExactly("A rocket went into orbit", "The vaccine is safe");
    assertThat(page.text("#summary")).isEqualTo("2 of 2 as expected");
  }

  @Test
  void aFileWhoseColumnsAreInDoubtIsAskedAbout() throws Exception {
    dropTexts("a.csv", "text,topic,category\nA rocket in orbit,sport,space\n");
    assertThat(page.texts("#file-names option")).hasSize(2);
    page.one("[name=label_field]").sendKeys("category");
    page.awaitMessageAfter(() -> page.click("#file-dialog .primary"));
    assertThat(page.text("#summary")).isEqualTo("1 of 1 as expected");
  }

  @Test
  void whyAddsUpAndSaysWhyTheExpectedLabelLostWithoutLeavingTheScreen() throws Exception {
    String text = "The rocket carried doctors, football players and bankers to the moon. ";
    dropTexts("a.csv", "text,label\n\"" + text.repeat(200) + "\",health\n");
    page.one(".why").sendKeys(ENTER);
    assertThat(page.driver.switchTo().activeElement().getDomAttribute("aria-expanded"))
        .isEqualTo("true");
    assertThat(page.text(".lost")).matches("health scored .* behind space\\. The word .*");
    assertThat(page.texts(".column h3")).anyMatch(title -> title.startsWith("Words, for health"));
    assertThat(page.isInView(page.one(".columns"))).isTrue();
    for (WebElement column : page.all(".column")) {
      List<BigDecimal> figures =
          column.findElements(By.className("value")).stream()
              .map(value -> new BigDecimal(value.getDomProperty("textContent").replace('−', '-')))
              .toList();
      assertThat(figures.stream().skip(1).reduce(BigDecimal.ZERO, BigDecimal::add))
          .isEqualByComparingTo(figures.get(0));
    }
  }

  @Test
  void oneKeyMakesACorrectedTextAnExample() {
    addText("The moon landing was watched by millions");
    page.choose(".result select", "business");
    assertThat(page.text(".result .expected b")).isEqualTo("✗");
    page.one(".result .why").sendKeys("e");
    page.settle();
    assertThat(page.text(".label:nth-child(3) [id^=examples]")).startsWith("The moon landing");
    assertThat(page.text(".result .example")).isEqualTo("an example");
    page.click("#undo");
    assertThat(page.all(".example")).isEmpty();
  }

  @Test
  void everyMethodIsComparedInViewAndTheBestAreMarked() throws Exception {
    dropTexts("a.csv", ANSWERED);
    page.click("#show-methods");
    List<Integer> hits =
        page.texts(".totals b").stream().map(b -> Integer.valueOf(b.replace("★ ", ""))).toList();
    int most = hits.stream().max(Integer::compare).orElseThrow();
    assertThat(page.texts(".best b"))
        .hasSize((int) hits.stream().filter(count -> count == most).count())
        .containsOnly("★ " + most);
    for (int width : new int[] {390, 1280}) {
      page.resize(width, 800);
      assertThat(page.all("#comparison li:first-child .cells > *"))
          .hasSize(Method.values().length)
          .allMatch(page::isInView);
    }
    page.click("#use-cosine");
    assertThat(page.text("#method")).isEqualTo("cosine");
  }

  @Test
  void onAPhoneAMessageCoversNoControl() {
    page.resize(390, 700);
    page.click(".result .remove");
    assertThat(page.text("#message")).isEqualTo("Removed a text.");
    assertThat(page.one("#message").getRect().y)
        .isGreaterThanOrEqualTo(page.one("main").getRect().y + page.one("main").getRect().height);
    assertThat(page.all("#undo, #save-texts, #add-texts, #show-labels")).allMatch(page::isInView);
    page.click("#show-labels");
    assertThat(page.all("#download, #undo, .label:first-child .remove")).allMatch(page::isInView);
  }
}

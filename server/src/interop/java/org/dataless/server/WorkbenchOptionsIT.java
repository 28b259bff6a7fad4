package org.dataless.server;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.END;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dataless.classifier.Classifier;
import org.dataless.pipeline.labels.LabelSet;
import org.junit.jupiter.api.Test;

/** Confidence, other, exclusions, glossaries, languages, events and suggestions on the page. */
class WorkbenchOptionsIT extends ChromiumCase {
  @Test
  void whatThePageShowsUnderItsOptionsIsWhatTheLibraryGives() throws Exception {
    String text = "The Zorbix took off for Mars";
    dropTexts(
        "a.txt",
        text
            + "\nThe poem rhymes in every second verse\nDer Arzt behandelt die Krankheit im Krankenhaus mit einem neuen Medikament\n");
    page.click("#show-options");
    page.one("[name=other]").sendKeys("the rest");
    Path terms =
        Files.writeString(folder.resolve("terms.csv"), "term,definition\nZorbix,a rocket\n");
    page.awaitMessageAfter(() -> page.one("#glossary-file").sendKeys(terms.toString()));
    page.click(".label .unfold");
    page.one("[id^=exclude]").sendKeys("astrology");
    page.settle();
    assertThat(page.texts(".result .pill")).containsExactly("space", "the rest", "health");
    assertThat(page.texts(".language")).containsExactly("German");

    Classifier classifier =
        Classifier.builder(TestService.MODEL)
            .labels(LabelSet.read(downloadLabels()))
            .other("the rest")
            .glossary(Map.of("Zorbix", "a rocket"))
            .build();
    assertThat(page.text("#message")).contains("--other 'the rest' --glossary terms.csv");
    assertThat(classifier.labels().get(0).exclusions()).containsExactly("astrology");
    assertThat(page.text(".confidence"))
        .isEqualTo(Math.round(100 * classifier.classify(text).confidence()) + "% sure");
  }

  @Test
  void aLeastConfidenceTurnsDoubtfulTextsAway() {
    page.click("#show-options");
    page.one("[name=min_confidence]").sendKeys(END);
    page.settle();
    assertThat(page.text(".result:last-child .pill")).isEqualTo("no label");
    page.click("#undo");
    assertThat(page.texts("[name=min_confidence], #least-confidence")).containsExactly("0", "any");
  }

  @Test
  void eventsAreMarkedAtTheirTriggers() throws Exception {
    dropLabels("l.tsv", "Conflict\tattack, shoot, fight\nPersonnel\thire, resign, elect\n");
    dropTexts("a.txt", "She resigned after gunmen attacked the office.\n");
    page.click("#show-options");
    page.click("[name=events]");
    assertThat(page.texts("mark.trigger")).contains("resignedPersonnel", "attackedConflict");
  }

  @Test
  void aSuggestedLabelTakesTheTextsThatTheOthersMiss() throws Exception {
    List<String> food =
        List.of("bread", "soup", "cheese", "onions", "butter", "pasta", "cake", "sauce");
    List<String> sky =
        List.of("rocket", "orbit", "planet", "comet", "moon", "galaxy", "probe", "star");
    dropLabels("l.tsv", "space\tastronomy, rockets and planets\n");
    dropTexts(
        "a.txt",
        Stream.of(food, sky)
            .flatMap(words -> words.stream().flatMap(a -> words.stream().map(b -> a + " and " + b)))
            .collect(joining("\n")));
    page.awaitMessageAfter(() -> page.click("#suggest"));
    String name = page.text(".suggestion b");
    page.click(".suggestion button");
    assertThat(page.text(".result .pill")).isEqualTo(name);
  }
}

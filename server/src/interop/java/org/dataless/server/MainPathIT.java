package org.dataless.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ALT;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.chord;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Method;
import org.dataless.pipeline.labels.LabelSet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every user does, from a first visit to the files for the command, in each browser. */
class MainPathIT {
  private static final String RECIPE = "Bake the bread with flour and butter.";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"chromium", "firefox"})
  void aNewLabelWinsItsTextAndAllIsKeptAndSaved(String browser) throws Exception {
    try (TestService service = new TestService(TestService.MODEL, null);
        Browser page =
            browser.equals("firefox") ? Browser.firefox(folder) : Browser.chromium(folder)) {
      page.open(service);
      page.click("#clear-texts");
      Path texts = Files.writeString(folder.resolve("a.csv"), "text,label\nA rocket,space\n");
      page.awaitMessageAfter(() -> page.one("#text-file").sendKeys(texts.toString()));
      page.type(chord(ALT, "t"), RECIPE, ENTER);
      page.type(chord(ALT, "n"), "food", ENTER, "cooking and baking");
      assertThat(page.text(".result .pill")).isEqualTo("food");
      assertThat(page.texts(".result:first-child mark")).contains("bread");
      page.choose(".result select", "food");
      page.doubleClick(".label:last-child .remove");
      page.reload();
      assertThat(page.text("#summary")).isEqualTo("1 of 2 as expected");
      page.click("#undo");
      assertThat(page.text("#summary")).isEqualTo("2 of 2 as expected");
      page.click(".why");
      assertThat(page.text(".column h3")).startsWith("Words, for food");

      Path labels = page.download("labels.yaml", () -> page.click("#download"));
      Classifier saved =
          Classifier.builder(TestService.MODEL).labels(LabelSet.read(labels)).build();
      assertThat(page.text(".score .value"))
          .isEqualTo(String.format(Locale.ROOT, "%.3f", saved.classify(RECIPE).score()));
      page.click("#save-texts");
      assertThat(page.download("answers.csv", () -> page.click("[value=csv]")))
          .content()
          .contains(RECIPE + ",food", "A rocket,space");
      page.click("#show-methods");
      assertThat(page.all(".totals button")).hasSize(Method.values().length);
    }
  }
}

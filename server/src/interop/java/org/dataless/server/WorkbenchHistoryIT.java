package org.dataless.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ALT;
import static org.openqa.selenium.Keys.CONTROL;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.SHIFT;
import static org.openqa.selenium.Keys.chord;

import java.util.ArrayList;
import java.util.List;
import org.dataless.classifier.Classifier;
import org.dataless.classifier.Label;
import org.dataless.pipeline.labels.LabelSet;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** Work is never lost: not to a slip of the hand, another tab, a reload or a restart. */
class WorkbenchHistoryIT extends ChromiumCase {
  private static final String NAMES = ".label > .name";

  @Test
  void aDoubleClickIsOneStepAndStepsAreUndoneAndRedoneInOrder() {
    addLabel("food", "cooking");
    List<String> buttons =
        List.of(".label .remove", "#reset-labels", ".result .remove", "#clear-texts");
    List<List<String>> states = new ArrayList<>();
    for (String button : buttons) {
      states.add(page.texts(NAMES + ", .text"));
      page.doubleClick(button);
    }
    assertThat(states).extracting(List::size).containsExactly(10, 9, 9, 8);
    page.reload();
    for (int step = buttons.size() - 1; step >= 0; step--) {
      page.click("#undo");
      assertThat(page.texts(NAMES + ", .text")).isEqualTo(states.get(step));
    }
    page.type(chord(CONTROL, SHIFT, "z"));
    assertThat(page.texts(NAMES)).containsExactly("health", "business", "sport", "food");
    page.type(chord(CONTROL, "z"), chord(ALT, "z"));
    assertThat(page.texts(".descriptions")).endsWith("");
  }

  @Test
  void aRenamingCarriesItsAnswersAndTakesNoOthersOnTheWay() throws Exception {
    dropTexts("a.csv", "text,label\nA rocket,SPACE;sport\nThe sky,sky\n");
    page.one(NAMES).sendKeys(chord(CONTROL, "a"), "sky above");
    page.settle();
    assertThat(page.texts(".expected option")).containsExactly("sky above, sport", "sky");
    page.click("#undo");
    assertThat(page.text(NAMES)).isEqualTo("space");
  }

  @Test
  void anOlderTabKeepsWhatANewerOneAddedEvenIfItMissedTheNews() {
    String older = page.driver.getWindowHandle();
    page.driver.switchTo().newWindow(WindowType.TAB);
    page.open(service);
    page.driver.executeScript("BroadcastChannel.prototype.postMessage = () => {}");
    addLabel("food", "cooking");
    page.driver.close();
    page.driver.switchTo().window(older);
    page.click("#show-methods");
    page.click("[name=multi_label]");
    page.reload();
    assertThat(page.texts(NAMES)).endsWith("sport", "food");
    assertThat(page.one("[name=multi_label]").isSelected()).isTrue();
  }

  @Test
  void aRestartWithTheDownloadedLabelsKeepsTheTextsAndTheEarlierLabels() throws Exception {
    addLabel("food", "cooking");
    List<Label> downloaded = LabelSet.read(downloadLabels());
    addLabel("law", "courts");
    restart(Classifier.builder(TestService.MODEL).labels(downloaded).build());
    page.reload();
    assertThat(page.texts(NAMES)).endsWith("food");
    assertThat(page.text("#summary")).endsWith("of 5 as expected");
    page.click("#undo");
    page.reload();
    assertThat(page.texts(NAMES)).endsWith("law");
  }

  @Test
  void aTextAddedWhileTheServiceIsAwayIsShownAndScoredWhenItReturns() {
    service.close();
    addText("The moon is full.");
    assertThat(page.text("#problem")).contains("does not answer");
    assertThat(page.text(".text")).isEqualTo("The moon is full.");
    restart(null);
    page.await(() -> page.text("#problem").isEmpty());
    assertThat(page.text(".result:first-child .pill")).isEqualTo("space");
  }

  @Test
  void aLargeFileGivesItsFirstTextsWhichOutliveAReloadAndNeverPassTheLimit() throws Exception {
    dropLabels("one.tsv", "space\n");
    dropTexts("large.txt", ("moon" + " ".repeat(9_000) + "sun\n").repeat(1_100));
    assertThat(page.text("#message")).startsWith("Added the first 1,000 texts");
    page.reload();
    assertThat(page.text("#text-count")).isEqualTo("1000");
    page.click(".result .remove");
    page.type(chord(ALT, "t"), "one", chord(SHIFT, ENTER), "two", ENTER);
    assertThat(page.text("#new-text")).isEqualTo("two");
    for (String count : List.of("999", "1000")) {
      page.click("#undo");
      assertThat(page.text("#text-count")).isEqualTo(count);
    }
  }

  @Test
  void aBrowserThatCannotKeepTheWorkSaysSo() {
    page.driver.executeScript(
        """
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
        """);
    addLabel("food", "cooking");
    assertThat(page.text("#saved")).contains("cannot keep your work");
    page.driver.executeScript("IDBObjectStore.prototype.put = window.put");
    page.type(" pots");
    page.await(() -> !page.all("#saved.saved").isEmpty());
    page.reload();
    assertThat(page.texts(".descriptions")).endsWith("cooking pots");
  }

  @Test
  void erasingLeavesNothingToUndo() {
    addText("A private matter");
    page.click("#show-options");
    page.click("#erase");
    page.click("#erase-dialog .primary");
    page.await(() -> page.text("#text-count").equals("5"));
    page.settle();
    page.reload();
    assertThat(page.one("#undo").isEnabled()).isFalse();
  }
}

package org.dataless.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ALT;
import static org.openqa.selenium.Keys.CONTROL;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.chord;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.dataless.classifier.Classifier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test that begins as a first visit to the workbench. All such tests share one Chromium. */
abstract class ChromiumCase {
  static Browser page;

  @TempDir Path folder;
  TestService service;

  @BeforeAll
  static void startBrowser() throws IOException {
    if (page == null) {
      page =
          Browser.chromium(Files.createDirectories(Path.of("target/downloads").toAbsolutePath()));
      Runtime.getRuntime().addShutdownHook(new Thread(page::close));
    }
  }

  @BeforeEach
  void visitForTheFirstTime() {
    service = new TestService(TestService.MODEL, null);
    String origin = "http://" + service.uri().getAuthority();
    page.devTools("Storage.clearDataForOrigin", Map.of("origin", origin, "storageTypes", "all"));
    page.resize(1280, 800);
    page.open(service);
  }

  @AfterEach
  void thePageRaisedNoErrorAndBrokeNoPolicy() {
    page.driver.get("about:blank");
    service.close();
    assertThat(page.driver.manage().logs().get("browser").getAll())
        .allMatch(entry -> entry.getMessage().contains("Failed to load resource"));
  }

  /** Stops the service, if it runs, and starts another at its address. */
  void restart(Classifier classifier) {
    int port = service.uri().getPort();
    service.close();
    service =
        new TestService(
            TestService.MODEL, classifier, TestService.capacity(Capacity.PLACES, 2), port);
  }

  void dropLabels(String name, String content) throws IOException {
    page.drop("#label-pane", Files.writeString(folder.resolve(name), content));
  }

  /** Drops a file of texts, in place of those on the page. */
  void dropTexts(String name, String content) throws IOException {
    page.click("#clear-texts");
    page.drop("#text-pane", Files.writeString(folder.resolve(name), content));
  }

  static void addText(String text) {
    page.type(chord(ALT, "t"), text, ENTER);
  }

  static void addLabel(String name, String description) {
    page.type(chord(ALT, "n"), name, ENTER, description);
  }

  static Path downloadLabels() throws IOException {
    return page.download("labels.yaml", () -> page.type(chord(CONTROL, "s")));
  }
}

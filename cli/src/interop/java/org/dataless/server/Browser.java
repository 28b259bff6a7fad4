package org.dataless.server;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium, which reaches only loopback. Needs chromium and chromedriver on the PATH. */
final class Browser implements AutoCloseable {
  final ChromeDriver driver;

  Browser(Path downloads) {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--window-size=1400,1000")
            .setExperimentalOption(
                "prefs", Map.of("download.default_directory", downloads.toString()));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
  }

  private static File onPath(String name) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(name + " is not on the PATH"))
        .toFile();
  }

  void await(BooleanSupplier condition) {
    new WebDriverWait(driver, Duration.ofSeconds(60), Duration.ofMillis(50))
        .until(unused -> condition.getAsBoolean());
  }

  /** Waits until the page shows the scores of what it holds. */
  void settle() {
    await(() -> !all("#output[aria-busy=false]").isEmpty());
  }

  WebElement one(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  List<String> texts(String selector) {
    return all(selector).stream().map(element -> element.getDomProperty("textContent")).toList();
  }

  void click(String selector) {
    one(selector).click();
    settle();
  }

  /** Types into whatever has the focus, which may move between the strokes. */
  void type(CharSequence... strokes) {
    for (CharSequence stroke : strokes) {
      driver.switchTo().activeElement().sendKeys(stroke);
    }
    settle();
  }

  /** Drops a file on an element, and waits for the page's message about it. */
  void drop(String selector, String name, String content) {
    driver.executeScript(
        """
        const [target, name, content] = arguments;
        document.getElementById('toast').replaceChildren();
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], name));
        target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        """,
        one(selector),
        name,
        content);
    await(() -> !all("#toast span").isEmpty());
    settle();
  }

  @Override
  public void close() {
    driver.quit();
  }
}

package org.dataless.server;

import java.io.File;
import java.io.IOException;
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
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A headless browser that reaches only loopback, and what a user does with the workbench in it. */
final class Browser implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  final RemoteWebDriver driver;
  private final Path downloads;

  private Browser(RemoteWebDriver driver, Path downloads) {
    this.driver = driver;
    this.downloads = downloads;
  }

  /** Needs chromium and chromedriver on the PATH. */
  static Browser chromium(Path downloads) {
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
                "prefs",
                Map.of(
                    "download.default_directory",
                    downloads.toString(),
                    "profile.default_content_setting_values.automatic_downloads",
                    1));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    var service = new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver"));
    return new Browser(new ChromeDriver(service.build(), options), downloads);
  }

  /** Needs firefox and geckodriver on the PATH. */
  static Browser firefox(Path downloads) {
    FirefoxOptions options =
        new FirefoxOptions()
            .setBinary(onPath("firefox").toPath())
            .addArguments("-headless", "--width=1280", "--height=900")
            .addPreference("network.dns.disabled", true)
            .addPreference("network.proxy.type", 0)
            .addPreference("browser.download.folderList", 2)
            .addPreference("browser.download.dir", downloads.toString())
            .addPreference("browser.download.alwaysOpenPanel", false);
    var service = new GeckoDriverService.Builder().usingDriverExecutable(onPath("geckodriver"));
    return new Browser(new FirefoxDriver(service.build(), options), downloads);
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
    new WebDriverWait(driver, PATIENCE, Duration.ofMillis(50))
        .until(unused -> condition.getAsBoolean());
  }

  /** Waits until the page has saved its work, and shows the scores of it. */
  void settle() {
    await(() -> !all("body:has(#output[aria-busy=false]) #saved:not(.saving)").isEmpty());
  }

  void open(TestService service) {
    driver.get(service.uri().toString());
    settle();
  }

  void reload() {
    driver.navigate().refresh();
    settle();
  }

  WebElement one(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  /** Returns the text, or for a field the value, of every element that matches. */
  @SuppressWarnings("unchecked") // The script returns an array of strings.
  List<String> texts(String selector) {
    return (List<String>)
        driver.executeScript(
            """
            return [...document.querySelectorAll(arguments[0])]
              .map((one) => (one.matches('input, textarea, select') ? one.value : one.textContent));
            """,
            selector);
  }

  String text(String selector) {
    return texts(selector).get(0);
  }

  void click(String selector) {
    one(selector).click();
    settle();
  }

  void doubleClick(String selector) {
    new Actions(driver).doubleClick(one(selector)).perform();
    settle();
  }

  /** Picks the option of a list that has this caption. */
  void choose(String selector, String caption) {
    driver.executeScript("arguments[0].focus()", one(selector));
    all(selector + " option").get(texts(selector + " option").indexOf(caption)).click();
    settle();
  }

  /** Types into whatever has the focus, which may move between the strokes. */
  void type(CharSequence... strokes) {
    for (CharSequence stroke : strokes) {
      driver.switchTo().activeElement().sendKeys(stroke);
    }
    settle();
  }

  /** Does something that the page answers later with a message, and waits for that. */
  void awaitMessageAfter(Runnable action) {
    driver.executeScript("document.getElementById('message').replaceChildren()");
    action.run();
    await(() -> !text("#message").isEmpty() || !all("dialog[open]").isEmpty());
    settle();
  }

  /** Drags a file from the disk onto an element, through Chromium's own handling of input. */
  void drop(String selector, Path file) {
    var box = one(selector).getRect();
    Map<String, Object> data =
        Map.of("items", List.of(), "files", List.of(file.toString()), "dragOperationsMask", 1);
    awaitMessageAfter(
        () -> {
          for (String type : List.of("dragEnter", "dragOver", "drop")) {
            devTools(
                "Input.dispatchDragEvent",
                Map.of("type", type, "x", box.x + 20, "y", box.y + 20, "data", data));
          }
        });
  }

  void resize(int width, int height) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  void devTools(String command, Map<String, Object> parameters) {
    ((ChromeDriver) driver).executeCdpCommand(command, parameters);
  }

  /** Returns the file of this name that an action downloads. */
  Path download(String name, Runnable action) throws IOException {
    Path file = downloads.resolve(name);
    Files.deleteIfExists(file);
    action.run();
    await(() -> file.toFile().length() > 0);
    return file;
  }

  /** Returns whether all of an element is in the window, with nothing in front of its middle. */
  boolean isInView(WebElement element) {
    return (Boolean)
        driver.executeScript(
            """
            const { left, top, right, bottom } = arguments[0].getBoundingClientRect();
            return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1
              && arguments[0].contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
            """,
            element);
  }

  @Override
  public void close() {
    driver.quit();
  }
}

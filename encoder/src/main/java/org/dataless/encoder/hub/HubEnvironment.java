package org.dataless.encoder.hub;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.dataless.index.BadInputException;

/** The environment variables of Hugging Face's own client, with its defaults. */
record HubEnvironment(Map<String, String> variables) {
  private static final int DEFAULT_SECONDS = 10;

  URI endpoint() {
    String address = first("https://huggingface.co", "HF_ENDPOINT").replaceFirst("/*$", "/");
    if (!address.matches("https?://[\\w.:\\[\\]-]+/[\\w./~%-]*")) {
      throw new BadInputException("HF_ENDPOINT must be an address, such as https://huggingface.co");
    }
    return URI.create(address);
  }

  Path cache() {
    return path(home().resolve("hub"), "HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE");
  }

  private Path home() {
    Path caches = path(Path.of(System.getProperty("user.home"), ".cache"), "XDG_CACHE_HOME");
    return path(caches.resolve("huggingface"), "HF_HOME");
  }

  /** Returns the user's token, or the empty string. */
  String token() throws IOException {
    if (isOn("HF_HUB_DISABLE_IMPLICIT_TOKEN")) {
      return "";
    }
    String token = first("", "HF_TOKEN", "HUGGING_FACE_HUB_TOKEN");
    Path file = path(home().resolve("token"), "HF_TOKEN_PATH");
    token = token.isEmpty() && Files.isReadable(file) ? Files.readString(file) : token;
    return token.replaceAll("\\s", "");
  }

  boolean offline() {
    return isOn("HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE");
  }

  boolean showsProgress() {
    return !isOn("HF_HUB_DISABLE_PROGRESS_BARS");
  }

  int timeoutMillis() {
    String seconds = first("", "HF_HUB_DOWNLOAD_TIMEOUT");
    return 1000 * (seconds.matches("[1-9]\\d{0,5}") ? Integer.parseInt(seconds) : DEFAULT_SECONDS);
  }

  private boolean isOn(String... names) {
    return first("", names).matches("(?i)1|on|yes|true");
  }

  private Path path(Path otherwise, String... names) {
    String value = first(otherwise.toString(), names);
    return Path.of(
        value.startsWith("~/") ? System.getProperty("user.home") + value.substring(1) : value);
  }

  private String first(String otherwise, String... names) {
    return Stream.of(names)
        .map(name -> variables.getOrDefault(name, ""))
        .filter(value -> !value.isEmpty())
        .findFirst()
        .orElse(otherwise);
  }
}

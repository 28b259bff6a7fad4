package org.dataless.encoder.hub;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * One file of the hub. As in Hugging Face's own client, its commit and hash come from a HEAD
 * request, because a mirror may give them nowhere else. HttpURLConnection serves because it can
 * time out in mid-body.
 */
final class HubFile {
  private static final int REDIRECTS = 10;
  private static final int MEGABYTE = 1_000_000;

  private final HubEnvironment environment;
  private final URI address;
  private final int status;
  private final String commit;

  /** For a large file, its SHA-256. */
  private final String etag;

  /** Asks about a path of the hub. */
  HubFile(HubEnvironment environment, String path) throws IOException {
    this.environment = environment;
    address = environment.endpoint().resolve(path);
    HttpURLConnection answer = request("HEAD");
    status = answer.getResponseCode() / 100 == 3 ? 200 : answer.getResponseCode();
    commit = header(answer, "X-Repo-Commit");
    String linked = header(answer, "X-Linked-Etag");
    etag = (linked.isEmpty() ? header(answer, "ETag") : linked).replaceAll("^W/|\"", "");
  }

  /** Follows redirects. A HEAD request stops short of the server that stores the file. */
  private HttpURLConnection request(String method) throws IOException {
    URI next = address;
    for (int hops = 0; hops < REDIRECTS; hops++) {
      HttpURLConnection answer = connect(method, next);
      if (answer.getResponseCode() / 100 != 3) {
        return answer;
      }
      URI target = next.resolve(header(answer, "Location"));
      if (method.equals("HEAD") && !header(answer, "X-Repo-Commit").isEmpty()) {
        return answer;
      }
      answer.disconnect();
      if (!"https".equals(target.getScheme()) && !next.getScheme().equals(target.getScheme())) {
        throw new IOException("it redirects to an insecure address");
      }
      next = target;
    }
    throw new IOException("it redirects in a circle");
  }

  private HttpURLConnection connect(String method, URI target) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) target.toURL().openConnection();
    connection.setRequestMethod(method);
    connection.setInstanceFollowRedirects(false);
    connection.setConnectTimeout(environment.timeoutMillis());
    connection.setReadTimeout(environment.timeoutMillis());
    connection.setRequestProperty("User-Agent", "dataless");
    connection.setRequestProperty("Accept", "*/*");
    boolean isHub = Objects.equals(target.getAuthority(), address.getAuthority());
    String token = isHub ? environment.token() : "";
    if (!token.isEmpty()) {
      connection.setRequestProperty("Authorization", "Bearer " + token);
    }
    return connection;
  }

  private static String header(HttpURLConnection answer, String name) {
    return Objects.requireNonNullElse(answer.getHeaderField(name), "");
  }

  /** Returns the HTTP status, which is 200 if the file exists. */
  int status() {
    return status;
  }

  /** Returns the commit that the revision stands for. */
  String commit() throws IOException {
    if (!commit.matches(Hub.COMMIT)) {
      throw new IOException("the answer names no commit, so it is not the hub's");
    }
    return commit;
  }

  /** Writes the file whole and verified, or not at all. */
  void saveAs(Path file, Consumer<String> progress) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    Path part = file.resolveSibling(UUID.randomUUID() + ".incomplete");
    part.toFile().deleteOnExit();
    HttpURLConnection answer = request("GET");
    try {
      if (answer.getResponseCode() != 200) {
        throw new IOException("it answered " + answer.getResponseCode());
      }
      String found;
      try (InputStream in = answer.getInputStream();
          OutputStream out = Files.newOutputStream(part)) {
        found = copy(in, out, answer.getContentLengthLong(), progress);
      }
      if (etag.length() == found.length() && !etag.equals(found)) {
        throw new IOException(file.getFileName() + " arrived damaged: its SHA-256 is wrong");
      }
      Files.move(part, file, ATOMIC_MOVE);
    } finally {
      answer.disconnect();
      Files.deleteIfExists(part);
    }
  }

  /** Copies the body, reports each tenth of a large one, and returns its SHA-256. */
  private static String copy(
      InputStream in, OutputStream out, long total, Consumer<String> progress) throws IOException {
    MessageDigest digest = sha256();
    long step = Math.max(total / 10, 10 * MEGABYTE);
    long done = 0;
    byte[] buffer = new byte[1 << 16];
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      out.write(buffer, 0, count);
      digest.update(buffer, 0, count);
      done += count;
      if (done / step > (done - count) / step) {
        progress.accept(done / MEGABYTE + (total < 0 ? "" : " of " + total / MEGABYTE) + " MB");
      }
    }
    if (done < total) {
      throw new IOException("the connection closed after %s of %s bytes".formatted(done, total));
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}

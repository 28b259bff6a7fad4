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

/** The hub's answer for one file. HttpURLConnection serves because it can time out in mid-body. */
final class HubRequest implements AutoCloseable {
  private static final int REDIRECTS = 10;
  private static final int MEGABYTE = 1_000_000;

  private HttpURLConnection connection;
  private String commit = "";

  /** For a large file, its SHA-256. */
  private String etag = "";

  /** Asks for a path of the hub, and follows it to the server that stores the file. */
  HubRequest(HubEnvironment environment, String path) throws IOException {
    URI address = environment.endpoint().resolve(path);
    connection = connect(environment, address);
    for (int hops = 0; ; hops++) {
      boolean redirected = connection.getResponseCode() / 100 == 3;
      commit = commit.isEmpty() ? header("X-Repo-Commit") : commit;
      etag = etag.isEmpty() ? header("X-Linked-Etag") : etag;
      // The store's own ETag is another kind of hash.
      etag = etag.isEmpty() && hops == 0 && !redirected ? header("ETag") : etag;
      if (!redirected || hops == REDIRECTS) {
        return;
      }
      URI next = address.resolve(header("Location"));
      if (!"https".equals(next.getScheme()) && !address.getScheme().equals(next.getScheme())) {
        throw new IOException("the hub redirects to an insecure address");
      }
      connection.disconnect();
      address = next;
      connection = connect(environment, address);
    }
  }

  private static HttpURLConnection connect(HubEnvironment environment, URI address)
      throws IOException {
    HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
    connection.setInstanceFollowRedirects(false);
    connection.setConnectTimeout(environment.timeoutMillis());
    connection.setReadTimeout(environment.timeoutMillis());
    connection.setRequestProperty("User-Agent", "dataless/0.1");
    connection.setRequestProperty("Accept", "*/*");
    boolean isHub = Objects.equals(address.getAuthority(), environment.endpoint().getAuthority());
    String token = isHub ? environment.token() : "";
    if (!token.isEmpty()) {
      connection.setRequestProperty("Authorization", "Bearer " + token);
    }
    return connection;
  }

  private String header(String name) {
    return Objects.requireNonNullElse(connection.getHeaderField(name), "");
  }

  int status() throws IOException {
    return connection.getResponseCode();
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
    try {
      String found;
      try (InputStream in = connection.getInputStream();
          OutputStream out = Files.newOutputStream(part)) {
        found = copy(in, out, progress);
      }
      String expected = etag.replaceAll("^W/|\"", "");
      if (expected.length() == found.length() && !expected.equals(found)) {
        throw new IOException(file.getFileName() + " arrived damaged: its SHA-256 is wrong");
      }
      Files.move(part, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(part);
    }
  }

  /** Copies the body, reports each tenth of a large one, and returns its SHA-256. */
  private String copy(InputStream in, OutputStream out, Consumer<String> progress)
      throws IOException {
    MessageDigest digest = sha256();
    long total = connection.getContentLengthLong();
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

  @Override
  public void close() {
    connection.disconnect();
  }
}

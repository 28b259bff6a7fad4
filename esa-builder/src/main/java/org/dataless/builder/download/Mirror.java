package org.dataless.builder.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.dataless.builder.run.Progress;

/**
 * A server of dumps, asked over one connection at a time. It waits and tries again when the server
 * is busy or the connection drops. HttpURLConnection serves because it can time out in mid-body.
 */
final class Mirror {

  private static final int TIMEOUT_MILLIS = 60_000;
  private static final int ATTEMPTS = 8;
  private static final int REDIRECTS = 10;
  private static final int LONGEST_PAGE = 1 << 25;
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(15);

  private final URI base;
  private final String userAgent;
  private final Progress progress;
  private final IOConsumer<Duration> pause;
  private boolean reached;

  /** An answer that asking again would not change. */
  static final class RefusedException extends IOException {
    private static final long serialVersionUID = 1L;

    RefusedException(String message) {
      super(message);
    }
  }

  private static final class BusyException extends IOException {
    private static final long serialVersionUID = 1L;
    final Duration retryAfter;

    BusyException(int status, Duration retryAfter) {
      super("the server answered " + status);
      this.retryAfter = retryAfter;
    }
  }

  Mirror(URI base, String contact, Progress progress, IOConsumer<Duration> pause) {
    // The form of Wikimedia's User-Agent policy: client/version (contact) library/version.
    userAgent =
        "dataless/0.2 %sJava/%s"
            .formatted(contact.isEmpty() ? "" : "(" + contact + ") ", Runtime.version().feature());
    this.base = URI.create(base.toString().replaceFirst("/*$", "/"));
    this.progress = progress;
    this.pause = pause;
  }

  static void sleep(Duration time) throws InterruptedIOException {
    try {
      Thread.sleep(time.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted");
    }
  }

  URI address(String path) {
    return base.resolve(path);
  }

  /** Returns a listing or a status file, or nothing if the server has none. */
  Optional<String> page(String path) throws IOException {
    return patiently(
        path,
        () -> 0,
        () -> {
          HttpURLConnection answer = request("GET", path, 0);
          try (InputStream in = answer.getInputStream()) {
            byte[] bytes = in.readNBytes(LONGEST_PAGE);
            checkWhole(bytes.length, Math.min(LONGEST_PAGE, answer.getContentLengthLong()));
            return Optional.of(new String(bytes, UTF_8));
          } catch (FileNotFoundException e) {
            return Optional.empty();
          }
        });
  }

  /** Returns a file's size, or 0 if the server does not say. */
  long size(String path) throws IOException {
    return patiently(
        path,
        () -> 0,
        () -> {
          HttpURLConnection answer = request("HEAD", path, 0);
          return answer.getResponseCode() == 200 ? Math.max(0, answer.getContentLengthLong()) : 0;
        });
  }

  /** Fetches whatever a local file still lacks. */
  void complete(String path, FileChannel file, String step) throws IOException {
    try {
      patiently(path, () -> locally(file::size), () -> fetchRest(path, file, step));
    } catch (UncheckedIOException disk) {
      throw disk.getCause();
    }
  }

  private long fetchRest(String path, FileChannel file, String step) throws IOException {
    long held = locally(file::size);
    HttpURLConnection answer = request("GET", path, held);
    int status = answer.getResponseCode();
    if (status == 416) {
      // There is no more. The checksum will tell whether what we hold is right.
      return held;
    } else if (status == 404) {
      throw new RefusedException(address(path) + ": listed by the server, but not there (404)");
    }
    long position = status == 206 ? held : 0;
    String range = String.valueOf(answer.getHeaderField("Content-Range"));
    if (status == 206 && !range.startsWith("bytes " + held + "-")) {
      throw new RefusedException(address(path) + ": asked for byte " + held + ", and got " + range);
    }
    long total =
        range.matches(".*/\\d{1,18}")
            ? Long.parseLong(range.replaceFirst(".*/", ""))
            : answer.getContentLengthLong();
    if (position == 0) {
      locally(() -> file.truncate(0));
    }
    progress.start(step, Math.max(0, total));
    progress.advance(position);
    byte[] buffer = new byte[1 << 16];
    try (InputStream in = answer.getInputStream()) {
      for (int count; (count = in.read(buffer)) >= 0; position += count) {
        ByteBuffer bytes = ByteBuffer.wrap(buffer, 0, count);
        for (long start = position; bytes.hasRemaining(); ) {
          locally(() -> file.write(bytes, start + bytes.position()));
        }
        progress.advance(count);
      }
    }
    checkWhole(position, total);
    return position;
  }

  /** A full disk must not pass for a dropped connection. */
  private static <T> T locally(IOSupplier<T> action) {
    return action.asSupplier().get();
  }

  private static void checkWhole(long received, long promised) throws IOException {
    if (received < promised) {
      throw new IOException("the connection dropped at byte " + received + " of " + promised);
    }
  }

  /** Gives up only after several attempts in a row have brought nothing new. */
  private <T> T patiently(String path, LongSupplier held, IOSupplier<T> attempt)
      throws IOException {
    long most = held.getAsLong();
    for (int failures = 0; ; failures++) {
      try {
        return attempt.get();
      } catch (RefusedException e) {
        throw e;
      } catch (IOException e) {
        if (!reached) {
          throw new IOException("Cannot reach " + base + ": " + e + ". --mirror names another.", e);
        } else if (held.getAsLong() > most) {
          most = held.getAsLong();
          failures = 0;
        }
        Duration wait = Duration.ofSeconds(1L << failures);
        if (e instanceof BusyException busy && busy.retryAfter.compareTo(wait) > 0) {
          wait = busy.retryAfter;
        }
        if (failures + 1 == ATTEMPTS || wait.compareTo(LONGEST_WAIT) > 0) {
          throw new IOException(
              address(path) + ": " + e.getMessage() + ". Run again later to resume.", e);
        }
        progress.note(
            address(path) + ": " + e.getMessage() + ". Waiting " + wait.toSeconds() + " s.");
        pause.accept(wait);
      }
    }
  }

  /** Returns an answer with the status 200, 206, 404 or 416, or one that HEAD is not supported. */
  private HttpURLConnection request(String method, String path, long from) throws IOException {
    URI uri = address(path);
    for (int hops = 0; hops <= REDIRECTS; hops++) {
      HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection();
      // It would not follow a redirect from http to https.
      connection.setInstanceFollowRedirects(false);
      connection.setRequestMethod(method);
      connection.setConnectTimeout(TIMEOUT_MILLIS);
      connection.setReadTimeout(TIMEOUT_MILLIS);
      connection.setRequestProperty("User-Agent", userAgent);
      if (from > 0) {
        connection.setRequestProperty("Range", "bytes=" + from + "-");
      }
      int status = connection.getResponseCode();
      reached = true;
      boolean noHead = method.equals("HEAD") && (status == 405 || status == 501);
      if (status == 200 || status == 206 || status == 404 || status == 416 || noHead) {
        return connection;
      }
      String location = connection.getHeaderField("Location");
      Duration retryAfter = retryAfter(connection);
      connection.disconnect();
      if (status == 429 || status == 408 || status >= 500) {
        throw new BusyException(status, retryAfter);
      } else if (status / 100 != 3 || location == null) {
        throw new RefusedException(
            uri
                + ": the server refused ("
                + status
                + "). "
                + (status == 403 ? "It may want a --contact. " : "")
                + "--mirror names another.");
      }
      uri = follow(uri, location);
    }
    throw new RefusedException(address(path) + ": redirects more than " + REDIRECTS + " times");
  }

  private static Duration retryAfter(HttpURLConnection answer) {
    long now = System.currentTimeMillis();
    int seconds = answer.getHeaderFieldInt("Retry-After", -1);
    return seconds >= 0
        ? Duration.ofSeconds(seconds)
        : Duration.ofMillis(answer.getHeaderFieldDate("Retry-After", now) - now);
  }

  private static URI follow(URI from, String location) throws RefusedException {
    try {
      URI to = from.resolve(location);
      if (to.getHost() != null
          && ("https".equals(to.getScheme()) || from.getScheme().equals(to.getScheme()))) {
        return to;
      }
    } catch (IllegalArgumentException malformed) {
      // Refused below, like any address that is less safe than the one before it.
    }
    throw new RefusedException(from + ": redirects to " + location + ", which is not followed");
  }
}

package org.dataless.builder.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

/** A loopback server with Wikimedia's layout, its rule on user agents, and scripted mishaps. */
final class DumpServer implements AutoCloseable {
  final Map<String, byte[]> files = new ConcurrentSkipListMap<>();

  /** Each answers one request for a dump's file, in place of the right answer. */
  final Queue<HttpHandler> mishaps = new ConcurrentLinkedQueue<>();

  /** The Range header of each request for a dump's file. */
  final List<String> ranges = new CopyOnWriteArrayList<>();

  /** The statuses of the paths that start with each key. */
  final Map<String, Integer> refusals = new ConcurrentSkipListMap<>();

  volatile String userAgent = "";
  private final HttpServer server;

  DumpServer() throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  URI address() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/pub");
  }

  void addClassic(String date, String status, byte[] dump) {
    String name = "testwiki-" + date + "-pages-articles-multistream.xml.bz2";
    String index = name.replace(".xml", "-index.txt");
    String folder = "/pub/testwiki/" + date + "/";
    files.put(folder + name, dump);
    put(
        folder + "dumpstatus.json",
        """
        {"jobs": {"articlesmultistreamdump": {"status": "%s", "files": {
          "%s": {"size": %s, "sha1": "%s"}, "%s": {"sha1": "0"}}}}, "version": "0.8"}"""
            .formatted(status, name, dump.length, DigestUtils.sha1Hex(dump), index));
  }

  void addExport(String date, boolean complete, byte[]... parts) {
    String folder = "/pub/other/mediawiki_content_current/testwiki/" + date + "/xml/bzip2/";
    StringBuilder sums = new StringBuilder();
    for (int i = 0; i < parts.length; i++) {
      String name = "testwiki-" + date + "-p" + i + ".xml.bz2";
      files.put(folder + name, parts[i]);
      sums.append(DigestUtils.sha256Hex(parts[i]) + "  " + name + "\n");
    }
    if (complete) {
      put(folder + "SHA256SUMS", sums.toString());
    }
  }

  void put(String path, String text) {
    files.put(path, text.getBytes(UTF_8));
  }

  static HttpHandler status(int status, String header, String value) {
    return exchange -> {
      exchange.getResponseHeaders().set(header, value);
      exchange.sendResponseHeaders(status, -1);
    };
  }

  /** Promises a whole file, sends some of it and hangs up. */
  static HttpHandler sending(byte[] file, int count) {
    return exchange -> {
      exchange.sendResponseHeaders(200, file.length);
      exchange.getResponseBody().write(file, 0, count);
      exchange.getResponseBody().flush();
    };
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath().replace("/moved", "");
      String range = exchange.getRequestHeaders().getFirst("Range");
      boolean head = exchange.getRequestMethod().equals("HEAD");
      userAgent = exchange.getRequestHeaders().getFirst("User-Agent");
      String refused = refusals.keySet().stream().filter(path::startsWith).findAny().orElse(null);
      if (path.endsWith(".bz2") && !head) {
        ranges.add(String.valueOf(range));
      }
      byte[] body = path.endsWith("/") ? listing(path) : files.get(path);
      int from = range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
      if (!userAgent.startsWith("dataless/")) {
        exchange.sendResponseHeaders(403, -1);
      } else if (refused != null) {
        exchange.sendResponseHeaders(refusals.get(refused), -1);
      } else if (head) {
        exchange.getResponseHeaders().set("Content-Length", "" + (body == null ? 0 : body.length));
        exchange.sendResponseHeaders(200, -1);
      } else if (path.endsWith(".bz2") && !mishaps.isEmpty()) {
        mishaps.remove().handle(exchange);
      } else if (body == null || body.length == 0 || from >= body.length) {
        exchange.sendResponseHeaders(from > 0 ? 416 : 404, -1);
      } else {
        if (range != null) {
          String sent = "bytes %s-%s/%s".formatted(from, body.length - 1, body.length);
          exchange.getResponseHeaders().set("Content-Range", sent);
        }
        exchange.sendResponseHeaders(range == null ? 200 : 206, body.length - from);
        exchange.getResponseBody().write(body, from, body.length - from);
      }
    }
  }

  private byte[] listing(String folder) {
    return files.keySet().stream()
        .filter(path -> path.startsWith(folder))
        .map(path -> path.substring(folder.length()).split("/", 2)[0])
        .map(name -> "<a href=\"../\">../</a> <a href=\"" + name + "/\">" + name + "/</a>\n")
        .collect(Collectors.joining())
        .getBytes(UTF_8);
  }

  @Override
  public void close() {
    server.stop(0);
  }
}

package org.dataless.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;

/** The files that are served as they are: the workbench, and the description of the API. */
final class StaticFiles {
  private static final List<String> SCRIPTS =
      List.of(
          ("compare dom files history label-editor label-set names options reasons results scoring"
                  + " service storage store suggestions text-list work workbench")
              .split(" ", -1));

  private StaticFiles() {}

  static void addTo(Router router) {
    add(router, "/openapi.json", "openapi.json", Reply.JSON);
    add(router, "/", "workbench/index.html", "text/html; charset=utf-8");
    add(router, "/workbench.css", "workbench/workbench.css", "text/css; charset=utf-8");
    add(router, "/icon.svg", "workbench/icon.svg", "image/svg+xml");
    for (String script : SCRIPTS) {
      String path = "/" + script + ".js";
      add(router, path, "workbench" + path, "text/javascript; charset=utf-8");
    }
  }

  private static void add(Router router, String path, String resource, String type) {
    try (InputStream in =
        Objects.requireNonNull(StaticFiles.class.getResourceAsStream(resource), resource)) {
      Reply file = new Reply(type, ByteBuffer.wrap(in.readAllBytes()));
      router.get(path, () -> file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package org.dataless.server;

import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;

/** Refuses what another site's page makes a browser send, directly or by DNS rebinding. */
final class OriginGuard {
  /** Nobody can point an address elsewhere, as they can a name of their own. */
  private static final Pattern ADDRESS = Pattern.compile("\\d+\\.\\d+\\.\\d+\\.\\d+|\\[.*]");

  private final Set<String> names = new HashSet<>(Set.of("localhost", "127.0.0.1"));

  OriginGuard(Collection<String> hostNames) {
    hostNames.forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
  }

  void check(Request request) {
    String host = Request.getServerName(request).toLowerCase(Locale.ROOT);
    if (!names.contains(host) && !ADDRESS.matcher(host).matches()) {
      throw new RefusalException(
          HttpStatus.FORBIDDEN_403,
          "the service does not answer to the name '%s'. Start it with --allow-host %s"
              .formatted(host, host));
    }
    if (isFromAnotherOrigin(request.getHeaders()) && !followsLinkToWorkbench(request)) {
      throw new RefusalException(
          HttpStatus.FORBIDDEN_403, "a page from another origin may not use this");
    }
  }

  private static boolean isFromAnotherOrigin(HttpFields headers) {
    String site = headers.get("Sec-Fetch-Site");
    if (site != null) {
      return !site.equals("same-origin") && !site.equals("none");
    }
    // Browsers send the header above only to loopback and over TLS.
    String origin = headers.get(HttpHeader.ORIGIN);
    return origin != null && !origin.endsWith("://" + headers.get(HttpHeader.HOST));
  }

  private static boolean followsLinkToWorkbench(Request request) {
    return request.getMethod().equals("GET")
        && "/".equals(Request.getPathInContext(request))
        && "document".equals(request.getHeaders().get("Sec-Fetch-Dest"));
  }
}

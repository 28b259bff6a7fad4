package org.dataless.builder.clean;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What became of a page. Every page that is read ends as exactly one of these. */
public enum PageOutcome {
  CONCEPT("became concepts"),
  OTHER_NAMESPACE("in other namespaces"),
  REDIRECT("redirects"),
  EMPTY("with no title or no text"),
  DISAMBIGUATION("disambiguations"),
  LIST("lists"),
  DATE("dates"),
  DUPLICATE("with another's title"),
  STUB("stubs"),
  SURPLUS("past --max-concepts");

  private final String phrase;

  PageOutcome(String phrase) {
    this.phrase = phrase;
  }

  /** Returns a line such as "12 pages: 9 became concepts, 3 redirects". */
  public static String account(Map<PageOutcome, Long> counts) {
    long pages = counts.values().stream().mapToLong(Long::longValue).sum();
    return new TreeMap<>(counts)
        .entrySet().stream()
            .map(e -> String.format(Locale.ROOT, "%,d %s", e.getValue(), e.getKey().phrase))
            .collect(
                Collectors.joining(
                    ", ",
                    String.format(Locale.ROOT, "%,d pages%s", pages, pages > 0 ? ": " : ""),
                    ""));
  }
}

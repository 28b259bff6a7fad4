package org.dataless.builder.concept;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.dataless.builder.corpus.ArticleIndex;

/** A chosen article, with the glossary entries of its title and the names that links give it. */
final class ChosenArticle {
  /** Enough for some forty names, and a bound on memory whatever the link graph. */
  private static final int LONGEST_NAMES = 600;

  final List<ArticleIndex.Entry> entries = new ArrayList<>(1);
  private final StringBuilder names = new StringBuilder(1).append('\n');

  String title() {
    return entries.get(0).title();
  }

  boolean isGlossaryEntry() {
    return entries.stream().anyMatch(ArticleIndex.Entry::glossary);
  }

  /** Adds a redirect's title. Misspellings abound there, so they get only half of the room. */
  void addRedirect(String title) {
    add(title, LONGEST_NAMES / 2);
  }

  void addAnchor(String anchor) {
    add(anchor, LONGEST_NAMES);
  }

  private void add(String name, int room) {
    if (!name.isEmpty() && names.length() + name.length() < room) {
      String line = name.toLowerCase(Locale.ROOT) + "\n";
      if (names.indexOf("\n" + line) < 0) {
        names.append(line);
      }
    }
  }

  /** Returns each distinct name on a line. */
  String names() {
    return names.toString();
  }
}

package org.dataless.builder.source;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One record of a source, as it was written.
 *
 * @param redirect the title that this page forwards to, if it does
 * @param incomingLinks the number of links to this page, where the source counts them
 */
public record Page(
    Site site, String title, String text, Kind kind, @Nullable String redirect, int incomingLinks) {

  /** The most characters in a page's text. MediaWiki allows two million bytes. */
  public static final int LONGEST_TEXT = 20_000_000;

  /** The most characters in a title. MediaWiki allows 255 bytes. */
  public static final int LONGEST_TITLE = 1000;

  /** What a page holds. */
  public enum Kind {
    /** A wiki's article, with its markup. */
    WIKITEXT,
    /** A wiki's article, as plain text. */
    EXTRACT,
    /** A page that its source marks as a disambiguation. */
    DISAMBIGUATION,
    /** A page outside the wiki's main namespace. */
    OTHER_NAMESPACE,
    /** An entry of the user's own, which is a concept however short it is. */
    GLOSSARY
  }

  /**
   * Where a page is from.
   *
   * @param language its language's code, or "" if the source does not say
   * @param namespaces the names of the wiki's namespaces, in lower case
   * @param edition which Wikipedia the source shows it to be, such as "de" or "simple"; else ""
   */
  public record Site(String language, Set<String> namespaces, String edition) {
    static final Site OWN = new Site("", Set.of(), "");

    private static final Pattern WIKIPEDIA =
        Pattern.compile("(?:https?:)?//([a-z-]{2,20})\\.(?:m\\.)?wikipedia\\.org(?:/|$)");

    /** A language's code and "wiki", unlike "commonswiki" or "enwikibooks". */
    private static final Pattern DATABASE = Pattern.compile("([a-z]{2,3}(_[a-z]+)*|simple)wiki");

    /** Returns the site of a page with this address, which may be empty. */
    static Site of(String url) {
      Matcher wikipedia = WIKIPEDIA.matcher(url.strip());
      return wikipedia.lookingAt()
          ? new Site(wikipedia.group(1), Set.of(), wikipedia.group(1))
          : OWN;
    }

    /** Returns the edition whose database Wikimedia gives this name, or "". */
    static String editionOf(String database) {
      Matcher name = DATABASE.matcher(database);
      return name.matches() ? name.group(1).replace('_', '-') : "";
    }

    /** Returns whether it is Wikipedia, whose licence then covers the model. */
    public boolean wikipedia() {
      return !edition.isEmpty();
    }
  }

  static Page entry(String title, String text) {
    return new Page(Site.OWN, title, text, Kind.GLOSSARY, null, 0);
  }
}

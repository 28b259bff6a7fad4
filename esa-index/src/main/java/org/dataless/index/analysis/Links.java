package org.dataless.index.analysis;

import java.util.Locale;
import java.util.Set;

/** Finds the web addresses, mail addresses and handles in one text, in linear time. */
final class Links {
  /** Endings that mark a host's name even with no path after it. */
  private static final Set<String> COMMON_DOMAINS =
      Set.of("com", "org", "net", "edu", "gov", "mil", "io", "info", "biz", "uk", "de", "fr", "au");

  private static final Set<String> NEWER_DOMAINS =
      Set.of("app", "dev", "xyz", "eu", "site", "online", "shop", "blog", "news", "link", "gle");
  private static final Set<String> COUNTRIES = Set.of(Locale.getISOCountries());

  /** Words of links that say nothing about where they lead. */
  private static final Set<String> PLUMBING =
      Set.of("http", "https", "ftp", "www", "mailto", "index", "html", "htm", "php", "asp", "aspx");

  private final String text;

  /** No word before this offset begins a link, unless a scheme does. */
  private int plainUntil;

  /** The ending of the last host's name that is a part of its sentence, as in "Amazon.com". */
  private int ending = -1;

  Links(String text) {
    this.text = text;
  }

  /** Returns the offset after the link that begins with a word, or -1. */
  int endOfLink(int start, int wordEnd) {
    if (text.charAt(wordEnd) == ':') {
      boolean scheme =
          text.startsWith("://", wordEnd)
              || text.regionMatches(true, start, "mailto:", 0, 7)
              || text.startsWith("cid:", start)
              || text.startsWith("data:image/", start);
      return scheme ? endOfAddress(wordEnd) : -1;
    }
    if (start < plainUntil) {
      return -1;
    }
    int end = endOfName(start);
    plainUntil = end;
    if (text.startsWith("@", end)) {
      int host = endOfName(end + 1);
      return lastDot(end, host) > 0 ? host : -1;
    }
    int dot = lastDot(start, end);
    if (dot < 0 || Names.isDotNet(text, dot)) {
      return -1;
    }
    boolean path = text.startsWith("/", end) || isPortOrQuery(end);
    if (!Words.isAsciiLetter(text, dot + 1)) {
      boolean numeric =
          path && text.substring(start, end).chars().filter(c -> c == '.').count() == 3;
      return numeric ? endOfAddress(end) : -1;
    }
    String domain = text.substring(dot + 1, end);
    boolean common = COMMON_DOMAINS.contains(path ? domain.toLowerCase(Locale.ROOT) : domain);
    if (text.regionMatches(true, start, "www.", 0, 4)
        || (path && (common || isDomain(domain)))
        || (common && !isInSentence(start))) {
      return endOfAddress(end);
    }
    ending = common ? dot + 1 : ending;
    return -1;
  }

  /** Returns whether the word at an offset is the "com" of a name such as "Amazon.com". */
  boolean isEnding(int start) {
    return start == ending;
  }

  /** Returns the offset after the handle that begins with the "@" at an offset, or -1. */
  int endOfHandle(int at) {
    boolean named = Words.isAsciiLetter(text, at + 1) || text.startsWith("_", at + 1);
    return named && (at == 0 || !Words.beginsAt(text, at - 1)) ? endOfName(at + 1) : -1;
  }

  /** Returns the offset after the target of a Markdown link, from the "]" before it, or -1. */
  int endOfTarget(int at) {
    if (!text.startsWith("](", at)) {
      return -1;
    }
    int end = endOfAddress(at + 1);
    int close = end - 1;
    while (close > at && text.charAt(close) != ')') {
      close--;
    }
    return close > at ? close + 1 : -1;
  }

  /** Returns whether a normalised word of a link may say what the link is about. */
  static boolean isTelling(String word) {
    return word.length() > 2 && !PLUMBING.contains(word) && !COMMON_DOMAINS.contains(word);
  }

  private static boolean isDomain(String domain) {
    String capitals = domain.toUpperCase(Locale.ROOT);
    return NEWER_DOMAINS.contains(domain)
        || (!domain.equals(capitals) && COUNTRIES.contains(capitals));
  }

  private boolean isPortOrQuery(int at) {
    return at + 1 < text.length()
        && ((text.charAt(at) == ':' && Character.isDigit(text.charAt(at + 1)))
            || (text.charAt(at) == '?' && Character.isLowerCase(text.charAt(at + 1))));
  }

  /** A host's name with a capital, or straight after a word, is what the sentence speaks of. */
  private boolean isInSentence(int start) {
    return start < 2
        || Character.isUpperCase(text.charAt(start))
        || (text.charAt(start - 1) == ' ' && Words.beginsAt(text, start - 2));
  }

  /** Passes the characters of a host's or a mailbox's name, but no punctuation that follows it. */
  private int endOfName(int from) {
    int at = from;
    while (isNamePart(at) || (isNamePart(at + 1) && ".-+%".indexOf(text.charAt(at)) >= 0)) {
      at++;
    }
    return at;
  }

  private boolean isNamePart(int at) {
    if (at >= text.length()) {
      return false;
    }
    char c = text.charAt(at);
    return c == '_' || (c < 0x0E00 && Words.beginsAt(text, at));
  }

  private int lastDot(int start, int end) {
    int at = end - 1;
    while (at > start && text.charAt(at) != '.') {
      at--;
    }
    return at > start ? at : -1;
  }

  private int endOfAddress(int from) {
    int at = from;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      // From U+2000 come spaces, dashes, quotation marks, emoji, and the scripts without spaces.
      if (c <= ' ' || c == 0xA0 || c >= 0x2000 || c == '<' || c == '>' || c == '"' || c == ']') {
        break;
      }
    }
    return at;
  }
}

package org.dataless.index.analysis;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.analysis.charfilter.HTMLStripCharFilter;

/**
 * Finds the HTML, XML or BBCode tags and the character references in one text, in linear time. A
 * text is seldom known to be HTML, so "a &lt; b" and "List&lt;String&gt;" must stay text.
 */
final class Markup {
  /** What a tag does to the words around it. */
  enum Effect {
    NONE,
    ENDS_LINE,
    OPENS_QUOTE,
    CLOSES_QUOTE
  }

  private static final Set<String> BLOCKS =
      Set.of(
          "br", "p", "div", "li", "ul", "ol", "tr", "table", "hr", "pre", "h1", "h2", "h3", "h4",
          "html", "body");
  private static final Set<String> INLINE = Set.of("b", "i", "u", "em", "strong", "span", "td");
  private static final Set<String> FORUM_CODES =
      Set.of("b", "i", "u", "url", "img", "quote", "code", "color", "size", "font", "list");
  private static final int LONGEST_FORUM_TAG = 300;
  private static final int LONGEST_NAME = 32;

  /** The named references that have been met and exist, which are a few hundred at most. */
  private static final Map<String, Integer> NAMED =
      new ConcurrentHashMap<>(
          Map.of("&amp;", 38, "&lt;", 60, "&gt;", 62, "&quot;", 34, "&apos;", 39, "&nbsp;", 32));

  private final String text;

  /** Where the last closing tag begins, or -1. */
  private final int lastClosing;

  private final int lastForumClosing;

  /** No tag begins before this offset, because one that began earlier never ended. */
  private int plainUntil;

  // Each is searched for to the text's end only once.
  private boolean unclosedComment;
  private boolean unclosedCode;

  private Effect effect = Effect.NONE;
  private int character;

  Markup(String text) {
    this.text = text;
    lastClosing = Math.max(last("</"), last("&lt;/"));
    lastForumClosing = last("[/");
  }

  /** Searching forwards is many times faster, and most texts have none. */
  private int last(String mark) {
    return text.contains(mark) ? text.lastIndexOf(mark) : -1;
  }

  /** Returns the effect of the last tag found. */
  Effect effect() {
    return effect;
  }

  /** Returns the character of the last reference found. */
  int character() {
    return character;
  }

  /**
   * Returns the offset after a tag, or -1 if there is none. A script or a style sheet is part of
   * its opening tag.
   *
   * @param from the offset after the "&lt;"
   * @param closer "&gt;", or its reference if the tag began with one
   */
  int endOfTag(int from, String closer) {
    effect = Effect.NONE;
    if (from < plainUntil) {
      return -1;
    }
    if (text.startsWith("!--", from)) {
      int end = unclosedComment ? -1 : text.indexOf("-->", from);
      unclosedComment = end < 0;
      return end < 0 ? -1 : end + 3;
    }
    if (text.startsWith("![CDATA[", from)) {
      return from + 8;
    }
    boolean closing = text.startsWith("/", from);
    boolean declaration = text.startsWith("!", from) || text.startsWith("?", from);
    int start = closing || declaration ? from + 1 : from;
    int nameEnd = endOfName(start);
    if (nameEnd == start) {
      return -1;
    }
    String name = text.substring(start, nameEnd).toLowerCase(Locale.ROOT);
    boolean paired = closing || lastClosing > from;
    boolean known = BLOCKS.contains(name) || INLINE.contains(name);
    int next = nameEnd;
    while (next < text.length() && text.charAt(next) <= ' ') {
      next++;
    }
    boolean isTag =
        text.startsWith(closer, next)
            ? paired || known
            : text.startsWith("/" + closer, next)
                || (next > nameEnd && (declaration || (paired && known) || hasValue(next)));
    int end = isTag ? endOfAttributes(next, closer) : -1;
    if (end < 0) {
      return -1;
    }
    if (name.equals("blockquote")) {
      effect = closing ? Effect.CLOSES_QUOTE : Effect.OPENS_QUOTE;
    } else if (BLOCKS.contains(name)) {
      effect = Effect.ENDS_LINE;
    }
    boolean code =
        !closing && paired && !unclosedCode && (name.equals("script") || name.equals("style"));
    return code ? endOfCode(end, name) : end;
  }

  /** Returns the offset after a forum's tag, such as [b] or [url=…], from its "[", or -1. */
  int endOfForumTag(int bracket) {
    boolean closing = text.startsWith("/", bracket + 1);
    int start = closing ? bracket + 2 : bracket + 1;
    int at = endOfName(start);
    String name = text.substring(start, at).toLowerCase(Locale.ROOT);
    if (!FORUM_CODES.contains(name) || (!closing && lastForumClosing < at)) {
      return -1;
    }
    int limit = text.startsWith("=", at) ? Math.min(text.length(), at + LONGEST_FORUM_TAG) : at;
    while (at < limit && text.charAt(at) != ']' && text.charAt(at) != '[') {
      at++;
    }
    effect =
        !name.equals("quote") ? Effect.NONE : closing ? Effect.CLOSES_QUOTE : Effect.OPENS_QUOTE;
    return text.startsWith("]", at) ? at + 1 : -1;
  }

  private int endOfName(int start) {
    int at = start;
    while (at - start < LONGEST_NAME
        && (Words.isAsciiLetter(text, at)
            || (at > start
                && at < text.length()
                && "0123456789:-_".indexOf(text.charAt(at)) >= 0))) {
      at++;
    }
    return at;
  }

  private boolean hasValue(int attribute) {
    int end = endOfName(attribute);
    return end > attribute && (text.startsWith("=", end) || text.startsWith(" =", end));
  }

  private int endOfAttributes(int from, String closer) {
    char quote = 0;
    int at = from;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (quote != 0) {
        quote = c == quote ? 0 : quote;
      } else if (text.startsWith(closer, at)) {
        return at + closer.length();
      } else if (c == '<') {
        break;
      } else if ((c == '"' || c == '\'') && text.charAt(at - 1) == '=') {
        quote = c;
      }
    }
    plainUntil = at;
    return -1;
  }

  private int endOfCode(int from, String name) {
    for (int at = text.indexOf("</", from); at >= 0; at = text.indexOf("</", at + 2)) {
      if (text.regionMatches(true, at + 2, name, 0, name.length())) {
        return at;
      }
    }
    unclosedCode = true;
    return from;
  }

  /** Returns the offset after the character reference at an "&amp;", or -1 if there is none. */
  int endOfReference(int start) {
    int limit = Math.min(text.length(), start + 10);
    boolean numeric = text.startsWith("#", start + 1);
    int from = numeric ? start + 2 : start + 1;
    int at = from;
    while (at < limit && text.charAt(at) < 128 && Words.beginsAt(text, at)) {
      at++;
    }
    if (at == from || !text.startsWith(";", at)) {
      return -1;
    }
    character = numeric ? number(from, at) : named(text.substring(start, at + 1));
    return character < 0 ? -1 : at + 1;
  }

  private int number(int from, int to) {
    boolean hex = (text.charAt(from) | 0x20) == 'x';
    int value = 0;
    for (int at = hex ? from + 1 : from; at < to; at++) {
      int digit = Character.digit(text.charAt(at), hex ? 16 : 10);
      if (digit < 0) {
        return -1;
      }
      value = value * (hex ? 16 : 10) + digit;
    }
    return Character.isValidCodePoint(value) ? value : -1;
  }

  private static int named(String reference) {
    Integer known = NAMED.get(reference);
    if (known != null) {
      return known;
    }
    try (Reader decoder = new HTMLStripCharFilter(new StringReader(reference))) {
      int first = decoder.read();
      if (decoder.read() >= 0) {
        return -1;
      }
      NAMED.put(reference, first);
      return first;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

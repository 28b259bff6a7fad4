package org.dataless.builder.clean;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.dataless.builder.source.Disambiguations;

/**
 * Takes the markup that nests out of a page, in one pass: templates, tables, links, tags and
 * comments. wikiclean takes quadratic time over these, joins the words on either side of a
 * template, and loses the rest of a page after one that is not closed.
 */
final class Wikitext {
  private static final int LONGEST_TAG = 1000;
  private static final int LONGEST_LINK = 500;
  private static final int LONGEST_INLINE_TEMPLATE = 2000;
  private static final int LONGEST_NAME = 48;

  /** Tags whose content is not prose. */
  private static final Set<String> OPAQUE =
      Set.of(
          """
          ref references math chem ce gallery imagemap timeline score hiero graph mapframe maplink \
          syntaxhighlight source pre nowiki table style templatedata includeonly inputbox"""
              .split(" ", -1));

  /** Tags that can stand inside a word. */
  private static final Set<String> INLINE = Set.of("b", "i", "u", "em", "strong", "sub", "wbr");

  /** Namespaces that every wiki knows, and the older names for files that dumps do not list. */
  private static final Set<String> HIDDEN =
      Set.of(
          """
          file image media category bild datei kategorie fichier imagen imagem immagine afbeelding \
          grafika ficheiro arquivo изображение картинка 画像"""
              .split(" ", -1));

  private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2,3}(-[a-z-]+)?|simple");
  private static final boolean[] SPECIAL = new boolean[128];

  static {
    "{}[]|<:_".chars().forEach(c -> SPECIAL[c] = true);
  }

  private enum Kind {
    PAGE,
    TEMPLATE,
    TABLE,
    LINK
  }

  /** Something open. {@code block} is the innermost kind, here or outside, that is not a link. */
  private record Frame(Kind kind, Kind block, int textLength, int linkCount) {}

  private final String in;
  private final Set<String> namespaces;
  private final StringBuilder out;
  private final List<Article.Link> links = new ArrayList<>();
  private final Deque<Frame> open = new ArrayDeque<>();
  private final Set<String> neverClosed = new HashSet<>();
  private int templates;
  private boolean disambiguation;

  /** Strips a page, given the lower-case names of its wiki's namespaces. */
  Wikitext(String wikitext, Set<String> namespaces) {
    in = wikitext;
    this.namespaces = namespaces;
    out = new StringBuilder(in.length() / 2);
    open.push(new Frame(Kind.PAGE, Kind.PAGE, 0, 0));
    for (int at = 0; at < in.length(); ) {
      int plain = at;
      while (at < in.length() && (in.charAt(at) >= 128 || !SPECIAL[in.charAt(at)])) {
        at++;
      }
      out.append(in, plain, at);
      at = at < in.length() ? special(at) : at;
    }
  }

  /** Returns what is left. It holds no brackets, braces or tags. */
  String text() {
    return out.toString();
  }

  List<Article.Link> links() {
    return links;
  }

  boolean isDisambiguation() {
    return disambiguation;
  }

  /** Handles the markup at a position, and returns the position after it. */
  private int special(int at) {
    char c = in.charAt(at);
    char next = at + 1 < in.length() ? in.charAt(at + 1) : 0;
    if (c == '{' && next == '{') {
      disambiguation |= templates == 0 && Disambiguations.isTemplate(name(at + 2, "|}"));
      push(Kind.TEMPLATE);
    } else if (c == '}' && next == '}' && templates > 0) {
      discardThrough(Kind.TEMPLATE);
    } else if (c == '[' && next == '[') {
      push(Kind.LINK);
    } else if (c == ']' && next == ']' && open.element().kind() == Kind.LINK) {
      closeLink(open.pop());
    } else if (c == '{' && next == '|' && startsLine(at)) {
      push(Kind.TABLE);
      // If the table is never closed, this marks its attributes as a row to drop.
      out.append("\n|");
    } else if (c == '|'
        && next == '}'
        && open.element().block() == Kind.TABLE
        && !in.startsWith("}}", at + 1)) {
      discardThrough(Kind.TABLE);
    } else if (c == '<') {
      return tag(at);
    } else if (c == ':' && in.startsWith("//", at + 1)) {
      return address(at);
    } else if (c == '_' && next == '_') {
      return magicWord(at);
    } else {
      out.append(c == '|' || c == ':' || c == '_' ? c : ' ');
      return at + 1;
    }
    return at + 2;
  }

  private boolean startsLine(int at) {
    int before = at - 1;
    while (before >= 0 && " \t:".indexOf(in.charAt(before)) >= 0) {
      before--;
    }
    return before < 0 || "\n>}".indexOf(in.charAt(before)) >= 0;
  }

  private String name(int from, String stops) {
    int end = from;
    while (end < in.length() && end - from < LONGEST_NAME && stops.indexOf(in.charAt(end)) < 0) {
      end++;
    }
    return in.substring(from, end);
  }

  private void push(Kind kind) {
    templates += kind == Kind.TEMPLATE ? 1 : 0;
    Kind block = kind == Kind.LINK ? open.element().block() : kind;
    open.push(new Frame(kind, block, out.length(), links.size()));
  }

  private void discardThrough(Kind kind) {
    Frame frame = open.pop();
    while (frame.kind() != kind) {
      frame = open.pop();
    }
    templates -= kind == Kind.TEMPLATE ? 1 : 0;
    if (kind == Kind.TEMPLATE && isInline(frame)) {
      String text = InlineTemplates.text(out.substring(frame.textLength()));
      out.setLength(frame.textLength());
      out.append(' ').append(text).append(' ');
    } else {
      discard(frame);
    }
  }

  private boolean isInline(Frame template) {
    int start = template.textLength();
    int end = start;
    while (end < out.length() && end - start < LONGEST_NAME && "|:".indexOf(out.charAt(end)) < 0) {
      end++;
    }
    return out.length() - start <= LONGEST_INLINE_TEMPLATE
        && InlineTemplates.showsText(out.substring(start, end));
  }

  private void discard(Frame frame) {
    out.setLength(frame.textLength());
    out.append(' ');
    links.subList(frame.linkCount(), links.size()).clear();
  }

  private void closeLink(Frame frame) {
    int start = frame.textLength();
    String link = out.substring(start, Math.min(out.length(), start + LONGEST_LINK));
    int bar = link.indexOf('|');
    String target = bar < 0 ? link : link.substring(0, bar);
    int colon = target.indexOf(':');
    if (colon > 0 && isHidden(target.substring(0, colon).strip(), bar >= 0, link)) {
      discard(frame);
    } else if (link.length() < LONGEST_LINK) {
      String anchor = bar < 0 || bar == link.length() - 1 ? target : link.substring(bar + 1);
      out.setLength(start);
      out.append(anchor);
      // A link to a section names that section, not the article.
      int section = target.indexOf('#');
      links.add(
          section < 0
              ? new Article.Link(target, anchor)
              : new Article.Link(target.substring(0, section), ""));
    }
  }

  private boolean isHidden(String prefix, boolean piped, String link) {
    String name = prefix.toLowerCase(Locale.ROOT);
    return HIDDEN.contains(name)
        || namespaces.contains(name)
        || (piped
            ? link.contains("|thumb") || link.contains("px|")
            : LANGUAGE.matcher(prefix).matches());
  }

  private int tag(int at) {
    if (in.startsWith("<!--", at)) {
      int end = neverClosed.contains("!") ? -1 : in.indexOf("-->", at + 4);
      if (end < 0) {
        neverClosed.add("!");
      }
      return end < 0 ? at + 4 : end + 3;
    }
    boolean closing = in.startsWith("</", at);
    String name = name(at + (closing ? 2 : 1), " \t\n/<>").toLowerCase(Locale.ROOT);
    int end = at + 1;
    while (end < in.length() && end - at < LONGEST_TAG && "<>".indexOf(in.charAt(end)) < 0) {
      end++;
    }
    if (name.isEmpty() || !Character.isLetter(name.charAt(0)) || !in.startsWith(">", end)) {
      out.append(' ');
      return at + 1;
    }
    out.append(INLINE.contains(name) ? "" : " ");
    boolean opens = !closing && in.charAt(end - 1) != '/';
    return opens && OPAQUE.contains(name) ? closingTag(name, end + 1) : end + 1;
  }

  /** Returns the position of an element's closing tag, or {@code from} if it has none. */
  private int closingTag(String name, int from) {
    int at = neverClosed.contains(name) ? -1 : in.indexOf("</", from);
    for (; at >= 0; at = in.indexOf("</", at + 2)) {
      if (name(at + 2, " \t\n<>").equalsIgnoreCase(name)) {
        return at;
      }
    }
    neverClosed.add(name);
    return from;
  }

  /** Drops a web address, whose scheme has already been written. */
  private int address(int colon) {
    int floor = Math.max(open.element().textLength(), out.length() - "https".length());
    while (out.length() > floor && Character.isLetter(out.charAt(out.length() - 1))) {
      out.setLength(out.length() - 1);
    }
    int end = colon;
    while (end < in.length() && in.charAt(end) > ' ' && "[]{}|<".indexOf(in.charAt(end)) < 0) {
      end++;
    }
    return end;
  }

  private int magicWord(int at) {
    String word = name(at + 2, "_ \n");
    int end = at + 2 + word.length();
    disambiguation |= word.equals("DISAMBIG");
    out.append(' ');
    return in.startsWith("__", end) && word.equals(word.toUpperCase(Locale.ROOT))
        ? end + 2
        : at + 2;
  }
}

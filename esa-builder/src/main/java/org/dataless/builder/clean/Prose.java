package org.dataless.builder.clean;

import java.util.regex.Pattern;
import org.wikiclean.WikiClean;

/** Has wikiclean finish what {@link Wikitext} leaves: headings, emphasis and entities. */
final class Prose {
  /** Some of wikiclean's patterns are quadratic, so it sees no more than this at a time. */
  private static final int PIECE = 2000;

  /** An address with no scheme, as links are often labelled. */
  private static final Pattern ADDRESS = Pattern.compile("www\\.\\S+");

  private static final WikiClean CLEANER = new WikiClean.Builder().withFooter(true).build();

  private Prose() {}

  /** Returns the paragraphs outside the page's footers, one a line. */
  static String of(String stripped, String language) {

    StringBuilder prose = new StringBuilder(stripped.length());
    for (String line : Footers.removeFrom(stripped.lines().map(String::strip).toList(), language)) {
      boolean heading = line.startsWith("=");
      // These are the rows of a table or an infobox that was opened or closed by a template.
      if (line.isEmpty() || line.startsWith("|") || line.startsWith("!")) {
        continue;
      }
      // wikiclean reads any two equals signs as a heading, and joins the words around the first.
      line = heading ? line : line.replace('=', ' ');
      line = line.contains("www.") ? ADDRESS.matcher(line).replaceAll(" ") : line;
      if (heading) {
        appendHeading(prose, line);
      } else {
        appendParagraph(prose, line);
      }
      prose.append('\n');
    }
    return prose.toString().strip();
  }

  private static void appendHeading(StringBuilder prose, String line) {
    for (int from = 0, to; from < line.length(); from = to) {
      to = pieceEnd(line, from, from + PIECE / 2);
      prose.append(from > 0 ? " " : "").append(clean(line.substring(from, to)));
    }
  }

  /**
   * wikiclean runs twenty patterns over all that it sees, so it sees just the words that need it.
   */
  private static void appendParagraph(StringBuilder prose, String line) {
    int copied = 0;
    for (int at = 0; at < line.length(); at++) {
      if (line.charAt(at) == '&' || line.startsWith("''", at)) {
        int from = at;
        while (from > Math.max(copied, at - PIECE / 2) && line.charAt(from - 1) != ' ') {
          from--;
        }
        int to = pieceEnd(line, from, at);
        prose.append(line, copied, from).append(clean(line.substring(from, to)));
        copied = to;
        at = to - 1;
      }
    }
    prose.append(line, copied, line.length());
  }

  /** Ends the piece that starts at {@code from} at the first space from {@code earliest} on. */
  private static int pieceEnd(String line, int from, int earliest) {
    int limit = Math.min(line.length(), from + PIECE);
    int end = Math.min(limit, earliest);
    while (end < limit && line.charAt(end) != ' ') {
      end++;
    }
    return end;
  }

  private static String clean(String piece) {
    try {
      // It finds the text only in this envelope, which dumps have not used since 2020.
      return CLEANER.clean("<text xml:space=\"preserve\"> " + piece + "</text>");
    } catch (IllegalArgumentException noSuchCharacter) {
      return clean(piece.replace('&', ' '));
    }
  }
}

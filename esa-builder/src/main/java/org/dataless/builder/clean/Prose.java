package org.dataless.builder.clean;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.wikiclean.WikiClean;

/** Finishes what {@link Wikitext} leaves: headings, emphasis and entities. */
final class Prose {
  /** An address with no scheme, as links are often labelled. */
  private static final Pattern ADDRESS = Pattern.compile("www\\.\\S+");

  private static final Pattern ENTITY = Pattern.compile("&(?:amp;)?#?\\w{1,32}+;");
  private static final int REMEMBERED_ENTITIES = 10_000;
  private static final Map<String, String> ENTITIES = new ConcurrentHashMap<>();
  private static final WikiClean CLEANER = new WikiClean.Builder().withFooter(true).build();

  private Prose() {}

  /** Returns the paragraphs outside the page's footers, one a line. */
  static String of(String stripped, String language) {
    StringBuilder prose = new StringBuilder(stripped.length());
    for (String line : Footers.removeFrom(stripped.lines().map(String::strip).toList(), language)) {
      // These are the rows of a table or an infobox that was opened or closed by a template.
      if (line.isEmpty() || line.startsWith("|") || line.startsWith("!")) {
        continue;
      }
      line = line.replace('=', ' ').replace("'''", "").replace("''", "").strip();
      line = line.contains("www.") ? ADDRESS.matcher(line).replaceAll(" ") : line;
      appendUnescaped(prose, line);
      prose.append('\n');
    }
    return prose.toString().strip();
  }

  private static void appendUnescaped(StringBuilder prose, String line) {
    int copied = 0;
    for (int at = line.indexOf('&'); at >= 0; at = line.indexOf('&', Math.max(at + 1, copied))) {
      Matcher entity = ENTITY.matcher(line).region(at, line.length());
      if (entity.lookingAt()) {
        prose.append(line.substring(copied, at)).append(character(entity.group()));
        copied = entity.end();
      }
    }
    prose.append(line.substring(copied));
  }

  /** wikiclean runs twenty patterns over all that it sees, so it sees each entity once. */
  private static String character(String entity) {
    if (ENTITIES.size() > REMEMBERED_ENTITIES) {
      ENTITIES.clear();
    }
    return ENTITIES.computeIfAbsent(entity, Prose::clean);
  }

  private static String clean(String entity) {
    try {
      // It finds the text only in this envelope, which dumps have not used since 2020.
      String text = CLEANER.clean("<text xml:space=\"preserve\">" + entity + "</text>");
      return text.isEmpty() ? " " : text;
    } catch (IllegalArgumentException noSuchCharacter) {
      return " ";
    }
  }
}

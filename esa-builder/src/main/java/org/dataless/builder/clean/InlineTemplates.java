package org.dataless.builder.clean;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The templates that show one of their arguments as part of a sentence. All others are dropped. */
final class InlineTemplates {
  /** Which arguments a reader sees. */
  private enum Shown {
    FIRST(
        "nowrap nobr nowraplinks small smaller big larger nobold noitalic em strong smallcaps sc abbr abréviation tooltip formatnum nihongo vanchor ill interlanguage_link sic keypress key_press mvar math angbr flag nihongo4 quote blockquote cquote citation_bloc zitat polytonic japonais"),
    LAST(
        "lang langx langue rtl-lang wikt-lang transl transliteration tlit script color font_color nts nihongo2"),
    ALL("val frac fraction sfrac circa c. unité nombre date as_of us$ ship uss hms linktext"),
    QUANTITY("convert cvt convertir converter conversion");

    private final String names;

    Shown(String names) {
      this.names = names;
    }
  }

  private static final Map<String, Shown> BY_NAME = new HashMap<>();

  static {
    for (Shown shown : Shown.values()) {
      for (String name : shown.names.split(" ", -1)) {
        BY_NAME.put(name.replace('_', ' '), shown);
      }
    }
  }

  /** Such as lang-de, or the German Wikipedia's enS, which have the language in their name. */
  private static final Pattern OF_A_LANGUAGE =
      Pattern.compile("(?i:lang-[a-z-]{2,12})|[a-zA-Z][a-z]{1,2}S");

  private static final Pattern NAMED =
      Pattern.compile("\\s*+([\\p{L}\\d_ -]{1,30}?)\\s*+=(.*)", Pattern.DOTALL);
  private static final Pattern NUMBER = Pattern.compile("[-+−]?[\\d.,/+]*\\d");

  private InlineTemplates() {}

  /** Returns whether the template of this name shows text. */
  static boolean showsText(String name) {
    return shown(name) != null;
  }

  /** Returns the visible text of what stands between a template's braces. */
  static String text(String call) {
    // A parser function's first argument follows a colon.
    String[] nameAndRest = call.split("[|:]", 2);
    Shown shown = shown(nameAndRest[0]);
    List<String> arguments = nameAndRest.length < 2 ? List.of() : unnamed(nameAndRest[1]);
    if (shown == null || arguments.isEmpty()) {
      return "";
    }
    return switch (shown) {
      case FIRST -> arguments.get(0);
      case LAST -> arguments.get(arguments.size() - 1);
      case ALL -> String.join(" ", arguments);
      case QUANTITY -> quantity(arguments);
    };
  }

  private static @Nullable Shown shown(String name) {
    Shown shown = BY_NAME.get(name.strip().toLowerCase(Locale.ROOT).replace('_', ' '));
    return shown == null && OF_A_LANGUAGE.matcher(name.strip()).matches() ? Shown.FIRST : shown;
  }

  /** Returns the arguments that are given by position, by number or as "text". */
  private static List<String> unnamed(String arguments) {
    List<String> values = new ArrayList<>();
    for (String argument : arguments.split("\\|", -1)) {
      Matcher named = NAMED.matcher(argument);
      if (!named.matches()) {
        values.add(argument.strip());
      } else if (named.group(1).matches("\\d|[Tt]ext")) {
        values.add(named.group(2).strip());
      }
    }
    values.removeIf(String::isEmpty);
    return values;
  }

  /**
   * Keeps each number with the unit or range word after it, as in "5 to 10 km". Nothing is
   * converted.
   */
  private static String quantity(List<String> arguments) {
    int end = 0;
    while (end + 1 < arguments.size() && NUMBER.matcher(arguments.get(end)).matches()) {
      end += 2;
    }
    return String.join(" ", arguments.subList(0, end));
  }
}

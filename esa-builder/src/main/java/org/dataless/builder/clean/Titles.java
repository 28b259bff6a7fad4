package org.dataless.builder.clean;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.dataless.index.analysis.Words;

/** What a title says about its page, and when two titles name one page. */
public final class Titles {
  private static final Pattern DISAMBIGUATION =
      Pattern.compile(
          "\\((disambiguation|Begriffsklärung|homonymie|desambiguación|desambiguação|disambigua"
              + "|doorverwijspagina|ujednoznacznienie|значения|曖昧さ回避|消歧[义義])\\)$");
  private static final Pattern LIST =
      Pattern.compile(
          "(Lists? of|Outline of|Timeline of|Glossary of|Deaths in \\w*\\s?\\d+|Liste|Lista"
              + "|Llista|Lijst van|Elenco d\\S+|Seznam|Luettelo|Daftar|Danh sách|Список|Списък|قائمة"
              + "|فهرست) .*|Deaths in \\d+|Index of .* articles.*|Anexo:.*|.*(一覧|列表| 목록| listesi)");
  private static final Pattern YEAR =
      Pattern.compile(
          "(AD )?\\d{1,4}(s|er|年代?|년| год| рік)?( (BCE?|AD|CE|v\\. Chr\\.|av\\. J\\.-C\\.|a\\. ?C\\.))?"
              + "|\\d{4}s? in .*|\\d\\d?(st|nd|rd|th) (century|millennium)( BC)?"
              + "|\\d\\d?\\. Jahrhundert|\\d\\d?[月월] ?\\d\\d?[日일]");
  private static final Map<String, Pattern> DAYS = new ConcurrentHashMap<>();

  private Titles() {}

  /** Returns the fate that a title alone decides, or else {@link PageOutcome#CONCEPT}. */
  static PageOutcome fate(String title, String language) {
    if (DISAMBIGUATION.matcher(title).find()) {
      return PageOutcome.DISAMBIGUATION;
    } else if (LIST.matcher(title).matches()) {
      return PageOutcome.LIST;
    }
    boolean date =
        title.chars().anyMatch(Character::isDigit)
            && (YEAR.matcher(title).matches()
                || DAYS.computeIfAbsent(language, Titles::days).matcher(title).matches());
    return date ? PageOutcome.DATE : PageOutcome.CONCEPT;
  }

  /** Matches "May 4", "4. Mai", "4 de mayo" and "May 1990", with the language's months. */
  private static Pattern days(String language) {
    StringJoiner months = new StringJoiner("|", "(", ")");
    for (Month month : Month.values()) {
      for (Locale locale : new Locale[] {Locale.ENGLISH, Locale.forLanguageTag(language)}) {
        months.add(Pattern.quote(month.getDisplayName(TextStyle.FULL, locale)));
        months.add(Pattern.quote(month.getDisplayName(TextStyle.FULL_STANDALONE, locale)));
      }
    }
    return Pattern.compile(
        "(?iu)" + months + " \\d{1,4}|\\d\\d?(\\.|er| de)? " + months + "( \\d{4})?");
  }

  /**
   * Returns a hash that stands for a title. As in MediaWiki, underscores and the first letter's
   * case make no difference.
   */
  public static long key(String title) {
    String plain = title.replace('_', ' ').strip();
    return plain.isEmpty()
        ? 0
        : Words.hash(Character.toUpperCase(plain.charAt(0)) + plain.substring(1));
  }
}

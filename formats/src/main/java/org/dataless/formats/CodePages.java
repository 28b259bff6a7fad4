package org.dataless.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import com.sigpwned.chardet4j.com.ibm.icu.text.CharsetDetector;
import com.sigpwned.chardet4j.com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dataless.index.analysis.Words;
import org.dataless.index.language.detect.LanguageEvidence;

/**
 * Chooses the encoding of bytes that are not UTF-8. ICU's detector tells the scripts apart. It
 * takes short French for Czech, so among the Latin code pages the choice is the one in which the
 * words are best spelt for a language that uses it.
 */
final class CodePages {
  private static final Charset WESTERN = Charset.forName("windows-1252");

  /** The languages of most such files, each with its letters outside ASCII. */
  private static final String USUAL =
      "en:áàâäçéèêëíïñóôöúü©® de:äöüßé fr:àâçéèêëîïôœùûü es:áéíñóúü it:àèéìòù pt:áàâãçéêíóôõú"
          + " nl:áéèëïóöü ca:àçéèíïóòúü da:åæéø no:åæéø sv:åäéö fi:åäöšž";

  private static final String CENTRAL =
      "pl:ąćęłńóśźż cs:áčďéěíňóřšťúůýž sk:áäčďéíĺľňóôŕšťúýž hu:áéíóöőúüű hr:čćđšž sl:čšž ro:ăâîşţ";

  /** Other languages, by their code pages. */
  private static final List<Map.Entry<String, String>> OTHERS =
      List.of(
          Map.entry("windows-1252", "is:áæðéíóöúýþ et:äõöüšž sq:çë"),
          Map.entry("windows-1250", CENTRAL),
          Map.entry("ISO-8859-2", CENTRAL),
          Map.entry("windows-1254", "tr:âçğıİîöşûü"),
          Map.entry("windows-1257", "lt:ąčęėįšųūž lv:āčēģīķļņšūž"));

  /** A word with a byte outside ASCII, and up to two words on each side of it. */
  private static final Pattern PHRASE =
      Pattern.compile("(\\S{1,30}+\\s){0,2}\\S{0,30}\\P{ASCII}\\S{0,30}+(\\s\\S{1,30}+){0,2}");

  private static final int MOST_PHRASES = 200;

  /** Signs that a wrong code page makes of letters. */
  private static final String SIGNS = "¥¦©ª¬®¯±³¶¹º¼¾ˇ\\x80-\\x9F\uFFFD";

  /** A letter outside ASCII, or a sign that stands where a letter would. */
  private static final Pattern LETTER =
      Pattern.compile(
          "[\\p{L}&&[^\\p{ASCII}ªºµ]]|[%s£](?=\\p{Ll})|(?<=\\p{Ll}{2})[%s¿]"
              .formatted(SIGNS, SIGNS));

  /** Bytes of another script come in runs, and in Shift JIS or Big5 every second may be ASCII. */
  private static final Pattern RUN =
      Pattern.compile("(\\P{ASCII})(?!\\1)\\P{ASCII}{3,}+|(?:\\P{ASCII}[@-~]?+){6,}+");

  // Costs are logs of odds, as those of spelling are.
  private static final double FOREIGN_LETTER = 6;
  private static final double UNUSUAL = 3;
  private static final double ENOUGH = 3;

  /** ICU gives up to this confidence, of 100, to an encoding that the bytes do not rule out. */
  private static final int NO_EVIDENCE = 15;

  /** With fewer bytes outside ASCII, ICU often takes one script for another. */
  private static final int FEWEST_BYTES = 30;

  /** With so many, its first choice needs no clear lead. */
  private static final int AMPLE_BYTES = 200;

  private record Reading(Charset charset, String text, boolean usual, double cost) {}

  private CodePages() {}

  /** Returns the encoding of a sample, or ASCII if two readings remain. */
  static Charset of(byte[] sample) {
    String bytes = new String(sample, ISO_8859_1);
    int start = (int) bytes.chars().takeWhile(c -> c < 128).count();
    byte[] rest = Arrays.copyOfRange(sample, start, sample.length);
    List<CharsetMatch> matches =
        Arrays.stream(new CharsetDetector().setText(rest).detectAll())
            .filter(match -> Charset.isSupported(nameOf(match)))
            .filter(match -> !nameOf(match).matches("ISO-8859-[129]|windows-125[024]"))
            .toList();
    for (CharsetMatch match : matches) {
      if (nameOf(match).startsWith("UTF") && match.getConfidence() > NO_EVIDENCE) {
        return Charset.forName(nameOf(match));
      }
    }
    long outside = outsideAscii(bytes);
    if (2 * outsideAscii(RUN.matcher(bytes).replaceAll("")) >= outside) {
      return latin(bytes);
    }
    if (outside < FEWEST_BYTES
        || matches.isEmpty()
        || matches.get(0).getConfidence() <= NO_EVIDENCE) {
      return US_ASCII;
    }
    CharsetMatch first = matches.get(0);
    boolean hasRival =
        outside < AMPLE_BYTES
            && matches.stream()
                .filter(match -> !nameOf(match).equals(nameOf(first)))
                .anyMatch(match -> match.getConfidence() > first.getConfidence() - NO_EVIDENCE);
    return hasRival ? US_ASCII : WindowsCharsets.widened(Charset.forName(nameOf(first)));
  }

  /** Hebrew's "-I" only says in which order to show the letters. */
  private static String nameOf(CharsetMatch match) {
    return match.getName().replaceFirst("-I$", "");
  }

  private static long outsideAscii(String text) {
    return text.chars().filter(c -> c > 127).count();
  }

  private static Charset latin(String bytes) {
    byte[] phrases =
        PHRASE
            .matcher(bytes)
            .results()
            .limit(MOST_PHRASES)
            .map(MatchResult::group)
            .collect(Collectors.joining("\n"))
            .getBytes(ISO_8859_1);
    List<Reading> readings = read(phrases, WESTERN, USUAL, true);
    OTHERS.forEach(
        page ->
            readings.addAll(read(phrases, Charset.forName(page.getKey()), page.getValue(), false)));
    Reading best = Collections.min(readings, Comparator.comparingDouble(Reading::cost));
    boolean hasRival =
        readings.stream()
            .anyMatch(other -> other.cost < best.cost + ENOUGH && !other.text.equals(best.text));
    return hasRival && !best.usual ? US_ASCII : best.charset;
  }

  /** Returns the reading of some bytes in one code page, as each of some languages. */
  private static List<Reading> read(
      byte[] bytes, Charset charset, String languages, boolean usual) {
    String text = new String(bytes, charset);
    LanguageEvidence spelling = new LanguageEvidence("en");
    int words = 0;
    for (Words cursor = new Words(text); cursor.next(); words++) {
      spelling.add(text, cursor.start(), cursor.end(), cursor.hash(), false);
    }
    List<String> letters = LETTER.matcher(text).results().map(MatchResult::group).toList();
    List<Reading> readings = new ArrayList<>();
    for (String language : languages.split(" ", -1)) {
      String own = language + language.toUpperCase(Locale.ROOT);
      long foreign = letters.stream().filter(letter -> !own.contains(letter)).count();
      double cost = words * spelling.misfit(language.substring(0, 2)) + FOREIGN_LETTER * foreign;
      readings.add(new Reading(charset, text, usual, usual ? cost : cost + UNUSUAL));
    }
    return readings;
  }
}

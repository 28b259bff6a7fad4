package org.dataless.classifier;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the English phrases with which a codebook says what a label is not. */
final class CodebookWording {
  private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;

  private static final Pattern CATCH_ALL =
      Pattern.compile(
          "(((all |any )?others?( topics?| subjects?| categor(y|ies)| intents?| texts?)?|none|misc"
              + "|miscellaneous|unknown|uncategori[sz]ed|unclassified|unrelated|irrelevant|n a|oos"
              + "|not applicable|none of (the above|these|the others)|(every|any|some)thing else"
              + "|off ?topic|out of (scope|domain)|no (match|label|topic|category|intent)|catch ?all"
              + "|fallback|the rest) (or |and )?){1,3}");

  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** Every exclusion below holds one of these, and looking for them is far quicker. */
  private static final List<String> CUES =
      List.of("not", "n't", "n’t", "never", "exc", "other than", "apart from");

  private static final String NOT = "(?:\\s+not|n['’]t)";

  /**
   * Where a sentence or a bracket ends. A full stop after one letter is that of "e.g." or "U.S.".
   */
  private static final Pattern SENTENCE_END =
      Pattern.compile("(?<!\\b\\p{L})(?<!\\bexcl)[.!?](?=\\s|$)|[;\\n()]|\\s[-–—]+\\s");

  /**
   * After a bare "not", these describe a state and exclude nothing, as in "paid but not received".
   */
  private static final String STATE =
      "(?:\\p{L}{2,}(?:ed|ble|ful)|yet|able|sure|happy|good|very|enough|only|just|being|been|in|on"
          + "|for.(?:profit|sale)|at|as|to|what|paid|sent|done|found|shown|known|right|clear|correct|valid|work|working"
          + "|loading|showing|arriving|responding|starting|charging|receiving|getting|opening)\\b";

  /** Opens an exclusion, which runs to the end of its sentence. */
  private static final Pattern OPENING =
      Pattern.compile(
          "(?:^|[,:]|\\bbut\\b)\\s*(?:(?:this|it)(?: \\p{L}+)? )?(?:please )?(?:"
              + "(?:(?:do|does|should|must)"
              + NOT
              + "|never)"
              + "\\s+(?:include|cover|count|code|(?:use|apply)(?: this| it)?(?: code| label)? (?:for|to))"
              + "|excludes?|exclu(?:ded|sions?)(?=\\s*:))\\b:?"
              + "|\\b(?:not including|not counting|excluding|except(?: for)?|other than|apart from"
              + "|with the exception of)\\b:?|\\bexcl\\b\\.?",
          FLAGS);

  /** Opens one too, but only after something that the label does include. */
  private static final Pattern BARE_NOT =
      Pattern.compile(
          "(?:^|,|\\bbut\\b)\\s*(?:and )?not\\b:?(?![\\s-]*" + STATE + ")(?: for\\b| about\\b)?",
          FLAGS);

  /** Closes a sentence that is an exclusion. */
  private static final Pattern CLOSING =
      Pattern.compile(
          "\\s(?:(?:is|are|should|does|do)"
              + NOT
              + "(?: be)? (?:included|covered|counted|count|belong)(?: here)?|(?:is|are) excluded)\\s*$",
          FLAGS);

  /** Says where an excluded text goes instead. */
  private static final Pattern REFERRAL =
      Pattern.compile(
          ",?\\s\\b(?:which|as (?:these|those|they))\\b.*|,\\s*(?:see|use)\\b.*", FLAGS);

  /** Opens a sentence that does so. */
  private static final Pattern REFERRING = Pattern.compile("\\s*(?:see|use|code)\\b", FLAGS);

  private static final Pattern SEPARATOR = Pattern.compile("[,/]|\\b(?:or|nor)\\b", FLAGS);

  private CodebookWording() {}

  /** Returns whether a name or a description says only "everything else". */
  static boolean isCatchAll(String text) {
    String words = GAP.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(" ").strip();
    return CATCH_ALL.matcher(words + " ").matches();
  }

  /**
   * Returns a description without its exclusions, and adds their items to {@code excluded}. A
   * description without any is returned as it is.
   */
  static String withoutExclusions(String description, List<String> excluded) {
    if (CUES.stream().noneMatch(description.toLowerCase(Locale.ROOT)::contains)) {
      return description;
    }
    List<String> kept = new ArrayList<>();
    int before = excluded.size();
    boolean afterExclusion = false;
    for (String sentence : SENTENCE_END.split(description, -1)) {
      if (sentence.isBlank() || (afterExclusion && REFERRING.matcher(sentence).lookingAt())) {
        continue;
      }
      int known = excluded.size();
      String included = cut(sentence, !kept.isEmpty(), excluded);
      afterExclusion = excluded.size() > known;
      if (!included.isBlank()) {
        kept.add(included.strip().replaceFirst(",$", ""));
      }
    }
    return excluded.size() == before ? description : String.join(". ", kept);
  }

  private static String cut(String sentence, boolean followsText, List<String> excluded) {
    Matcher closing = CLOSING.matcher(sentence);
    if (followsText && closing.find()) {
      return addItems(sentence.substring(0, closing.start()), excluded) ? "" : sentence;
    }
    Matcher opening = OPENING.matcher(sentence);
    if (!opening.find()) {
      opening = BARE_NOT.matcher(sentence);
      if (!opening.find() || (opening.start() == 0 && !followsText)) {
        return sentence;
      }
    }
    return addItems(sentence.substring(opening.end()), excluded)
        ? sentence.substring(0, opening.start())
        : sentence;
  }

  /** Adds the items of a list such as "sport, music or films", and returns whether it had any. */
  static boolean addItems(String list, List<String> items) {
    return items.addAll(
        SEPARATOR
            .splitAsStream(REFERRAL.matcher(list).replaceFirst(""))
            .map(String::strip)
            .filter(item -> item.codePoints().anyMatch(Character::isLetterOrDigit))
            .toList());
  }
}

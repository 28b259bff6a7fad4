package org.dataless.index.analysis;

import com.carrotsearch.hppc.LongHashSet;
import java.util.stream.IntStream;

/** The stock phrases of English mail, recognised in a run of a {@link WordList}'s words. */
final class MailPhrases {
  private static final LongHashSet SIGN_OFFS =
      phrases(
          "regards,best regards,kind regards,warm regards,best,best wishes,all the best,sincerely,"
              + "yours sincerely,sincerely yours,yours faithfully,yours truly,cheers,thanks,"
              + "thank you,many thanks,thanks and regards,thanks regards");
  private static final LongHashSet APP_LINES =
      phrases("sent from my,get outlook for,sent from outlook");
  private static final LongHashSet DIVIDERS =
      phrases("original message,forwarded message,begin forwarded message");
  private static final LongHashSet WROTE = phrases("wrote,writes,schrieb,écrit,escribió");
  private static final LongHashSet HEADERS = phrases("sent,date,to,subject");
  private static final LongHashSet NOTICE_HEADINGS = phrases("disclaimer,confidentiality");
  private static final LongHashSet NOTICE_OPENERS =
      phrases("this,the,if,notice,important,legal,confidential,privileged,caution,please");
  private static final LongHashSet ADDRESSED = phrases("intended,addressee,addressed");
  private static final LongHashSet NOTICE_WORDS =
      phrases(
          "confidential,privileged,recipient,recipients,prohibited,unauthorized,unauthorised,"
              + "notify,sender,dissemination,disclosure,attachments,solely,liability");
  private static final long ON = Words.hash("on");
  private static final long FROM = Words.hash("from");

  /** The most words in a line that holds a name, a post or an address. */
  private static final int LONGEST_NAME_LINE = 10;

  private final WordList words;

  MailPhrases(WordList words) {
    this.words = words;
  }

  private static LongHashSet phrases(String list) {
    // Roomy, because nearly every lookup fails, and fails at once in an empty slot.
    LongHashSet keys = new LongHashSet(128);
    for (String phrase : list.split(",", -1)) {
      long key = 0;
      for (String word : Words.split(phrase)) {
        key = Words.extendPhrase(key, Words.hash(word));
      }
      keys.add(key);
    }
    return keys;
  }

  private boolean isOneOf(LongHashSet phrases, int from, int to) {
    long key = 0;
    for (int i = from; i < to && to - from <= 3; i++) {
      key = Words.extendPhrase(key, words.hash(i));
    }
    return key != 0 && phrases.contains(key);
  }

  /** "Best regards,". */
  boolean isSignOff(int from, int to) {
    return isOneOf(SIGN_OFFS, from, to);
  }

  /** "Sent from my phone". */
  boolean isAppLine(int from, int to) {
    return to - from > 3 && to - from <= 6 && isOneOf(APP_LINES, from, from + 3);
  }

  /** "-----Original Message-----". */
  boolean isDivider(int from, int to) {
    return isOneOf(DIVIDERS, from, to);
  }

  /** "… wrote:". */
  boolean endsAttribution(int from, int to) {
    return to > from && isOneOf(WROTE, to - 1, to) && isBeforeColon(to - 1);
  }

  /** "On 3 May …", as a mail program begins its attribution. */
  boolean beginsWithDate(int from, int to) {
    for (int i = from + 1; i < to && i < from + 5 && words.hash(from) == ON; i++) {
      if (Character.isDigit(words.text().charAt(words.start(i)))) {
        return true;
      }
    }
    return false;
  }

  /** "From: …". */
  boolean isFromHeader(int from, int to) {
    return to > from && words.hash(from) == FROM && isBeforeColon(from);
  }

  /** "Sent: …", or another header that follows "From:". */
  boolean isLaterHeader(int from, int to) {
    return to > from && isOneOf(HEADERS, from, from + 1) && isBeforeColon(from);
  }

  private boolean isBeforeColon(int word) {
    return words.text().startsWith(":", words.end(word));
  }

  /** Whether a line is short, and at least half of its words begin with a capital or a digit. */
  boolean isNameLine(int from, int to) {
    if (to - from > LONGEST_NAME_LINE) {
      return false;
    }
    int small = 0;
    for (int i = from; i < to; i++) {
      small += Character.isLowerCase(words.text().charAt(words.start(i))) ? 1 : 0;
    }
    return 2 * small < to - from || to == from;
  }

  /** Whether a legal notice could begin with a word. */
  boolean opensNotice(int word) {
    return isOneOf(NOTICE_OPENERS, word, word + 1) || isOneOf(NOTICE_HEADINGS, word, word + 1);
  }

  boolean hasNoticeWord(int from, int to) {
    return IntStream.range(from, to)
        .anyMatch(
            i ->
                isOneOf(NOTICE_WORDS, i, i + 1)
                    || isOneOf(NOTICE_HEADINGS, i, i + 1)
                    || isOneOf(ADDRESSED, i, i + 1));
  }

  /** "This message is confidential, and intended solely for …". */
  boolean isNotice(int from, int to) {
    boolean addressed = isOneOf(NOTICE_HEADINGS, from, from + 1);
    int cues = 0;
    for (int i = from; i < to; i++) {
      addressed |= isOneOf(ADDRESSED, i, i + 1);
      cues += isOneOf(NOTICE_WORDS, i, i + 1) ? 1 : 0;
    }
    return addressed && cues >= 2 && cues * 25 >= to - from;
  }
}

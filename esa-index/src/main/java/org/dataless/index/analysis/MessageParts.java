package org.dataless.index.analysis;

import com.carrotsearch.hppc.IntHashSet;
import java.util.BitSet;

/**
 * Follows a message line by line, and tells the writer's own words from what is quoted and from the
 * signature. Quotations together weigh less than a short message, however long they are. A
 * signature or a legal notice is left out. Without own words, everything counts in full.
 */
final class MessageParts {
  /** Beside n own words, the quoted ones together weigh at most this times n to the power 1.25. */
  private static final float QUOTED_SHARE = 0.15f;

  /** The most that one quoted word weighs. */
  private static final float QUOTED_WORD = 0.3f;

  /** The part of its weight that a quotation keeps if the writer uses none of its telling words. */
  private static final float UNRELATED = 0.25f;

  /** With this many telling words in common, it keeps all. */
  private static final int SHARED_WORDS = 2;

  /** The words of the first rows are too common to tell a subject. */
  private static final int EVERYDAY_ROWS = 500;

  /** What follows "-- " is more than a signature if it has more words, and counts as quoted. */
  private static final int LONGEST_SIGNATURE = 400;

  /** With more words than this it is the text itself, and the dashes only ruled a line in it. */
  private static final int LONGEST_FOOTER = 1500;

  private static final int NONE = -1;

  private final WordList words;
  private final MailPhrases phrases;
  private final String text;
  private final BitSet quoted = new BitSet();
  private final BitSet signed = new BitSet();

  /** The first word of the present line, and of the line before. */
  private int from;

  private int previous;

  private int quoteDepth;
  private boolean restIsQuoted;

  /** What marks quoted lines besides "&gt;": the sign that began the line after "… wrote:". */
  private char quoteMark = '>';

  private boolean afterAttribution;
  private boolean afterDatedAttribution;

  /** The first word of the open signature, or {@link #NONE}. */
  private int signature = NONE;

  private Certainty certainty = Certainty.SURE;

  /** The first word of the open paragraph that may be a legal notice, or {@link #NONE}. */
  private int notice = NONE;

  private boolean noticeHasBegun;

  /** What an open signature needs in order to be one. */
  private enum Certainty {
    /** After "-- ". */
    SURE,
    /** After "--", which also underlines headings. */
    NEEDS_A_NAME,
    /** After "Regards," or a ruled line, which more of the message may follow. */
    NEEDS_ONLY_NAMES
  }

  MessageParts(WordList words) {
    this.words = words;
    phrases = new MailPhrases(words);
    text = words.text();
  }

  /** Enters or leaves a block quotation, if a tag does. */
  void nestQuote(Markup.Effect tag) {
    if (tag == Markup.Effect.OPENS_QUOTE) {
      quoteDepth++;
    } else if (tag == Markup.Effect.CLOSES_QUOTE && quoteDepth > 0) {
      quoteDepth--;
    }
  }

  /** Takes the words since the last line, which has no visible character if its start is -1. */
  void addLine(int start, int end) {
    int to = words.size();
    if (start < 0) {
      endNotice();
      return;
    }
    char first = text.startsWith("&gt;", start) ? '>' : text.charAt(start);
    if (afterAttribution) {
      quoteMark = ":|#}]".indexOf(first) >= 0 ? first : quoteMark;
      restIsQuoted |=
          afterDatedAttribution && first != '>' && first != quoteMark && quoteDepth == 0;
      afterAttribution = false;
    }
    if (restIsQuoted || quoteDepth > 0 || first == '>' || first == quoteMark) {
      quote(from, to);
    } else if (!beginsQuotation(to)) {
      addUnquotedLine(start, end, to);
    }
    previous = from;
    from = to;
  }

  private boolean beginsQuotation(int to) {
    if (phrases.endsAttribution(from, to)) {
      boolean wrapped = phrases.beginsWithDate(previous, from);
      afterAttribution = true;
      afterDatedAttribution = wrapped || phrases.beginsWithDate(from, to);
      quote(wrapped ? previous : from, to);
      return true;
    }
    boolean headers =
        previous > 0 && phrases.isFromHeader(previous, from) && phrases.isLaterHeader(from, to);
    restIsQuoted = headers || phrases.isDivider(from, to);
    if (restIsQuoted) {
      quote(headers ? previous : from, to);
    }
    return restIsQuoted;
  }

  private void addUnquotedLine(int start, int end, int to) {
    if (signature != NONE && certainty == Certainty.SURE) {
      return;
    }
    if (end - start == 2 && text.startsWith("--", start)) {
      endNotice();
      boolean spaced = text.startsWith(" ", end) || text.startsWith("&nbsp;", end);
      certainty = spaced ? Certainty.SURE : Certainty.NEEDS_A_NAME;
      signature = signature == NONE ? from : signature;
    } else if (from > 0 && phrases.isAppLine(from, to)) {
      signed.set(from, to);
    } else if (from > 0
        && (phrases.isSignOff(from, to) || (to == from && text.startsWith("___", start)))) {
      endNotice();
      certainty = signature == NONE ? Certainty.NEEDS_ONLY_NAMES : certainty;
      signature = signature == NONE ? from : signature;
    } else if (from > 0 && to > from && phrases.opensNotice(from) && !continuesNotice()) {
      endNotice();
      notice = from;
      noticeHasBegun = phrases.hasNoticeWord(from, to);
    } else if (signature != NONE && notice == NONE && to > from) {
      signature = phrases.isNameLine(from, to) ? signature : NONE;
      certainty = certainty == Certainty.NEEDS_A_NAME ? Certainty.SURE : certainty;
    }
  }

  /** A notice shows itself in its first line. Any other line is the writer's own. */
  private boolean continuesNotice() {
    return notice != NONE && noticeHasBegun;
  }

  private void quote(int first, int to) {
    endNotice();
    endSignature(first);
    quoted.set(first, to);
  }

  private void endNotice() {
    if (notice != NONE && phrases.isNotice(notice, from)) {
      signed.set(notice, from);
      certainty = Certainty.SURE;
    } else if (notice != NONE && certainty != Certainty.SURE) {
      signature = NONE;
    }
    notice = NONE;
  }

  private void endSignature(int to) {
    if (signature != NONE && signature < to && to - signature <= LONGEST_FOOTER) {
      (to - signature > LONGEST_SIGNATURE ? quoted : signed).set(signature, to);
    }
    signature = NONE;
  }

  /** After the last line, weighs the quoted words and takes out the signature. */
  void weigh() {
    endNotice();
    endSignature(from);
    if (quoted.isEmpty() && signed.isEmpty()) {
      return;
    }
    quoted.andNot(signed);
    int others = words.countContent(quoted);
    int own = words.countContent(0, words.size()) - others - words.countContent(signed);
    // A long message says enough to hold its own, and the quotation then adds to its subject.
    float weight = QUOTED_SHARE * own * (float) Math.sqrt(Math.sqrt(own)) / Math.max(1, others);
    if (own > 0 && others > 0) {
      words.quote(quoted, Math.min(weight, QUOTED_WORD) * relatedness(own));
    }
    if (own + others > 0) {
      words.remove(signed);
    }
  }

  /**
   * Returns 1 if the writer takes up the quotation's words, and less if it may be on another
   * subject.
   */
  private float relatedness(int ownWords) {
    IntHashSet own = new IntHashSet(2 * ownWords);
    for (int i = quoted.nextClearBit(0); i < words.size(); i = quoted.nextClearBit(i + 1)) {
      if (isTelling(i) && !signed.get(i)) {
        own.add(words.term(i));
      }
    }
    int shared = 0;
    for (int i = quoted.nextSetBit(0);
        i >= 0 && shared < SHARED_WORDS;
        i = quoted.nextSetBit(i + 1)) {
      shared += isTelling(i) && own.remove(words.term(i)) ? 1 : 0;
    }
    return UNRELATED + (1 - UNRELATED) * shared / SHARED_WORDS;
  }

  private boolean isTelling(int word) {
    return words.row(word) >= EVERYDAY_ROWS && words.term(word) >= 0;
  }
}

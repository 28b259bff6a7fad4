package org.dataless.index.analysis;

import com.carrotsearch.hppc.IntArrayList;
import java.util.function.LongPredicate;
import org.dataless.index.language.Orthography;
import org.jspecify.annotations.Nullable;

/**
 * Reads a text once, into a {@link WordList}. Unless the text is raw, it passes over {@link Markup}
 * and {@link Links}, mends {@link Hyphens}, and lets {@link MessageParts} weigh the lines. A word
 * that a space follows takes none of those turns.
 */
final class WordScanner {
  private final Lexicon lexicon;
  private final String text;
  private final boolean clean;
  private final LongPredicate userWords;
  private final Words cursor;
  private final WordList words;

  // Most short texts need none of these.
  private @Nullable Links links;
  private @Nullable Markup markup;
  private @Nullable MessageParts parts;

  /** The start and the end of each link that was passed over. */
  private @Nullable IntArrayList passed;

  /** The stretch of the line from its first visible character, if it has one, to its last. */
  private int lineStart = -1;

  private int lineEnd;

  private WordScanner(
      Lexicon lexicon, String text, boolean raw, boolean label, LongPredicate userWords) {
    this.lexicon = lexicon;
    this.text = text;
    this.userWords = userWords;
    clean = !raw;
    cursor = new Words(text, lexicon.orthography());
    words = new WordList(text, label);
  }

  /** Returns a text's words; {@code userWords} tells the hashes of words that the user has. */
  static WordList scan(
      Lexicon lexicon, String text, boolean raw, boolean label, LongPredicate userWords) {
    WordList words = new WordScanner(lexicon, text, raw, label, userWords).scan();
    // A label may well be "<b>" or "t.co".
    return label && !raw && words.size() == 0 ? scan(lexicon, text, true, true, userWords) : words;
  }

  private WordList scan() {
    int length = text.length();
    for (int at = 0; at < length; ) {
      char c = text.charAt(at);
      if (c == ' ') {
        at++;
      } else if (Words.beginsAt(text, at)) {
        at = visible(at, word(at));
      } else {
        at = sign(at, c);
      }
    }
    if (parts != null) {
      endLine();
    }
    words.lookUpRows(lexicon);
    if (parts != null) {
      parts.weigh();
    }
    return passed == null || words.countContent(0, words.size()) > 0 ? words : wordsOfLinks(passed);
  }

  private int visible(int start, int end) {
    lineStart = lineStart < 0 ? start : lineStart;
    lineEnd = end;
    return end;
  }

  /** Reads the word or link at an offset, and returns where to go on. */
  private int word(int start) {
    if (!cursor.readAt(start)) {
      return cursor.resume();
    }
    int end = cursor.end();
    if (end + 1 < text.length() ? text.charAt(end) != ' ' : text.startsWith("#", end)) {
      int after = joined(start, end);
      if (after >= 0) {
        return after;
      }
    }
    if (links != null && links.isEnding(start)) {
      return end;
    }
    String acronym =
        lexicon.isEnglish() ? Names.acronym(text, start, cursor.hash(), words.isLabel()) : null;
    if (acronym != null) {
      words.add(start, end, acronym);
    } else if (lexicon.orthography() != Orthography.STANDARD) {
      words.add(start, end, cursor.word());
    } else {
      words.add(start, end, cursor.hash());
    }
    return cursor.resume();
  }

  /** Reads a word together with what follows it and returns its end, or -1 if the two are apart. */
  private int joined(int start, int end) {
    char c = text.charAt(end);
    if (c == '+' || c == '#') {
      int after = Names.endOfSigns(text, start, end);
      if (after > end) {
        words.add(start, after, Words.hash(Words.normalize(text.substring(start, after))));
        return after;
      }
    }
    if (!clean || end + 1 == text.length()) {
      return -1;
    }
    boolean gap = text.charAt(end + 1) <= ' ';
    return switch (c) {
      case '-' -> gap ? hyphens().mendBreak(cursor) : hyphenated(start, end);
      case '\u00AD', '\u2010' -> gap ? hyphens().mendBreak(cursor) : -1;
      case '.', ':', '@', '_', '+' -> gap ? -1 : link(start, end);
      case '&' -> decode(start, end);
      default -> -1;
    };
  }

  private int hyphenated(int start, int hyphen) {
    int end = link(start, hyphen);
    return end < 0 && Character.isDigit(text.charAt(hyphen + 1))
        ? hyphens().joinNumber(cursor)
        : end;
  }

  private int link(int start, int wordEnd) {
    return pass(start, links().endOfLink(start, wordEnd));
  }

  private int pass(int start, int end) {
    if (end >= 0) {
      passed = passed == null ? new IntArrayList() : passed;
      passed.add(start, end);
    }
    return end;
  }

  /** Reads a word with references in it, such as "caf&amp;eacute;", from the first of them. */
  private int decode(int start, int reference) {
    StringBuilder word = new StringBuilder().append(text, start, reference);
    int at = reference;
    while (at < text.length() && word.length() < Words.LONGEST) {
      int after = text.charAt(at) == '&' ? markup().endOfReference(at) : at + 1;
      int c = after > at + 1 ? markup().character() : text.charAt(at);
      boolean inside = c == '\'' || c == '’' || c == 0xAD;
      if (!Character.isLetterOrDigit(c)
          && !(inside && at > start && Words.isAsciiLetter(text, after))) {
        break;
      }
      word.appendCodePoint(c);
      at = after;
    }
    if (at == reference) {
      return -1;
    }
    words.add(start, at, Words.normalize(word.toString()));
    return at;
  }

  /** Reads a character that begins no word, and returns where to go on. */
  private int sign(int at, char c) {
    if (c == '.' && Names.isDotNet(text, at)) {
      words.add(at, at + 4, ".net");
      return visible(at, at + 4);
    }
    int end = c < 128 ? at : Names.endOfEmoji(text, at);
    if (end > at) {
      words.add(at, end, Names.emoji(text, at, end));
      return visible(at, end);
    }
    end = clean ? clutter(at, c) : -1;
    return end >= 0 ? end : c <= ' ' || c == 0xA0 ? at + 1 : visible(at, at + 1);
  }

  /** Passes a line's end, a tag, a reference or a handle and returns its end, or else -1. */
  private int clutter(int at, char c) {
    switch (c) {
      case '\n', '\r' -> {
        endLine();
        return text.startsWith("\r\n", at) ? at + 2 : at + 1;
      }
      case '<' -> {
        return afterTag(markup().endOfTag(at + 1, ">"));
      }
      case '[' -> {
        return afterTag(markup().endOfForumTag(at));
      }
      case ']' -> {
        return pass(at, links().endOfTarget(at));
      }
      case '&' -> {
        return reference(at);
      }
      case '@' -> {
        int end = pass(at, links().endOfHandle(at));
        return end < 0 ? -1 : visible(at, end);
      }
      default -> {
        return -1;
      }
    }
  }

  private int reference(int at) {
    int end = markup().endOfReference(at);
    if (end < 0) {
      return -1;
    }
    int c = markup().character();
    String decoded = Character.toString(c);
    int after = c == '<' ? afterTag(markup().endOfTag(end, "&gt;")) : -1;
    if (after >= 0 || Character.isSpaceChar(c)) {
      return Math.max(after, end);
    }
    if (Names.endOfEmoji(decoded, 0) > 0) {
      words.add(at, end, decoded);
    }
    return visible(at, Character.isLetterOrDigit(c) ? decode(at, at) : end);
  }

  private int afterTag(int end) {
    Markup.Effect effect = markup().effect();
    if (end >= 0 && effect != Markup.Effect.NONE) {
      endLine().nestQuote(effect);
    }
    return end;
  }

  private MessageParts endLine() {
    MessageParts lines = parts == null ? new MessageParts(words) : parts;
    parts = lines;
    lines.addLine(lineStart, lineEnd);
    lineStart = -1;
    return lines;
  }

  /** Returns the words in the links' hosts and paths, for a text that has nothing else to say. */
  private WordList wordsOfLinks(IntArrayList spans) {
    WordList found = new WordList(text, words.isLabel());
    for (int link = 0; link < spans.size(); link += 2) {
      int end = spans.get(link + 1);
      for (int at = spans.get(link); at < end && text.charAt(at) != '?'; ) {
        if (Words.beginsAt(text, at)) {
          if (cursor.readAt(at) && Links.isTelling(cursor.word())) {
            found.add(at, cursor.end(), cursor.hash());
          }
          at = cursor.resume();
        } else {
          at++;
        }
      }
    }
    found.lookUpRows(lexicon);
    return found.size() > 0 ? found : words;
  }

  private Hyphens hyphens() {
    return new Hyphens(lexicon, userWords, words);
  }

  private Links links() {
    links = links == null ? new Links(text) : links;
    return links;
  }

  private Markup markup() {
    markup = markup == null ? new Markup(text) : markup;
    return markup;
  }
}

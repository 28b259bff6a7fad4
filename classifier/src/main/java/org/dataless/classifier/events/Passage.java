package org.dataless.classifier.events;

import java.util.Arrays;
import org.dataless.index.analysis.Tokens;
import org.dataless.index.kernel.Vectors;

/** A text as its content words and fixed phrases, each of which could be a trigger. */
final class Passage {
  /** What a trigger gains from a date or a number near it. */
  private static final float DETAIL_GAIN = 0.12f;

  /** What it loses for a modal verb, a condition or a negation. */
  private static final float HEDGE_LOSS = 0.05f;

  /** What it loses in a sentence about the present. */
  private static final float PRESENT_LOSS = 0.05f;

  /** A lexeme's context is this many on each side, so a long text takes linear time. */
  static final int WINDOW = 12;

  /** With more capitalised words than this share, a text is a headline, and they are no names. */
  private static final float HEADLINE = 0.6f;

  /** Whether an event happened is told by this many words on each side. */
  private static final int CLAUSES = 25;

  final Tokens tokens;
  private final Lexeme[] lexemes;
  private final int[] firsts;
  private final int[] lasts;
  private final Lexeme[] byToken;
  private final boolean headline;
  private int size;

  Passage(Tokens tokens, Lexemes source) {
    this.tokens = tokens;
    byToken = new Lexeme[tokens.size()];
    Arrays.setAll(byToken, token -> source.of(tokens, token));
    lexemes = new Lexeme[byToken.length];
    firsts = new int[byToken.length];
    lasts = new int[byToken.length];
    int capitals = 0;
    for (int token = 0; token < byToken.length; token++) {
      Lexeme word = byToken[token];
      if (word.wordClass().isContent()) {
        capitals += isCapitalised(token) ? 1 : 0;
        Lexeme phrase = isJoined(token + 1) ? source.phrase(word, byToken[token + 1]) : null;
        lexemes[size] = phrase == null ? word : phrase;
        firsts[size] = token;
        token += phrase == null ? 0 : 1;
        lasts[size++] = token;
      }
    }
    headline = capitals > HEADLINE * size;
  }

  int size() {
    return size;
  }

  Lexeme lexeme(int index) {
    return lexemes[index];
  }

  int firstToken(int index) {
    return firsts[index];
  }

  /** Returns whether nothing but a space or hyphen parts a lexeme from the one before it. */
  boolean follows(int index) {
    return index > 0 && lasts[index - 1] + 1 == firsts[index] && isJoined(firsts[index]);
  }

  int start(int index) {
    return tokens.start(firsts[index]);
  }

  int end(int index) {
    return tokens.end(lasts[index]);
  }

  /** Returns the class of the word before, be it a function word. */
  WordClass before(int index) {
    return isJoined(firsts[index]) ? byToken[firsts[index] - 1].wordClass() : WordClass.BOUNDARY;
  }

  WordClass after(int index) {
    return isJoined(lasts[index] + 1) ? byToken[lasts[index] + 1].wordClass() : WordClass.BOUNDARY;
  }

  PartsOfSpeech partsOfSpeech(int index) {
    return PartsOfSpeech.between(before(index), lexemes[index], after(index));
  }

  /** Returns whether a word has a capital that its place does not explain. */
  boolean isName(int index) {
    return !headline && isJoined(firsts[index]) && isCapitalised(firsts[index]);
  }

  /** Returns how much the words around a lexeme suggest that it reports what happened. */
  float factuality(int index) {
    boolean hedged = false;
    boolean detailed = false;
    boolean present = false;
    int end = Math.min(byToken.length, firsts[index] + CLAUSES);
    for (int token = Math.max(0, firsts[index] - CLAUSES); token < end; token++) {
      Factuality sign = byToken[token].factuality();
      hedged |= sign == Factuality.HEDGE;
      detailed |= sign == Factuality.DETAIL;
      present |= sign == Factuality.PRESENT;
    }
    return (detailed ? DETAIL_GAIN : 0) - (hedged ? HEDGE_LOSS : 0) - (present ? PRESENT_LOSS : 0);
  }

  /** Returns the sum of the lexemes' vectors, but for one, at length 1. */
  float[] vectorWithout(int skipped, Lexemes source) {
    return sum(0, size, skipped, source);
  }

  /** Returns the sum of the vectors in a lexeme's context, at length 1. */
  float[] vectorAround(int index, Lexemes source) {
    return sum(from(index, WINDOW), to(index, WINDOW), index, source);
  }

  /** Returns the first place that is within a distance of another. */
  int from(int index, int distance) {
    return Math.max(0, index - distance);
  }

  /** Returns the place after the last that is within a distance of another. */
  int to(int index, int distance) {
    return Math.min(size, index + distance + 1);
  }

  private float[] sum(int from, int to, int skipped, Lexemes source) {
    float[] sum = new float[source.dimension()];
    for (int i = from; i < to; i++) {
      if (i != skipped) {
        Vectors.add(sum, lexemes[i].length(), source.unit(lexemes[i]));
      }
    }
    Vectors.normalize(sum);
    return sum;
  }

  private boolean isCapitalised(int token) {
    return Character.isUpperCase(tokens.text().charAt(tokens.start(token)));
  }

  /** Returns whether a token follows another with only spaces, or one joining mark, between. */
  private boolean isJoined(int token) {
    if (token == 0 || token >= byToken.length) {
      return false;
    }
    int from = tokens.end(token - 1);
    int to = tokens.start(token);
    for (int at = from; at < to; at++) {
      char c = tokens.text().charAt(at);
      boolean mark = to - from == 1 && (c == '-' || c == '_');
      if (!mark && !Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
        return false;
      }
    }
    return true;
  }
}

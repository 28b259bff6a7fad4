package org.dataless.index.analysis;

import static org.dataless.index.analysis.LexiconFile.NONE;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the {@link Tokens} of a {@link WordList}, word by word and in order. After a term of the
 * glossary it adds the term's definition.
 */
public final class TokenWriter {
  private final Lexicon lexicon;
  private final UnknownWords unknownWords;
  private final WordList words;
  private final Tokens tokens;
  private final List<Glossary.Match> matches;
  private int nextMatch;

  /** The last word that {@link #add} has given a row. */
  private int translated = -1;

  TokenWriter(
      Lexicon lexicon, UnknownWords unknownWords, WordList words, List<Glossary.Match> matches) {
    this.lexicon = lexicon;
    this.unknownWords = unknownWords;
    this.words = words;
    this.matches = matches;
    tokens = new Tokens(words);
  }

  /** Reads every word as one of the model's language. */
  public void keepAll() {
    Reading[] readings = unknownWords.readAll(words);
    for (int word = 0, unknown = 0; word < words.size(); word++) {
      keep(word, words.row(word) < 0 ? readings[unknown++] : null);
    }
  }

  /** Reads a word as one of the model's language. */
  public void keep(int word) {
    keep(word, words.row(word) < 0 ? unknownWords.read(words, word) : null);
  }

  /** Adds a word by its reading or, if it has none, by its own row. */
  private void keep(int word, @Nullable Reading reading) {
    defineTermsBefore(word);
    if (reading == null) {
      tokens.add(
          words.start(word),
          words.end(word),
          words.row(word),
          words.term(word),
          words.weight(word));
    } else {
      reading.addTo(tokens, words, word);
    }
  }

  /** Adds a row, with its share of a word's weight, on a stretch that begins in that word. */
  public void add(int word, int start, int end, int row, float share) {
    defineTermsBefore(word);
    if (share > 0) {
      translated = word;
      tokens.add(start, end, row, lexicon.term(row), share * words.weight(word));
    }
  }

  /** Adds a word without a meaning. It still matches the same word in a label. */
  public void addUnknown(int word) {
    defineTermsBefore(word);
    if (word != translated && unknownWords.isUserWord(words.hash(word))) {
      keep(word);
    } else {
      tokens.add(words.start(word), words.end(word), NONE, NONE, words.weight(word));
      tokens.identifyLast(words.hash(word), false);
    }
  }

  /** Notes that the text was translated from a language. */
  public void language(String code) {
    tokens.setLanguage(code);
  }

  /** Notes that the text is in a language that the model cannot read. */
  public void markForeign() {
    tokens.markForeign();
  }

  Tokens finish() {
    defineTermsBefore(words.size());
    return tokens;
  }

  private void defineTermsBefore(int word) {
    while (nextMatch < matches.size() && matches.get(nextMatch).last() < word) {
      matches.get(nextMatch++).addDefinition(tokens, words);
    }
  }
}

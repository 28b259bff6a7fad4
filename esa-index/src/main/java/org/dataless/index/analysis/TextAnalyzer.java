package org.dataless.index.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dataless.index.BadInputException;
import org.dataless.index.kernel.Lazy;
import org.jspecify.annotations.Nullable;

/**
 * The one road from a text to its {@link Tokens}: a {@link WordScanner} finds and weighs the words,
 * the {@link Glossary} finds its terms, and a {@link Translator} has each word written as tokens.
 * Immutable and thread-safe. {@link Lexicon#analyzer} is the one to start from.
 */
public final class TextAnalyzer {
  private final Lexicon lexicon;
  private final Translator translator;
  private final boolean raw;
  private final Map<String, String> definitions;
  private final List<String> labelTexts;
  private final Lazy<Vocabulary> vocabulary = new Lazy<>(this::loadVocabulary);

  /** What the user's labels and glossary add to the model's words. */
  private record Vocabulary(UnknownWords unknownWords, Glossary glossary) {}

  TextAnalyzer(
      Lexicon lexicon,
      Translator translator,
      boolean raw,
      Map<String, String> definitions,
      List<String> labelTexts) {
    this.lexicon = lexicon;
    this.translator = translator;
    this.raw = raw;
    this.definitions = definitions;
    this.labelTexts = labelTexts;
  }

  /** Returns an analyzer that, if raw, reads links, markup, quotations and signatures as words. */
  public TextAnalyzer withRaw(boolean raw) {
    return new TextAnalyzer(lexicon, translator, raw, definitions, labelTexts);
  }

  /**
   * Returns an analyzer that takes every text to be in one language, or with null finds each one's.
   * Call it before {@link #withLabelTexts}.
   *
   * @throws BadInputException if the model cannot read that language
   */
  public TextAnalyzer withLanguage(@Nullable String tag) {
    return tag == null ? this : withTranslator(translator.withLanguage(tag));
  }

  /** Returns an analyzer that decides languages in another way. */
  public TextAnalyzer withTranslator(Translator translator) {
    return new TextAnalyzer(lexicon, translator, raw, definitions, labelTexts);
  }

  /**
   * Returns an analyzer that also knows some terms, each with its definition.
   *
   * @throws BadInputException if a term has no word
   */
  public TextAnalyzer withGlossary(Map<String, String> glossary) {
    // Sorted, so that the order of the caller's map decides nothing.
    Map<String, String> all = new TreeMap<>(definitions);
    glossary.forEach(
        (term, definition) -> {
          if (WordScanner.scan(lexicon, term, true, true, hash -> false).size() == 0) {
            throw new BadInputException("The glossary's term '" + term + "' has no word");
          }
          all.put(term, definition);
        });
    return new TextAnalyzer(lexicon, translator, raw, all, labelTexts);
  }

  /**
   * Returns an analyzer for labels with these descriptions and examples. Their words match
   * themselves, are never taken for misspellings, and are what a text's misspellings try first.
   */
  public TextAnalyzer withLabelTexts(Collection<String> texts) {
    return new TextAnalyzer(
        lexicon, translator.withLabels(texts), raw, definitions, List.copyOf(texts));
  }

  private Vocabulary loadVocabulary() {
    List<String> texts = new ArrayList<>(labelTexts);
    texts.addAll(definitions.keySet());
    texts.addAll(definitions.values());
    UnknownWords unknown = new UnknownWords(lexicon, new UserWords(lexicon, texts, raw), !raw);
    // A definition may use other terms, whose own definitions are read without the glossary.
    Vocabulary plain = new Vocabulary(unknown, new Glossary(lexicon, Map.of(), this::analyze));
    return defining(defining(plain));
  }

  /** Returns a vocabulary with the glossary, whose definitions another vocabulary reads. */
  private Vocabulary defining(Vocabulary reader) {
    Glossary glossary = new Glossary(lexicon, definitions, text -> read(text, true, reader));
    return new Vocabulary(reader.unknownWords(), glossary);
  }

  /**
   * Analyses a text.
   *
   * @throws BadInputException if it is longer than {@link Lexicon#LONGEST_TEXT}
   */
  public Tokens analyze(String text) {
    return read(text, false, vocabulary.get());
  }

  /** Analyses one of the texts that {@link #withLabelTexts} was given, or a part of one. */
  public Tokens analyzeLabel(String text) {
    return read(text, true, vocabulary.get());
  }

  /** Returns the offsets at which the words begin that cleaning keeps of a text. */
  public BitSet keptWords(String text) {
    WordList words = WordScanner.scan(lexicon, text, raw, false, hash -> false);
    BitSet starts = new BitSet(text.length());
    for (int i = 0; i < words.size(); i++) {
      starts.set(words.start(i));
    }
    return starts;
  }

  private Tokens read(String text, boolean label, Vocabulary known) {
    if (text.length() > Lexicon.LONGEST_TEXT) {
      throw new BadInputException(
          "the text has %s characters, and the limit is %s"
              .formatted(text.length(), Lexicon.LONGEST_TEXT));
    }
    UnknownWords unknown = known.unknownWords();
    WordList words = WordScanner.scan(lexicon, text, raw, label, unknown::isUserWord);
    TokenWriter out =
        new TokenWriter(lexicon, unknown, words, known.glossary().match(words, unknown));
    translator.translate(words, out);
    return out.finish();
  }
}

package org.dataless.index.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.StopFilter;
import org.apache.lucene.analysis.StopwordAnalyzerBase;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.core.KeywordTokenizer;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * Turns a word into a term with Lucene's analyzer for a language. In a language that has no
 * analyzer, every word is its own term. Thread-safe.
 */
public final class Language {
  private static final Map<String, String> ANALYZERS = new HashMap<>();

  static {
    String names =
        """
        ar.Arabic bg.Bulgarian bn.Bengali ca.Catalan ckb.Sorani cs=cz.Czech da.Danish de.German \
        el.Greek es.Spanish et.Estonian eu.Basque fa.Persian fi.Finnish fr.French ga.Irish \
        gl.Galician hi.Hindi hu.Hungarian hy.Armenian id.Indonesian it.Italian lt.Lithuanian \
        lv.Latvian nb=no.Norwegian ne.Nepali nl.Dutch nn=no.Norwegian no.Norwegian pt.Portuguese \
        ro.Romanian ru.Russian sr.Serbian sv.Swedish ta.Tamil te.Telugu tr.Turkish""";
    for (String name : names.split(" ", -1)) {
      int alias = name.indexOf('=');
      ANALYZERS.put(
          name.substring(0, alias < 0 ? name.indexOf('.') : alias),
          "org.apache.lucene.analysis." + name.substring(alias + 1) + "Analyzer");
    }
  }

  private final String code;
  private final Analyzer analyzer;

  private Language(String code, Analyzer analyzer) {
    this.code = code;
    this.analyzer = analyzer;
  }

  /** Returns the language of a code such as "en", "pt-BR" or Wikipedia's "simple". */
  public static Language of(String tag) {
    String code = codeOf(tag);
    if (code.equals("en")) {
      return new Language("en", new SnowballEnglishAnalyzer());
    }
    String name = ANALYZERS.get(code);
    try {
      return new Language(
          code,
          name == null
              ? new KeywordAnalyzer()
              : Class.forName(name).asSubclass(Analyzer.class).getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(name + " is missing from the class path", e);
    }
  }

  private static String codeOf(String tag) {
    String code = tag.toLowerCase(Locale.ROOT).split("[-_]", -1)[0];
    return code.equals("simple") ? "en" : code;
  }

  /** Returns the name of a language's analyzer, without the cost of loading it. */
  public static String analyzerNameOf(String tag) {
    String code = codeOf(tag);
    String name =
        code.equals("en")
            ? "SnowballEnglishAnalyzer"
            : ANALYZERS.getOrDefault(code, "KeywordAnalyzer");
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** Returns the language's code. */
  public String code() {
    return code;
  }

  /** Returns the analyzer's name, for the manifest. */
  public String analyzerName() {
    return analyzerNameOf(code);
  }

  /** Returns a normalised word's term, or null for a stop word. */
  public @Nullable String term(String word) {
    try (TokenStream tokens = analyzer.tokenStream("", word)) {
      CharTermAttribute text = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      String term = tokens.incrementToken() && !text.isEmpty() ? text.toString() : null;
      tokens.end();
      return term;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the analyzer's stop words, sorted. */
  public Set<String> stopWords() {
    Set<String> words = new TreeSet<>();
    if (analyzer instanceof StopwordAnalyzerBase base) {
      base.getStopwordSet().forEach(word -> words.add(new String((char[]) word)));
    }
    return words;
  }

  /** Lucene's own English analyzer has only 33 stop words, and stems "news" to "new". */
  private static final class SnowballEnglishAnalyzer extends StopwordAnalyzerBase {
    SnowballEnglishAnalyzer() {
      super(load());
    }

    private static CharArraySet load() {
      try (InputStream list = SnowballFilter.class.getResourceAsStream("english_stop.txt")) {
        return WordlistLoader.getSnowballWordSet(Objects.requireNonNull(list));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    protected TokenStreamComponents createComponents(String field) {
      Tokenizer word = new KeywordTokenizer();
      return new TokenStreamComponents(
          word, new SnowballFilter(new StopFilter(word, stopwords), new EnglishStemmer()));
    }
  }
}

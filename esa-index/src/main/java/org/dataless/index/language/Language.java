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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.StopFilter;
import org.apache.lucene.analysis.StopwordAnalyzerBase;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.core.DecimalDigitFilter;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.core.KeywordTokenizer;
import org.apache.lucene.analysis.nl.DutchAnalyzer;
import org.apache.lucene.analysis.pattern.PatternReplaceFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.th.ThaiAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.dataless.index.kernel.Lazy;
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

  /** The first release read these by the standard rules, and its models go on doing so. */
  private static final Map<String, Orthography> ORTHOGRAPHIES =
      Map.of(
          "ca", Orthography.CATALAN,
          "fa", Orthography.PERSIAN,
          "ga", Orthography.IRISH,
          "th", Orthography.THAI,
          "tr", Orthography.TURKISH);

  private final String code;
  private final Orthography orthography;
  private final Lazy<Analyzer> analyzer = new Lazy<>(this::loadAnalyzer);

  private Language(String code, Orthography orthography) {
    this.code = code;
    this.orthography = orthography;
  }

  /** Returns the language of a code such as "en", "pt-BR" or Wikipedia's "simple". */
  public static Language of(String tag) {
    String code = codeOf(tag);
    return new Language(code, ORTHOGRAPHIES.getOrDefault(code, Orthography.STANDARD));
  }

  /** Returns a language as a model's manifest names it, or null if the analyzer is unknown. */
  public static @Nullable Language named(String tag, @Nullable String analyzerName) {
    return Stream.of(of(tag), new Language(codeOf(tag), Orthography.STANDARD))
        .filter(language -> language.analyzerName().equals(analyzerName))
        .findFirst()
        .orElse(null);
  }

  /** Returns the code of a tag such as "pt-BR". */
  public static String codeOf(String tag) {
    String code = tag.toLowerCase(Locale.ROOT).split("[-_]", -1)[0];
    return code.equals("simple") ? "en" : code;
  }

  /** Returns whether a string has the form of an ISO 639 code. */
  public static boolean isCode(String code) {
    return code.matches("[a-z]{2,3}");
  }

  private Analyzer loadAnalyzer() {
    String name = ANALYZERS.get(code);
    if (code.equals("en")) {
      return new SnowballEnglishAnalyzer();
    } else if (orthography == Orthography.THAI) {
      return new ThaiWordAnalyzer();
    } else if (name == null) {
      return new KeywordAnalyzer();
    }
    try {
      return Class.forName(name).asSubclass(Analyzer.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(name + " is missing from the class path", e);
    }
  }

  /** Returns the language's code. */
  public String code() {
    return code;
  }

  /** Returns the rules by which a text falls into words. */
  public Orthography orthography() {
    return orthography;
  }

  /** Returns the analyzer's name, for the manifest. It changes whenever the terms do. */
  public String analyzerName() {
    if (orthography == Orthography.THAI) {
      return "ThaiAnalyzer";
    }
    String name =
        code.equals("en")
            ? "SnowballEnglishAnalyzer"
            : ANALYZERS.getOrDefault(code, "KeywordAnalyzer");
    return name.substring(name.lastIndexOf('.') + 1)
        + (orthography == Orthography.STANDARD ? "" : " 2");
  }

  /** Returns a normalised word's term, or null for a stop word. */
  public @Nullable String term(String word) {
    try (TokenStream tokens = analyzer.get().tokenStream("", word)) {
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
    CharArraySet set =
        analyzer.get() instanceof StopwordAnalyzerBase base
            ? base.getStopwordSet()
            : code.equals("nl") ? DutchAnalyzer.getDefaultStopSet() : CharArraySet.EMPTY_SET;
    set.forEach(word -> words.add(new String((char[]) word)));
    return words;
  }

  /** ThaiAnalyzer for a word that is already cut out, and that its tokenizer might cut again. */
  private static final class ThaiWordAnalyzer extends StopwordAnalyzerBase {
    /** Normalising a word takes the vowel "am" apart. */
    private static final Pattern SARA_AM = Pattern.compile("\u0E4D\u0E32");

    ThaiWordAnalyzer() {
      super(ThaiAnalyzer.getDefaultStopSet());
    }

    @Override
    protected TokenStreamComponents createComponents(String field) {
      Tokenizer word = new KeywordTokenizer();
      TokenStream whole = new PatternReplaceFilter(word, SARA_AM, "\u0E33", true);
      return new TokenStreamComponents(
          word, new StopFilter(new DecimalDigitFilter(whole), stopwords));
    }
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

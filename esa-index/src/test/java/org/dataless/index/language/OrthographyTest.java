package org.dataless.index.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.dataless.index.analysis.Words;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrthographyTest {
  private static List<String> terms(Language language, String text) {
    List<String> terms = new ArrayList<>();
    for (Words cursor = new Words(text, language.orthography()); cursor.next(); ) {
      String term = language.term(cursor.word());
      if (term != null) {
        terms.add(term);
      }
    }
    return terms;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "tr|Turkish|Işık ışık IŞIK İSTANBUL'da Iğdır’ın KIRMIZI kitapları ve İÇİN",
        "fa|Persian|من کتاب\u200Cها را می\u200Cخوانم و به دانش\u200Cآموزان ۱۲ درس می\u200Cدهم",
        "ga|Irish|Ár nAthair agus an tUisce, an t-uisce, na nÉireannach, d'fhág mé NATO",
        "ca|Catalan|El col·legi i la COL·LECCIÓ d'una novel·la · l'àvia és intel·ligent",
        "th|Thai|ผมทำงานที่โรงพยาบาลและดื่มน้ำทุกวัน ปี ๒๕๖๗ ใช้ Computer ที่กรุงเทพ",
        "nl|Dutch|Ik heb een nieuwe fiets gekocht voor de kinderen"
      })
  void aTextHasTheTermsThatLucenesAnalyzerGivesIt(String code, String name, String text)
      throws IOException, ReflectiveOperationException {
    List<String> expected = new ArrayList<>();
    Class<?> type = Class.forName("org.apache.lucene.analysis.%s.%sAnalyzer".formatted(code, name));
    try (Analyzer lucene = (Analyzer) type.getConstructor().newInstance();
        TokenStream tokens = lucene.tokenStream("", text)) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        expected.add(term.toString());
      }
      tokens.end();
    }
    assertThat(terms(Language.of(code), text)).isNotEmpty().isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "tr, TurkishAnalyzer, IŞIK, işik",
    "ca, CatalanAnalyzer, col·legi, col leg",
    "th, KeywordAnalyzer, ภาษา, ภา าษ ษา"
  })
  void aModelOfTheFirstReleaseReadsAsItWasBuiltTo(
      String code, String analyzer, String text, String terms) {
    Language released = Objects.requireNonNull(Language.named(code, analyzer));
    assertThat(String.join(" ", terms(released, text))).isEqualTo(terms);
    assertThat(Language.of(code).analyzerName()).isNotEqualTo(analyzer);
  }

  @Test
  void anAnalyzerOfALaterReleaseIsNotTakenForOneOfOurs() {
    assertThat(Language.named("tr", "TurkishAnalyzer 3")).isNull();
  }

  @Test
  void dutchHasStopWords() {
    assertThat(Language.of("nl").stopWords()).contains("het", "een");
  }
}

package org.dataless.index.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dataless.index.language.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          comp.sys.mac.hardware       | comp sys mac hardware
          Sci/Tech, cancel_order!     | sci tech cancel order
          title:"a AND b" (c*)        | title a and b c
          Don’t 'quote' the dogs' bed | don't quote the dogs bed
          CAFÉ cafe\u0301 ﬁne         | café café fine
          co\u00ADoperate—now…        | cooperate now
          東京都 x 猫                  | 東京 京都 x 猫
          हिन्दी भाषा                  | हिन्दी भाषा
          go🚀now                     | go now
          """)
  void splitsAndNormalises(String text, String words) {
    assertThat(String.join(" ", Words.split(text))).isEqualTo(words);
  }

  @Test
  void passesOverEncodedData() {
    assertThat(Words.split("a " + "Zm9v".repeat(40) + " b")).containsExactly("a", "b");
  }

  @Property(seed = "1", tries = 2000)
  void anyTextYieldsRisingSpansWhoseHashIsTheirWords(@ForAll long seed) {
    Random random = new Random(seed);
    String alphabet = "aZ9 '’_.éİß\u0301\u00AD東京ー\uD83D\uDE80\uD840\uDC00";
    StringBuilder text = new StringBuilder();
    random
        .ints(random.nextInt(12), 0, alphabet.length())
        .forEach(i -> text.append(alphabet.charAt(i)));
    int previous = -1;
    for (Words cursor = new Words(text.toString()); cursor.next(); previous = cursor.start()) {
      assertThat(cursor.start()).isGreaterThan(previous).isLessThan(cursor.end());
      assertThat(cursor.hash()).isEqualTo(Words.hash(cursor.word()));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "en,running,run",
    "en,news,news",
    "simple,the,",
    "de,häuser,haus",
    "fr,le,",
    "ltg,vuords,vuords"
  })
  void aLanguagePicksItsStemmerAndStopWords(String code, String word, String term) {
    assertThat(Language.of(code).term(word)).isEqualTo(term);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bn", "ckb", "cs", "et", "eu", "ga", "gl", "hy", "lt", "lv", "nb", "ne", "pt-BR", "sr",
        "ta", "te"
      })
  void everyListedLanguageHasAnAnalyzer(String code) {
    assertThat(Language.of(code).stopWords()).isNotEmpty();
  }
}

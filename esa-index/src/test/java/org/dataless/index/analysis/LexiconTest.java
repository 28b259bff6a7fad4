package org.dataless.index.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dataless.index.BadInputException;
import org.dataless.index.EsaModel;
import org.dataless.index.model.ModelFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LexiconTest {
  private static final ModelFiles MODEL = ModelFiles.of(EsaModel.starter());

  private static String read(String text) {
    Tokens tokens = MODEL.lexicon().analyze(text);
    return IntStream.range(0, tokens.size())
        .mapToObj(i -> tokens.row(i) < 0 ? "?" : MODEL.words().word(tokens.row(i)))
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      textBlock =
          """
          AddToPlaylist, add to playlist
          getHTTPStatus, get http status
          MOTORCYCLE, motorcycle
          motorcycel, motorcycle
          motorcyle, motorcycle
          motorcyclle, motorcycle
          motorcicle, motorcycle
          mötorcycle, motorcycle
          carburetor's, carburetor
          forsale, for sale
          windows95, windows 95
          xqzvkjw, ?
          """)
  void readsWordsAsPeopleWriteThem(String text, String words) {
    assertThat(read(text)).isEqualTo(words);
  }

  @Test
  void randomLettersAreRarelyTakenForAWord() {
    Random random = new Random(1);
    int known = 0;
    for (int i = 0; i < 5000; i++) {
      StringBuilder word = new StringBuilder();
      random.ints(5 + i % 6, 'a', 'z' + 1).forEach(word::appendCodePoint);
      known += MODEL.lexicon().analyze(word.toString()).hasEvidence() ? 1 : 0;
    }
    assertThat(known).isLessThan(50);
  }

  @Test
  void refusesATextPastTheLimit() {
    assertThatThrownBy(() -> MODEL.lexicon().analyze(" ".repeat(Lexicon.LONGEST_TEXT + 1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("the limit is 32000000");
  }
}
